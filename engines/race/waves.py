"""How a race is paced. `benchmarks/typists.py` shows what these numbers do to players."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from math import ceil

from engines.common.errors import Refusal
from engines.common.messages import msg
from engines.race.words import fold, fold_without_accents

DEFAULT_SECONDS, MIN_SECONDS, MAX_SECONDS = 90, 30, 600
DAILY_SECONDS = 60
WAVE_SECONDS, BREAK_SECONDS = 18, 3
BOSS_EVERY = 3
# A race of the default length has this many waves. Longer races climb the same slope more slowly.
_STEPS = 5


class Difficulty(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"
    FITTED = "fitted"
    """Paced by `engines.race.fitting`."""


DAILY_DIFFICULTY = Difficulty.EASY
"""The daily race is played by form, which is slower than the chat."""


@dataclass(frozen=True, slots=True)
class _Slope:
    """Each pair runs from the first wave to the fiercest."""

    gap: tuple[float, float]
    fall: tuple[float, float]
    letters: tuple[float, float]


_SLOPES = {
    Difficulty.EASY: _Slope(gap=(3.0, 2.75), fall=(28, 24), letters=(3, 4.4)),
    Difficulty.NORMAL: _Slope(gap=(2.75, 2.25), fall=(19, 15), letters=(4, 6.4)),
    Difficulty.HARD: _Slope(gap=(2.25, 1.75), fall=(16, 12), letters=(5, 8)),
}
_SLOPES[Difficulty.FITTED] = _SLOPES[Difficulty.NORMAL]  # for its waves and breaks alone

_RECALL_GAP, _RECALL_FALL = 1.9, 1.3
"""With clues, ships come and fall this many times slower."""
_SHIELDS_WITH_CLUES = {Difficulty.EASY: 8, Difficulty.NORMAL: 6, Difficulty.HARD: 4}
"""A word that nobody knows is sure to land. That would also stall a fitted pace, so clues have none."""


@dataclass(frozen=True, slots=True)
class Wave:
    """The pace at one moment of a race."""

    number: int
    gap: float
    """Seconds between ships for a lone racer."""
    fall: float
    """Seconds from launch to landing."""
    letters: int
    resting: bool
    """True in the break that follows the wave."""

    @property
    def has_boss(self) -> bool:
        return self.number % BOSS_EVERY == 0


@dataclass(frozen=True, slots=True)
class Rules:
    """What a race is set up with."""

    difficulty: Difficulty = Difficulty.NORMAL
    seconds: int = DEFAULT_SECONDS
    grace: float = 0.0
    """How long a verdict waits for shots that were sent in time and are still on their way."""
    forgiving: bool = False
    """Whether a word hits without its accents."""
    has_clues: bool = False
    is_practice: bool = False

    def __post_init__(self) -> None:
        if not MIN_SECONDS <= self.seconds <= MAX_SECONDS:
            refusal = msg("A race lasts {least} to {most} seconds, not {asked}.")
            raise Refusal(refusal.format(least=MIN_SECONDS, most=MAX_SECONDS, asked=self.seconds))

    @property
    def shields(self) -> int:
        """The landings that the base survives."""
        if self.has_clues:
            return _SHIELDS_WITH_CLUES[self.difficulty]
        return 3 if self.difficulty in (Difficulty.EASY, Difficulty.FITTED) else 0

    @property
    def has_bosses(self) -> bool:
        return not self.has_clues  # a clue leaves no room for a hull

    @property
    def is_fitted(self) -> bool:
        return self.difficulty is Difficulty.FITTED

    @property
    def key_of(self) -> Callable[[str], str]:
        """The function that gives the form in which a typed word is compared with a ship's."""
        return fold_without_accents if self.forgiving else fold

    def wave_at(self, now: float) -> Wave:
        period = WAVE_SECONDS + BREAK_SECONDS
        waves = ceil(self.seconds / period)
        index = min(int(now // period), waves - 1)
        return _wave(self.difficulty, index, waves, now - index * period >= WAVE_SECONDS, self.has_clues)


@cache
def _wave(difficulty: Difficulty, index: int, waves: int, resting: bool, has_clues: bool) -> Wave:
    progress = index / (max(waves, _STEPS) - 1)
    slope = _SLOPES[difficulty]
    gap, fall, letters = (a + (b - a) * progress for a, b in (slope.gap, slope.fall, slope.letters))
    if has_clues:
        gap, fall = gap * _RECALL_GAP, fall * _RECALL_FALL
    return Wave(index + 1, gap, fall, round(letters), resting)
