"""A grid of monospaced cells."""

from functools import lru_cache
from typing import NamedTuple

from wcwidth import wcswidth

COLUMNS, ROWS = 28, 14


class CanvasPosition(NamedTuple):
    row: int
    column: int


@lru_cache(maxsize=8192)
def width(text: str) -> int:
    return len(text) if text.isascii() else max(wcswidth(text), 1)


class Canvas:
    """What is drawn first keeps its place, with a blank cell on each side.

    Positions count the sky's `ROWS`. A canvas with fewer `rows` squeezes the sky into them.
    """

    def __init__(self, rows: int = ROWS, columns: int = COLUMNS) -> None:
        self._columns = columns
        self._rows: list[dict[int, str]] = [{} for _ in range(rows)]
        self._taken = [0] * rows

    def put(self, at: CanvasPosition, text: str) -> bool:
        """Draw `text` if its cells are free, and say whether they were."""
        return 0 <= at.row < ROWS and self._put(at.row * len(self._rows) // ROWS, at.column, text)

    def put_near(self, at: CanvasPosition, text: str) -> None:
        """Draw `text` in the nearest free place: along the row, then above it, then below."""
        if self.put(at, text):
            return
        height, cells = len(self._rows), width(text)
        wanted, span = min(at.row * height // ROWS, height - 1), (1 << cells) - 1
        for row in (*range(wanted, -1, -1), *range(wanted + 1, height)):
            taken = self._taken[row]
            if free := [column for column in range(self._columns - cells + 1) if not taken >> column & span]:
                self._put(row, min(free, key=lambda column: abs(column - at.column)), text)
                return

    def _put(self, row: int, column: int, text: str) -> bool:
        cells = width(text)
        if not 0 <= column <= self._columns - cells:
            return False
        span = ((1 << cells) - 1) << column
        if self._taken[row] & span:
            return False
        self._taken[row] |= span | span << 1 | span >> 1
        self._rows[row][column] = text
        return True

    def lines(self) -> list[str]:
        lines = []
        for row in self._rows:
            line, cursor = "", 0
            for column, text in sorted(row.items()):
                line += " " * (column - cursor) + text
                cursor = column + width(text)
            lines.append(line)
        return lines
