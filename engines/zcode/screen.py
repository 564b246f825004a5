"""The screen that a story writes to: a stream of text below, and a grid of characters above."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from voxam.frontend import PlainFrontend, Status

from engines.fiction import limits

COLUMNS, LINES = 80, 50

_FIXED_STYLE, _FIXED_FONT = 8, 4
_MAX_GRID_WRITING = 10 * limits.MAX_TEXT  # an animation draws the same cells many times


@dataclass(slots=True)
class ScreenState:
    """What outlasts a move. Rows and columns count from 0."""

    grid: list[str] = field(default_factory=list)
    in_grid: bool = False
    row: int = 0
    column: int = 0
    fixed_style: bool = False
    fixed_font: bool = False


class StoryScreen(PlainFrontend):
    """Collects one move's output."""

    suspends = True
    has_status_line = True
    has_screen_splitting = True
    has_timed_input = False
    screen_columns = COLUMNS
    screen_lines = LINES

    def __init__(self, state: ScreenState, forces_fixed: Callable[[], bool]) -> None:
        self.state = state
        self.runs: list[tuple[str, bool]] = []
        """The stream's pieces, and whether each is in a fixed-width font."""
        self.boxed: list[str] = []
        """Rows drawn and then left outside a shrunken grid, which is how a story shows a quotation."""
        self.status: Status | None = None
        self._forces_fixed = forces_fixed
        self._drawn: set[int] = set()
        self._streamed = self._gridded = 0

    def write(self, text: str) -> None:
        state, text = self.state, limits.printable(text)
        if state.in_grid:
            self._gridded += len(text)
            self._draw(text)
        else:
            self._streamed += len(text) or 1
            self.runs.append((text, state.fixed_style or state.fixed_font or self._forces_fixed()))
        if self._streamed > limits.MAX_TEXT or self._gridded > _MAX_GRID_WRITING:
            raise limits.flood()

    def write_rectangle(self, rows: Sequence[str]) -> None:
        column = self.state.column
        for index, row in enumerate(rows):
            if index:
                self.write("\n")
                self.state.column = column
            self.write(row)

    def show_status(self, status: Status) -> None:
        self.status = status

    def set_style(self, style: int) -> None:
        self.state.fixed_style = bool(style) and (self.state.fixed_style or bool(style & _FIXED_STYLE))

    def set_font(self, font: int) -> None:
        self.state.fixed_font = font == _FIXED_FONT

    def split_window(self, lines: int) -> None:
        grid, lines = self.state.grid, min(lines, LINES)
        if boxed := [grid[row] for row in range(max(lines, 1), len(grid)) if row in self._drawn]:
            self.boxed = boxed
        grid[:] = (grid + [""] * lines)[:lines]

    def set_window(self, window: int) -> None:
        self.state.in_grid = bool(window)
        self.state.row = self.state.column = 0

    def set_cursor(self, line: int, column: int) -> None:
        if self.state.in_grid:
            self.state.row, self.state.column = max(line - 1, 0), max(column - 1, 0)

    def cursor_position(self) -> tuple[int, int]:
        return self.state.row + 1, self.state.column + 1

    def erase_window(self, window: int) -> None:
        """Erase the grid, but keep the stream: the player has not read it yet."""
        state = self.state
        if window != 0:
            state.grid = [] if window == -1 else [""] * len(state.grid)
            state.in_grid = state.in_grid and window != -1
            state.row = state.column = 0
        if window != 1 and self.runs:
            self.runs.append(("\n\n", False))

    def erase_line(self, pixels: int | None = None) -> None:
        state = self.state
        if pixels is None and state.in_grid and state.row < len(state.grid):
            state.grid[state.row] = state.grid[state.row][: state.column]

    def _draw(self, text: str) -> None:
        state, grid = self.state, self.state.grid
        for index, piece in enumerate(text.split("\n")):
            if index:
                state.row, state.column = state.row + 1, 0
            if piece and state.row < LINES and state.column < COLUMNS:
                grid += [""] * (state.row + 1 - len(grid))
                old = grid[state.row].ljust(state.column)
                new = old[: state.column] + piece + old[state.column + len(piece) :]
                grid[state.row] = new[:COLUMNS].rstrip()
                self._drawn.add(state.row)
            state.column += len(piece)
