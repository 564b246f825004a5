"""The things in the sky. Each works out its place from the time, never from a count of frames."""

import unicodedata
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from typing import Protocol, Self

from engines.race._copies import replace
from engines.race.canvas import ROWS, Canvas, CanvasPosition
from engines.race.clues import Clue

WATERMARK = "\u2060"
"""Hidden in every word on the board, so that a pasted word gives itself away. No line breaks at it."""
_JOINERS, _VIRAMA = "\u200c\u200d", 9


class Sprite(Protocol):
    """Anything that moves across the sky."""

    @property
    def position(self) -> CanvasPosition: ...

    def animate(self, now: float) -> Self | None:
        """Return the sprite as it stands at `now`, or None once it is finished."""

    def draw(self, canvas: Canvas) -> None: ...


class ShipKind(Enum):
    FIGHTER = auto()
    BOSS = auto()
    DRONE = auto()


@dataclass(frozen=True)
class Ship:
    """A word on its way to the base."""

    serial: int
    word: str
    key: str
    """The word as shots are compared with it."""
    position: CanvasPosition
    launched: float
    lands: float
    kind: ShipKind = ShipKind.FIGHTER
    hull: int = 1
    """The words that it takes to destroy, this one included."""
    first_row: int = 0
    shown: float | None = None
    """When a frame first held it, on the clock that stamps shots."""
    renamed: float | None = None
    """When a boss was given this word, if it is not its first."""
    clue: Clue | None = None
    """In a race with clues, the card whose meaning is the `word`."""

    @property
    def letters(self) -> int:
        """How many it takes to shoot it."""
        return min(map(len, self.clue.shots)) if self.clue else len(self.word)

    @property
    def named_at(self) -> float:
        return self.launched if self.renamed is None else self.renamed

    @property
    def label(self) -> str:
        """The word as it is shown."""
        return _watermarked(self.word)

    def delayed(self, seconds: float) -> Self:
        renamed = None if self.renamed is None else self.renamed + seconds
        return replace(self, launched=self.launched + seconds, lands=self.lands + seconds, renamed=renamed)

    def position_at(self, now: float) -> CanvasPosition:
        """Return a ship's position. One that has arrived waits on the last row for its verdict."""
        fallen = max(now - self.launched, 0) / (self.lands - self.launched)
        row = self.first_row + int(fallen * (ROWS - self.first_row))
        return CanvasPosition(min(row, ROWS - 1), self.position.column)

    def animate(self, now: float) -> Self | None:
        return None if now >= self.lands else replace(self, position=self.position_at(now))

    def draw(self, canvas: Canvas, now: float | None = None) -> None:
        """Draw the ship, at where it is `now` if that is given, which saves a copy for each frame."""
        at, word = self.position if now is None else self.position_at(now), self.label
        if self.kind is ShipKind.BOSS:
            canvas.put_near(at, f"[{'=' * self.hull}{word}{'=' * self.hull}]")
        else:
            canvas.put_near(at, f"({word})" if self.kind is ShipKind.DRONE else f"<{word}>")


@dataclass(frozen=True)
class Star:
    position: CanvasPosition
    first_row: int
    speed: float
    """Rows a second."""

    def animate(self, now: float) -> Self | None:
        """Return the star as it is then. Stars wrap around, so they never finish."""
        row = int(self.first_row + now * self.speed) % ROWS
        return replace(self, position=CanvasPosition(row, self.position.column))

    def draw(self, canvas: Canvas) -> None:
        canvas.put(self.position, ".")


@dataclass(frozen=True)
class Explosion:
    position: CanvasPosition
    began: float
    stage: int = 0

    # Together the stages outlast one of Discord's frames, so every explosion is seen.
    STAGES = ("-=*#*=-", "* -#- *", "*  +  *")
    STAGE_SECONDS = 0.55

    def animate(self, now: float) -> Self | None:
        stage = int(max(now - self.began, 0) / self.STAGE_SECONDS)
        return replace(self, stage=stage) if stage < len(self.STAGES) else None

    def draw(self, canvas: Canvas) -> None:
        canvas.put(self.position, self.STAGES[self.stage])


@lru_cache(maxsize=8192)
def _watermarked(word: str) -> str:
    cut = next((n for n in range(1, len(word)) if _may_part(word[n - 1], word[n])), len(word))
    return word[:cut] + WATERMARK + word[cut:]


def _may_part(before: str, after: str) -> bool:
    """Return whether a word may be split here: never before an accent, nor inside a conjunct."""
    joined = before in _JOINERS or after in _JOINERS or unicodedata.combining(before) == _VIRAMA
    return not joined and unicodedata.category(after)[0] != "M"
