"""What can be wrong with a world file."""

from collections.abc import Iterable
from dataclasses import dataclass

from engines.common.errors import EnglishRefusal

PROBLEMS_IN_MESSAGE = 10


@dataclass(frozen=True, slots=True)
class Problem:
    """One fault and how to mend it. `line` is 0 when the fault is the whole file's."""

    line: int
    message: str
    fix: str = ""
    fatal: bool = True

    def __str__(self) -> str:
        place = f"Line {self.line}: " if self.line else ""
        return f"{place}{self.message} {self.fix}".rstrip()


class WorldError(EnglishRefusal):
    """A world that cannot be played. `problems` holds every fault found, in file order."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(sorted(problems, key=lambda problem: problem.line))
        self.args = (self.problems,)  # what a pickled copy is made from

    def __str__(self) -> str:
        fatal = [str(problem) for problem in self.problems if problem.fatal]
        hidden = len(fatal) - PROBLEMS_IN_MESSAGE
        return "\n".join([*fatal[:PROBLEMS_IN_MESSAGE], *([f"And {hidden} more."] if hidden > 0 else [])])
