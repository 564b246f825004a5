"""Decides what a map shows: which rooms, in which areas, on which levels."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from engines.adventure.model.places import SeenRoom
from engines.adventure.views.mapping.grid import STEPS, Cell, compact, lay_out
from engines.common.messages import Message, msg, plural

MAX_ROOMS = 48
MAX_COLUMNS = 6
MAX_ROWS = 8
_SHELF_COLUMNS = 5
_MAX_SHELF_ROWS = 12
_CLIMBS = {"up": 1, "down": -1}


@dataclass(frozen=True)
class Area:
    """Rooms that compass exits join. `level` counts stairs from the player, if a known way links them."""

    cells: Mapping[str, Cell]
    level: int | None
    has_player: bool

    @cached_property
    def columns(self) -> int:
        return 1 + max(x for x, _ in self.cells.values())

    @cached_property
    def rows(self) -> int:
        return 1 + max(y for _, y in self.cells.values())

    @property
    def title(self) -> str:
        if self.level is None:
            return "Elsewhere"
        if self.level == 0:
            return "Your level" if self.has_player else "Same level"
        return f"{abs(self.level)} level{'s' * (abs(self.level) > 1)} {'up' if self.level > 0 else 'down'}"


@dataclass(frozen=True)
class MapPlan:
    rooms: Mapping[str, SeenRoom]
    """Every seen room, drawn or not, in the order seen."""
    here: SeenRoom
    areas: Sequence[Area]
    """From the highest level to the lowest."""

    @cached_property
    def shown(self) -> list[SeenRoom]:
        drawn = {room for area in self.areas for room in area.cells}
        return [room for room in self.rooms.values() if room.id in drawn]

    def summary(self) -> Message:
        seen, shown = len(self.rooms), len(self.shown)
        if shown < seen:
            return msg(
                "The map shows {shown} nearby of the {seen:,} rooms you have seen; the rest are left out.",
                shown=shown,
                seen=seen,
            )
        return plural(
            "The map shows the one room you have seen.",
            "The map shows the {count} rooms you have seen.",
            seen,
        )


def stairs_of(room: SeenRoom) -> dict[str, str | None]:
    """Return the exits up, down, in and out, except an in or out that only repeats a compass exit."""
    beside = {target for side, target in room.exits.items() if side in STEPS and target is not None}
    return {
        side: target
        for side, target in room.exits.items()
        if side in _CLIMBS or (side not in STEPS and target not in beside)
    }


def plan_map(seen: Sequence[SeenRoom]) -> MapPlan:
    rooms = {room.id: room for room in seen}
    here = next((room for room in seen if room.here), seen[0])
    levels = _nearest(rooms, here.id)
    ranks = {room: rank for rank, room in enumerate(levels)}
    # Laying out in the order seen keeps the map still as the player walks about on it.
    grids = lay_out([room for room in rooms.values() if room.id in levels])
    areas: list[Area] = []
    for grid in sorted(grids, key=lambda grid: min(ranks[room] for room in grid)):
        nearest = min(grid, key=ranks.__getitem__)
        area = Area(_crop(grid, nearest), levels[nearest], here.id in grid)
        if areas and area.level is not None and not _touches(area, areas, rooms):
            continue
        wider = sorted([*areas, area], key=lambda area: (area.level is None, -(area.level or 0)))
        if sum(max(area.rows for area in shelf) for shelf in shelves(wider)) > _MAX_SHELF_ROWS:
            break
        areas = wider
    return MapPlan(rooms, here, areas)


def shelves(areas: Sequence[Area]) -> list[list[Area]]:
    """Arrange areas in rows, side by side where they are narrow."""
    width = max(_SHELF_COLUMNS, *(area.columns for area in areas))
    rows: list[list[Area]] = [[]]
    for area in areas:
        if sum(other.columns for other in rows[-1]) + area.columns > width:
            rows.append([])
        rows[-1].append(area)
    return rows


def _nearest(rooms: Mapping[str, SeenRoom], here: str) -> dict[str, int | None]:
    """Return the rooms fewest steps from the player, nearest first, each with its level."""
    links: dict[str, list[tuple[str, int]]] = {room: [] for room in rooms}
    for room in rooms.values():
        for direction, target in room.exits.items():
            if target is not None and target in rooms:
                links[room.id].append((target, _CLIMBS.get(direction, 0)))
                links[target].append((room.id, -_CLIMBS.get(direction, 0)))
    levels, queue = {here: 0}, [here]
    for current in queue:
        for other, climb in links[current]:
            if other not in levels and len(levels) < MAX_ROOMS:
                levels[other] = levels[current] + climb
                queue.append(other)
    apart = [room for room in reversed(list(rooms)) if room not in levels][: MAX_ROOMS - len(levels)]
    return {**levels, **dict.fromkeys(apart)}


def _touches(area: Area, others: Sequence[Area], rooms: Mapping[str, SeenRoom]) -> bool:
    """Return whether an exit, either way, joins an area to those already on the map."""
    drawn = {room for other in others for room in other.cells}
    return any(
        target in far_side
        for near_side, far_side in ((drawn, set(area.cells)), (set(area.cells), drawn))
        for room in near_side
        for target in rooms[room].exits.values()
    )


def _crop(cells: Mapping[str, Cell], centre: str) -> dict[str, Cell]:
    for axis, limit in enumerate((MAX_COLUMNS, MAX_ROWS)):
        size = 1 + max(cell[axis] for cell in cells.values())
        first = max(0, min(cells[centre][axis] - limit // 2, size - limit))
        cells = compact({room: cell for room, cell in cells.items() if first <= cell[axis] < first + limit})
    return dict(cells)
