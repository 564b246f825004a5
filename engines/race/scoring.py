"""A racer's figures, worked out from their attempts in the order in which they were sent."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto
from operator import attrgetter
from typing import Self

POINTS_A_LETTER = 10
HUMAN_WPM = 250
"""Faster than this, counted from the moment each word appeared, and a run is not ranked."""
_LETTERS_TO_JUDGE_SPEED = 25
_STAMP = attrgetter("stamp")


class Verdict(Enum):
    """What became of one typed word."""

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
    """One word that counts toward a racer's figures."""

    verdict: Verdict
    stamp: float
    ship: int | None = None
    letters: int = 0
    shown: float = 0.0
    times: int = 1
    """More than 1 for the end of a run of typos, which is kept as one attempt."""
    by_form: bool = False
    is_own: bool = True
    """False if a rival's message had shown the word for long enough to copy it."""
    word: str = ""
    """The ship's word, never what was typed. For a typo, the word that it was near, if any."""
    confusions: tuple[str, ...] = ()
    """For a typo: each wanted letter, with the one that took its place."""


@dataclass(frozen=True, slots=True)
class Racer:
    """One player's attempts in a race, and what they add up to."""

    joined: float
    """The race time at which the first ship that they hit set out."""
    last_shot: float
    attempts: tuple[Attempt, ...]
    score: int
    multiplier: int
    kills: int
    best_streak: int
    letters: int = 0
    """Typed correctly, in time or not."""
    is_copier: bool = False
    """Set by `engines.race.copying`. Only a copier's own words count."""

    @classmethod
    def tally(cls, joined: float, last_shot: float, attempts: Iterable[Attempt]) -> Self:
        return cls(joined, last_shot, (), 0, 1, 0, 0)._extended(sorted(attempts, key=_STAMP), last_shot)

    def after(self, attempt: Attempt, now: float) -> Self:
        """Add an attempt. Only one that overtook another on its way makes for a fresh tally."""
        place = bisect_right(self.attempts, attempt.stamp, key=_STAMP)
        before, later = self.attempts[:place], self.attempts[place:]
        if [earlier.verdict for earlier in (*before[-2:], attempt)] == [Verdict.TYPO] * 3:
            run = replace(attempt, times=before[-1].times + attempt.times)
            return replace(self, last_shot=now, attempts=(*before[:-1], run, *later))
        if later:
            return self.tally(self.joined, now, (*before, attempt, *later))
        return self._extended([attempt], now)

    def _extended(self, attempts: list[Attempt], now: float) -> Self:
        score, streak, kills, best_streak = self.score, self.multiplier - 1, self.kills, self.best_streak
        for attempt in attempts:
            points = POINTS_A_LETTER * attempt.letters * (streak + 1)
            if attempt.verdict is Verdict.KILL:
                score, streak, kills = score + points, streak + 1, kills + 1
                best_streak = max(best_streak, streak)
            elif attempt.verdict is Verdict.ASSIST:
                score += points // 2
            elif attempt.verdict is Verdict.TYPO:
                streak = 0
        letters = self.letters + sum(attempt.letters for attempt in attempts)
        ordered = self.attempts + tuple(attempts)
        figures = (score, streak + 1, kills, best_streak, letters)
        return type(self)(self.joined, now, ordered, *figures, self.is_copier)

    @property
    def own_letters(self) -> int:
        return sum(attempt.letters for attempt in self.attempts if attempt.is_own)

    @property
    def hits(self) -> int:
        """The number of words that scored, first or not."""
        return sum(
            attempt.verdict in (Verdict.KILL, Verdict.ASSIST) and (attempt.is_own or not self.is_copier)
            for attempt in self.attempts
        )

    @property
    def accuracy(self) -> float:
        correct = sum(attempt.verdict is not Verdict.TYPO for attempt in self.attempts)
        return correct / sum(attempt.times for attempt in self.attempts)

    def wpm(self, until: float) -> float:
        return _wpm(self.own_letters if self.is_copier else self.letters, max(until - self.joined, 1.0))

    @property
    def is_inhuman(self) -> bool:
        """Whether the racer types faster than people do. Waiting for a ship does not count as typing."""
        letters, typing, free_since = 0, 0.0, float("-inf")
        for attempt in sorted(self.attempts, key=lambda attempt: (attempt.stamp, attempt.shown)):
            if attempt.letters:
                letters += attempt.letters
                typing += max(attempt.stamp - max(free_since, attempt.shown), 0.0)
                free_since = attempt.stamp
        return letters >= _LETTERS_TO_JUDGE_SPEED and _wpm(letters, max(typing, 0.001)) > HUMAN_WPM


def _wpm(letters: int, seconds: float) -> float:
    return letters / 5 / (seconds / 60)
