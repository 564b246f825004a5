"""A racer's figures, worked out from their attempts in the order in which they were sent."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Self

POINTS_A_LETTER = 10
HUMAN_WPM = 250
"""Faster than this, counted from the moment each word appeared, and a run is not ranked."""
_LETTERS_TO_JUDGE_SPEED = 25


class Verdict(Enum):
    KILL = auto()
    ASSIST = auto()
    """Second to a ship, but only just: half the points, and the streak stands."""
    LATE = auto()
    """Typed correctly, but the ship had gone."""
    TYPO = auto()
    REPEAT = auto()
    PASTED = auto()


@dataclass(frozen=True, slots=True)
class Attempt:
    verdict: Verdict
    stamp: float
    ship: int | None = None
    letters: int = 0
    shown: float = 0.0


@dataclass(frozen=True, slots=True)
class Racer:
    joined: float
    """The race time at which the first ship that they hit set out."""
    last_shot: float
    attempts: tuple[Attempt, ...]
    score: int
    multiplier: int
    kills: int
    best_streak: int

    @classmethod
    def tally(cls, joined: float, last_shot: float, attempts: Iterable[Attempt]) -> Self:
        ordered = tuple(sorted(attempts, key=lambda attempt: attempt.stamp))
        score = streak = kills = best_streak = 0
        for attempt in ordered:
            points = POINTS_A_LETTER * attempt.letters * (streak + 1)
            if attempt.verdict is Verdict.KILL:
                score, streak, kills = score + points, streak + 1, kills + 1
                best_streak = max(best_streak, streak)
            elif attempt.verdict is Verdict.ASSIST:
                score += points // 2
            elif attempt.verdict is Verdict.TYPO:
                streak = 0
        return cls(joined, last_shot, ordered, score, streak + 1, kills, best_streak)

    @property
    def accuracy(self) -> float:
        return sum(attempt.verdict is not Verdict.TYPO for attempt in self.attempts) / len(self.attempts)

    def wpm(self, until: float) -> float:
        return _wpm(sum(attempt.letters for attempt in self.attempts), max(until - self.joined, 1.0))

    @property
    def is_inhuman(self) -> bool:
        """Judged on typing time alone: waiting for the next ship would hide a script's speed."""
        letters, typing, free_since = 0, 0.0, float("-inf")
        for attempt in sorted(self.attempts, key=lambda attempt: (attempt.stamp, attempt.shown)):
            if attempt.letters:
                letters += attempt.letters
                typing += max(attempt.stamp - max(free_since, attempt.shown), 0.0)
                free_since = attempt.stamp
        return letters >= _LETTERS_TO_JUDGE_SPEED and _wpm(letters, max(typing, 0.001)) > HUMAN_WPM


def _wpm(letters: int, seconds: float) -> float:
    return letters / 5 / (seconds / 60)
