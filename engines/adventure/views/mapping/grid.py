"""Puts rooms that are joined by compass exits on a grid, one to a cell, as truly as their geometry allows."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from engines.adventure.model.places import SeenRoom

Cell = tuple[int, int]
STEPS: Mapping[str, Cell] = {
    "north": (0, -1), "northeast": (1, -1), "east": (1, 0), "southeast": (1, 1),
    "south": (0, 1), "southwest": (-1, 1), "west": (-1, 0), "northwest": (-1, -1),
}  # fmt: skip
OPPOSITE = {side: other for side, (x, y) in STEPS.items() for other in STEPS if STEPS[other] == (-x, -y)}

_WRONG_WAY, _BLOCKED = 5, 4  # what a fault costs, in cells of extra line
_PASSES = 4
_MAX_WISHES = 8


@dataclass(frozen=True, slots=True)
class _Pull:
    """A wish for `other` to lie one `step` away. A firm one comes from an exit with a way back."""

    other: str
    step: Cell
    firm: bool


def lay_out(rooms: Sequence[SeenRoom]) -> list[dict[str, Cell]]:
    """Return one grid for each group of rooms that compass exits join."""
    pulls = _pulls(rooms)
    grids: list[dict[str, Cell]] = []
    for room in rooms:
        if not any(room.id in grid for grid in grids):
            cells = _grow(room.id, pulls)
            _relax(cells, pulls)
            grids.append(compact(cells))
    return grids


def _pulls(rooms: Sequence[SeenRoom]) -> dict[str, list[_Pull]]:
    """Return each room's pulls, one a neighbour: out by the south and back by the west is southeast."""
    steps: dict[str, dict[str, list[Cell]]] = {room.id: {} for room in rooms}
    for room in rooms:
        for direction, target in room.exits.items():
            if direction in STEPS and target is not None and target in steps and target != room.id:
                steps[room.id].setdefault(target, []).append(STEPS[direction])
                steps[target].setdefault(room.id, []).append(STEPS[OPPOSITE[direction]])
    return {
        room: [_Pull(other, _blend(ways), len(ways) > 1) for other, ways in others.items()]
        for room, others in steps.items()
    }


def _blend(steps: Sequence[Cell]) -> Cell:
    total = sum(x for x, _ in steps), sum(y for _, y in steps)
    return steps[0] if total == (0, 0) else heading((0, 0), total)


def compact(cells: Mapping[str, Cell]) -> dict[str, Cell]:
    """Close up empty rows and columns, and start at (0, 0)."""
    columns, rows = (sorted({cell[axis] for cell in cells.values()}) for axis in (0, 1))
    return {room: (columns.index(x), rows.index(y)) for room, (x, y) in cells.items()}


def heading(start: Cell, end: Cell) -> Cell:
    return (end[0] > start[0]) - (end[0] < start[0]), (end[1] > start[1]) - (end[1] < start[1])


def between(start: Cell, end: Cell) -> Iterator[Cell]:
    """Yield the cells that a straight line crosses."""
    across, down = end[0] - start[0], end[1] - start[1]
    steps = max(abs(across), abs(down))
    for step in range(1, steps):
        x, y = start[0] + across * step / steps, start[1] + down * step / steps
        if x % 1 != 0.5 and y % 1 != 0.5:  # halfway is the gap between two cells
            yield round(x), round(y)


def _grow(first: str, pulls: Mapping[str, list[_Pull]]) -> dict[str, Cell]:
    """Add a room at a time, trusting exits with a way back before those without."""
    cells = {first: (0, 0)}
    while frontier := [(room, pull) for room in cells for pull in pulls[room] if pull.other not in cells]:
        room, pull = max(frontier, key=lambda entry: entry[1].firm)
        (x, y), (across, down) = cells[room], pull.step
        if (x + across, y + down) in cells.values():
            _make_room(cells, (x, y), (across, 0) if across else (0, down))
        cells[pull.other] = x + across, y + down
    return cells


def _make_room(cells: dict[str, Cell], origin: Cell, step: Cell) -> None:
    """Open a row or a column beside `origin`, which keeps every room on the same side of every other."""
    for room, (x, y) in cells.items():
        if (x - origin[0]) * step[0] + (y - origin[1]) * step[1] > 0:
            cells[room] = x + step[0], y + step[1]


def _relax(cells: dict[str, Cell], pulls: Mapping[str, list[_Pull]]) -> None:
    """Move rooms, one at a time, to free cells that suit their exits better."""
    for _ in range(_PASSES):
        before = dict(cells)
        for room in reversed(before):
            taken = {cell for other, cell in cells.items() if other != room}
            paths = (
                set(between(cells[other], cells[pull.other]))
                for other in cells
                for pull in pulls[other]
                if room not in (other, pull.other)
            )
            # Only a line that is otherwise clear is worth stepping aside for.
            crossed = {cell for path in paths if taken.isdisjoint(path) for cell in path}
            wishes = [(cells[pull.other], pull) for pull in pulls[room]]
            near = [
                (x - far * pull.step[0], y - far * pull.step[1])
                for (x, y), pull in wishes[:_MAX_WISHES]
                for far in (1, 2, 3)
            ]
            free = [cell for cell in dict.fromkeys([cells[room], *near]) if cell not in taken]
            costs = [_strain(cell, wishes, taken) + 2 * _BLOCKED * (cell in crossed) for cell in free]
            cells[room] = free[costs.index(min(costs))]
        if cells == before:
            return


def _strain(cell: Cell, wishes: Sequence[tuple[Cell, _Pull]], taken: set[Cell]) -> int:
    strain = 0
    for other, pull in wishes:
        across, down = heading(cell, other)
        strain += _WRONG_WAY * (1 + pull.firm) * (abs(across - pull.step[0]) + abs(down - pull.step[1]))
        strain += abs(other[0] - cell[0]) + abs(other[1] - cell[1])
        strain += _BLOCKED * (not taken.isdisjoint(between(cell, other)))
    return strain
