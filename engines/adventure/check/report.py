"""What a check found, and its plain text."""

from dataclasses import dataclass
from typing import Literal

from engines.adventure.model.problems import Problem

Verdict = Literal["win", "no-win", "unknown", "map", "broken"]
DeadEndSearch = Literal["none", "cut-short", "partial", "complete"]

_DEAD_END_SEARCHES = {
    "cut-short": "The search for dead ends was not complete: its budget ran out. Some may be missing.",
    "partial": "The search for dead ends was not complete: it tried the usual mistakes at every stage, "
    "but not every order of moves.",
    "complete": "The search for dead ends was complete: every position was tried.",
}


def counted(number: int, thing: str) -> str:
    return f"{number} {thing}{'' if number == 1 else 's'}"


@dataclass(frozen=True, slots=True)
class CheckReport:
    """A world's size and problems, and whether it can be won."""

    rooms: int
    items: int
    max_score: int
    problems: tuple[Problem, ...]
    verdict: Verdict
    budget: int
    steps: int = 0
    walkthrough: tuple[str, ...] = ()
    score: int = 0
    """What the walkthrough earns."""
    dead_end_search: DeadEndSearch = "none"
    title: str = ""

    @property
    def playable(self) -> bool:
        """Whether the world loads, and has no winning ending that is proven to be out of reach."""
        return self.verdict not in ("no-win", "broken")

    def text(self) -> str:
        sizes = {"room": self.rooms, "item": self.items, "point": self.max_score}
        heading = ", ".join(counted(number, thing) for thing, number in sizes.items())
        found = f"{counted(len(self.problems), 'problem')}:" if self.problems else "No problems found."
        lines = [heading, found, *map(str, self.problems), "", self._verdict()]
        if extent := _DEAD_END_SEARCHES.get(self.dead_end_search):
            lines.append(extent)
        if self.walkthrough:
            lines += ["", "Walkthrough:", *(f"  {command}" for command in self.walkthrough)]
        return "\n".join(lines)

    def _verdict(self) -> str:
        spent = f"The search used {self.steps:,} of its budget of {self.budget:,} steps."
        match self.verdict:
            case "win":
                score = f", with {self.score} of {counted(self.max_score, 'point')}" if self.max_score else ""
                return f"Found a win in {counted(len(self.walkthrough), 'command')}{score}. {spent}"
            case "no-win":
                return f"There is no win: it is proven that no commands reach a winning ending. {spent}"
            case "unknown":
                return f"Could not tell whether this world can be won. {spent}"
            case "map":
                return "This world has no winning ending: a map to explore."
            case "broken":
                return "This world cannot be played. Mend it and check again: more may come to light."
