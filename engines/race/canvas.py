"""A grid of monospaced cells."""

from typing import NamedTuple

from wcwidth import wcswidth

COLUMNS, ROWS = 28, 14


class Position(NamedTuple):
    row: int
    column: int


def width(text: str) -> int:
    return len(text) if text.isascii() else max(wcswidth(text), 1)


class Canvas:
    """What is drawn first keeps its place, with a blank cell on each side."""

    def __init__(self) -> None:
        self._rows: list[dict[int, str]] = [{} for _ in range(ROWS)]
        self._taken = [0] * ROWS

    def put(self, at: Position, text: str) -> bool:
        """Draw `text` if its cells are free, and say whether they were."""
        cells = width(text)
        if not (0 <= at.row < ROWS and 0 <= at.column <= COLUMNS - cells):
            return False
        span = ((1 << cells) - 1) << at.column
        if self._taken[at.row] & span:
            return False
        self._taken[at.row] |= span | span << 1 | span >> 1
        self._rows[at.row][at.column] = text
        return True

    def put_near(self, at: Position, text: str) -> None:
        """Draw `text` in the nearest free place: along the row, then above it, then below."""
        if self.put(at, text):
            return
        columns = sorted(range(COLUMNS), key=lambda column: abs(column - at.column))
        for row in (*range(at.row, -1, -1), *range(at.row + 1, ROWS)):
            if any(self.put(Position(row, column), text) for column in columns):
                return

    def lines(self) -> list[str]:
        lines = []
        for row in self._rows:
            line, cursor = "", 0
            for column, text in sorted(row.items()):
                line += " " * (column - cursor) + text
                cursor = column + width(text)
            lines.append(line)
        return lines
