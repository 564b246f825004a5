"""Where an area's boxes, lines and markers go, in pixels from its corner.

Each compass exit owns a port: a spot just outside its box. An exit becomes a line if one can reach the far
room without touching a box or another port, and otherwise a marker on its port, so nothing ever overlaps.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from engines.adventure.model.places import SeenRoom
from engines.adventure.views.mapping.grid import OPPOSITE, STEPS, Cell

BOX_WIDTH, BOX_HEIGHT = 176, 124
GAP = 68
MARKER_RADIUS = 15
MARGIN = GAP // 2 + 4
_STALK = 18
_CLEARANCE = 6
_SAMPLE = 6
_CROSSING = 5  # two lines that share more samples than this run together

Point = tuple[float, float]
Rectangle = tuple[float, float, float, float]
Port = tuple[str, str]


@dataclass(frozen=True, slots=True)
class MapLine:
    points: Sequence[Point]
    one_way: bool


@dataclass(frozen=True, slots=True)
class Marker:
    """An exit with no line. `target` is None if it is unexplored."""

    edge: Point
    centre: Point
    target: str | None


def area_size(columns: int, rows: int) -> tuple[int, int]:
    return columns * (BOX_WIDTH + GAP) - GAP + 2 * MARGIN, rows * (BOX_HEIGHT + GAP) - GAP + 2 * MARGIN


def box_at(cell: Cell) -> Rectangle:
    left, top = MARGIN + cell[0] * (BOX_WIDTH + GAP), MARGIN + cell[1] * (BOX_HEIGHT + GAP)
    return left, top, left + BOX_WIDTH, top + BOX_HEIGHT


def route(cells: Mapping[str, Cell], rooms: Mapping[str, SeenRoom]) -> tuple[list[MapLine], list[Marker]]:
    router = _Router(cells, rooms)
    lines: list[MapLine] = []
    joined: set[Port] = set()
    for start, target in sorted(router.exits.items(), key=router.awkwardness):
        if start in joined or target is None or target not in cells or target == start[0]:
            continue
        sides = sorted(STEPS, key=lambda side: math.dist(router.spot((target, side)), router.spot(start)))
        ports = [(target, side) for side in sides]
        backs = [port for port in ports if router.exits.get(port) == start[0] and port not in joined]
        for end in backs or [port for port in ports if port not in router.busy][:3]:
            if points := router.connect(start, end):
                lines.append(MapLine(points, one_way=not backs))
                joined |= {start, end}
                break
    markers = [
        Marker(router.spot(port, 0), router.spot(port), target)
        for port, target in router.exits.items()
        if port not in joined
    ]
    return lines, markers


class _Router:
    def __init__(self, cells: Mapping[str, Cell], rooms: Mapping[str, SeenRoom]) -> None:
        self.cells = cells
        self.boxes = {room: box_at(cell) for room, cell in cells.items()}
        self.exits = {
            (room, side): target
            for room in cells
            for side, target in rooms[room].exits.items()
            if side in STEPS
        }
        self.busy = {port: self.spot(port) for port in self.exits}
        self.inked: set[Cell] = set()

    def awkwardness(self, entry: tuple[Port, str | None]) -> float:
        """Return a line's place in the drawing order: short, plain ones first."""
        (room, side), target = entry
        if target is None or target not in self.cells:
            return 0
        return math.dist(self.spot((room, side)), self.spot((target, OPPOSITE[side])))

    def spot(self, port: Port, reach: float = _STALK) -> Point:
        (left, top, right, bottom), (across, down) = self.boxes[port[0]], STEPS[port[1]]
        return (
            (left + right) / 2 + across * (BOX_WIDTH / 2 + reach),
            (top + bottom) / 2 + down * (BOX_HEIGHT / 2 + reach),
        )

    def connect(self, start: Port, end: Port) -> list[Point] | None:
        """Claim the simplest clear path between two ports, if there is one."""
        others = [spot for port, spot in self.busy.items() if port not in (start, end)]
        for path in self._paths(start, end):
            samples = list(_samples(path))
            ink = {(round(x / _SAMPLE), round(y / _SAMPLE)) for x, y in samples}
            if len(ink & self.inked) <= _CROSSING and self._is_clear(samples, others):
                self.inked |= ink
                self.busy[end] = self.spot(end)
                return [self.spot(start, 0), *path, self.spot(end, 0)]
        return None

    def _paths(self, start: Port, end: Port) -> Iterator[list[Point]]:
        first, last = self.spot(start), self.spot(end)
        (across, down), (back_across, back_down) = STEPS[start[1]], STEPS[end[1]]
        run, drop = last[0] - first[0], last[1] - first[1]
        if run * across + drop * down > 0 > run * back_across + drop * back_down:
            yield [first, last]
        corners = [(last[0], first[1]), (first[0], last[1])]
        for corner in corners if across else reversed(corners):
            yield [first, corner, last]
        # Last, along the middle of the gaps between boxes.
        out, back = self.spot(start, GAP / 2), self.spot(end, GAP / 2)
        for corner in ((back[0], out[1]), (out[0], back[1])):
            yield [first, out, corner, back, last]

    def _is_clear(self, samples: Sequence[Point], ports: Sequence[Point]) -> bool:
        xs, ys = [x for x, _ in samples], [y for _, y in samples]
        west, east, north, south = min(xs) - GAP, max(xs) + GAP, min(ys) - GAP, max(ys) + GAP
        for left, top, right, bottom in self.boxes.values():
            if left < east and right > west and top < south and bottom > north:
                left, top, right, bottom = (
                    left - _CLEARANCE, top - _CLEARANCE, right + _CLEARANCE, bottom + _CLEARANCE,
                )  # fmt: skip
                if any(left < x < right and top < y < bottom for x, y in samples):
                    return False
        near = (port for port in ports if west < port[0] < east and north < port[1] < south)
        return all(math.dist(port, sample) > MARKER_RADIUS + 3 for port in near for sample in samples)


def _samples(path: Sequence[Point]) -> Iterator[Point]:
    for (x, y), (to_x, to_y) in pairwise(path):
        steps = max(1, math.ceil(math.dist((x, y), (to_x, to_y)) / _SAMPLE))
        for step in range(steps + 1):
            yield x + (to_x - x) * step / steps, y + (to_y - y) * step / steps
