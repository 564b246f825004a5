"""The player's journal. It is worked out from the state of the game, so a save holds nothing for it."""

from dataclasses import dataclass

from engines.adventure.model.state import State
from engines.adventure.model.words import capitalised
from engines.common.messages import Message, Wording, join, msg, verbatim


@dataclass(frozen=True, slots=True)
class Goal:
    text: str
    done: bool


@dataclass(frozen=True, slots=True)
class Remark:
    """Something that a person said."""

    speaker: Wording
    text: str


@dataclass(frozen=True, slots=True)
class Journal:
    """What the player knows so far. Open goals come first; all else is in the author's order."""

    goals: tuple[Goal, ...]
    clues: tuple[str, ...]
    remarks: tuple[Remark, ...]

    def __len__(self) -> int:
        return len(self.goals) + len(self.clues) + len(self.remarks)

    def text(self) -> Message:
        sections = {
            msg("Goals"): [f"[{'x' if goal.done else ' '}] {goal.text}" for goal in self.goals],
            msg("Clues"): [f"- {clue}" for clue in self.clues],
            msg("What people said"): [
                f"- {verbatim(remark.speaker).english}: {remark.text}" for remark in self.remarks
            ],
        }
        filled = (join("\n", [heading, *lines]) for heading, lines in sections.items() if lines)
        return join("\n\n", filled) or msg("Your journal is empty.")


def read_journal(state: State) -> Journal:
    goals, clues, remarks = [], [], []
    for entry in state.world.journal:
        done = state.holds(entry.done)
        if not (done or state.holds(entry.condition)) or not (text := state.render(entry.text)):
            continue
        if entry.kind == "goal":
            goals.append(Goal(text, done))
        elif entry.kind == "clue":
            clues.append(text)
        else:
            remarks.append(Remark(capitalised(state.world.items[entry.speaker].name), text))
    return Journal(tuple(sorted(goals, key=lambda goal: goal.done)), tuple(clues), tuple(remarks))
