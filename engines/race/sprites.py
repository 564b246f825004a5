"""The things in the sky. Each works out its place from the time, never from a count of frames."""

import unicodedata
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Protocol, Self

from engines.race.canvas import ROWS, Canvas, Position

WATERMARK = "\u200b"
"""Hidden in every word on the board, so that a pasted word gives itself away."""


class Sprite(Protocol):
    @property
    def position(self) -> Position: ...

    def animate(self, now: float) -> Self | None:
        """The sprite as it stands at `now`, or None once it is finished."""

    def draw(self, canvas: Canvas) -> None: ...


class Kind(Enum):
    FIGHTER = auto()
    BOSS = auto()
    DRONE = auto()


@dataclass(frozen=True, slots=True)
class Ship:
    serial: int
    word: str
    key: str
    """The word as shots are compared with it."""
    position: Position
    launched: float
    lands: float
    kind: Kind = Kind.FIGHTER
    hull: int = 1
    """The words that it takes to destroy, this one included."""
    first_row: int = 0
    shown: float | None = None
    """When a frame first held it, on the clock that stamps shots."""

    def animate(self, now: float) -> Self | None:
        if now >= self.lands:
            return None
        fallen = max(now - self.launched, 0) / (self.lands - self.launched)
        row = self.first_row + int(fallen * (ROWS - self.first_row))
        return replace(self, position=Position(row, self.position.column))

    def draw(self, canvas: Canvas) -> None:
        word = _watermarked(self.word)
        if self.kind is Kind.BOSS:
            canvas.put_near(self.position, f"[{'=' * self.hull}{word}{'=' * self.hull}]")
        else:
            canvas.put_near(self.position, f"({word})" if self.kind is Kind.DRONE else f"<{word}>")


@dataclass(frozen=True, slots=True)
class Star:
    position: Position
    first_row: int
    speed: float
    """Rows a second."""

    def animate(self, now: float) -> Self | None:
        """Stars wrap around, so they never finish."""
        row = int(self.first_row + now * self.speed) % ROWS
        return replace(self, position=Position(row, self.position.column))

    def draw(self, canvas: Canvas) -> None:
        canvas.put(self.position, ".")


@dataclass(frozen=True, slots=True)
class Explosion:
    position: Position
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


def _watermarked(word: str) -> str:
    # Never between a letter and its accent.
    cut = next((n for n in range(1, len(word)) if unicodedata.category(word[n])[0] != "M"), len(word))
    return word[:cut] + WATERMARK + word[cut:]
