"""Draws the map in plain text, for a terminal."""

import textwrap
from collections.abc import Sequence
from itertools import accumulate

from wcwidth import wcswidth

from engines.adventure.model.places import SeenRoom
from engines.adventure.views.mapping.grid import OPPOSITE, STEPS, Cell, between, heading
from engines.adventure.views.mapping.plan import Area, MapPlan, plan_map
from engines.common.lettering import plain_name

WIDTH = 79
_GAP = 3
_ARROWS = {"north": "^", "east": ">", "south": "v", "west": "<"}


def sketch_map(rooms: Sequence[SeenRoom]) -> str:
    """Sketch what `Game.seen_rooms` gives. Exits that the sketch cannot show are listed under it."""
    plan = plan_map(rooms)
    parts = [
        "\n".join([*([f"{area.title}:"] if len(plan.areas) > 1 else []), *_Sketch(plan, area).lines()])
        for area in plan.areas
    ]
    footer = f"You are here: *{plain_name(plan.here.name)}*. {plan.summary().english}"
    return "\n\n".join([*parts, textwrap.fill(footer, WIDTH)])


class _Sketch:
    """A table in which rooms take the even rows and columns, and lines the odd ones between them."""

    def __init__(self, plan: MapPlan, area: Area) -> None:
        self.plan, self.area = plan, area
        self.spots = {room: (2 * x, 2 * y) for room, (x, y) in area.cells.items()}
        self.strokes: dict[Cell, str] = {}
        self.drawn: set[tuple[str, str]] = set()

    def lines(self) -> list[str]:
        rooms = [
            self.plan.rooms[room] for room in sorted(self.spots, key=lambda room: self.spots[room][::-1])
        ]
        notes = []
        for room in rooms:
            rest = [self._in_words(side, to) for side, to in room.exits.items() if not self._draw(room, side)]
            if rest:
                note = f"{plain_name(room.name)}: {', '.join(rest)}"
                notes += textwrap.wrap(note, WIDTH, initial_indent="  ", subsequent_indent="    ")
        return [*self._table(rooms), *([""] if notes else []), *notes]

    def _in_words(self, side: str, target: str | None) -> str:
        room = self.plan.rooms.get(target or "")
        return f"{side} to {plain_name(room.name)}" if room else f"{side} unexplored"

    def _draw(self, room: SeenRoom, side: str) -> bool:
        """Draw an exit if it is a straight, clear line."""
        target = room.exits[side]
        if (room.id, side) in self.drawn:
            return True
        if target is None or target not in self.spots or side not in STEPS:
            return False
        start, end = self.spots[room.id], self.spots[target]
        path, (across, down) = list(between(start, end)), STEPS[side]
        two_way = self.plan.rooms[target].exits.get(OPPOSITE[side]) == room.id
        adjacent = end == (start[0] + 2 * across, start[1] + 2 * down)
        if heading(start, end) != (across, down) or (across and down and not (adjacent and two_way)):
            return False
        if any(spot in self.strokes or spot in self.spots.values() for spot in path):
            return False
        stroke = "-" if not down else "|" if not across else "\\" if across == down else "/"
        self.strokes |= dict.fromkeys(path, stroke)
        if two_way:
            self.drawn.add((target, OPPOSITE[side]))
        else:
            self.strokes[path[-1]] = _ARROWS[side]
        return True

    def _table(self, rooms: Sequence[SeenRoom]) -> list[str]:
        columns = 2 * self.area.columns - 1
        for limit in range(40, 0, -1):
            labels = {self.spots[room.id]: _label(room, limit) for room in rooms}
            widths = [
                max((wcswidth(text) for (x, _), text in labels.items() if x == column), default=_GAP)
                for column in range(columns)
            ]
            if sum(widths) <= WIDTH:
                break
        return [
            "".join(self._entry((x, y), labels, widths[x]) for x in range(columns)).rstrip()
            for y in range(2 * self.area.rows - 1)
        ]

    def _entry(self, spot: Cell, labels: dict[Cell, str], width: int) -> str:
        text = labels.get(spot) or self.strokes.get(spot, " ")
        if spot not in labels and text in "<->":
            return text.ljust(width, "-") if text == "<" else text.rjust(width, "-")
        # A line runs right up to a name that is narrower than its column.
        left, right = (
            "-" if spot in labels and self.strokes.get((spot[0] + step, spot[1]), " ") in "<->" else " "
            for step in (-1, 1)
        )
        spare = width - wcswidth(text)
        return left * (spare // 2) + text + right * (spare - spare // 2)


def _label(room: SeenRoom, limit: int) -> str:
    name = plain_name(room.name)
    limit -= 2 * room.here
    if wcswidth(name) > limit:
        fitting = (start for start in accumulate(name) if wcswidth(start) < limit)
        name = max(fitting, key=len, default="").rstrip() + "…"
    return f"[*{name}*]" if room.here else f"[{name}]"
