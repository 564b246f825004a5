"""Draws the map as a PNG, on a background of its own so that it reads the same on any theme."""

import io
import math
from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image, ImageDraw

from engines.adventure.model.places import SeenRoom
from engines.adventure.views.captions import way_names
from engines.adventure.views.mapping.plan import Area, MapPlan, plan_map, shelves, stairs_of
from engines.adventure.views.mapping.routes import (
    MARKER_RADIUS,
    MapLine,
    Point,
    Rectangle,
    area_size,
    box_at,
    route,
)
from engines.common.lettering import (
    LINE_SPACING,
    Block,
    Lettering,
    drawable,
    fit,
    font,
    plain_name,
)
from engines.common.messages import Message, join, msg

MAX_CAPTION = 1000  # Discord allows 1,024 characters of alt text

_PAGE, _PANEL, _BOX, _HERE = "#161a23", "#272d3b", "#f3efe4", "#ffd24d"
_INK, _STAIRS_INK, _LINE, _UNEXPLORED = "#14171f", "#17479e", "#c9d1e0", "#7fe0b0"
_PAD, _TITLE_HEIGHT, _KEY_HEIGHT, _MIN_WIDTH = 12, 40, 46, 640
_NAME_SIZES, _STAIR_SIZES = range(32, 17, -2), range(24, 13, -2)
_UNKNOWN, _OFF_MAP = "?", "+"


@dataclass(frozen=True, slots=True)
class MapPicture:
    png: bytes
    caption: Message


def draw_map(rooms: Sequence[SeenRoom]) -> MapPicture:
    """Draw what `Game.seen_rooms` gives, which is never empty."""
    painter = _Painter(plan_map(rooms))
    file = io.BytesIO()
    painter.page().save(file, "PNG", compress_level=3)
    return MapPicture(file.getvalue(), painter.caption())


class _Painter:
    def __init__(self, plan: MapPlan) -> None:
        self.plan = plan
        self.titled = len(plan.areas) > 1
        self.routes = {id(area): route(area.cells, plan.rooms) for area in plan.areas}
        self.names = {room.id: drawable(room.name) for room in plan.shown}
        self.targets = {marker.target for _, markers in self.routes.values() for marker in markers}
        self.targets |= {to for room in plan.shown for to in stairs_of(room).values()}
        numbered = (room for room, name in self.names.items() if room in self.targets or name is None)
        self.numbers = {room: str(number) for number, room in enumerate(numbered, 1)}

    def caption(self) -> Message:
        here = self.plan.here
        said = [msg("You are here: {room}.", room=plain_name(here.name).rstrip(".")), self.plan.summary()]
        if unexplored := [side for side, target in here.exits.items() if target is None]:
            said.append(msg("Not yet explored from here: {ways}.", ways=way_names(unexplored)))
        more = msg("Some names could not be drawn.")
        for room in self.plan.shown:
            if self.names[room.id] is None:
                entry = msg(
                    "Room {number} is {name}.", number=self.numbers[room.id], name=plain_name(room.name)
                )
                if len(join(" ", [*said, entry, more])) > MAX_CAPTION:
                    return join(" ", [*said, more])
                said.append(entry)
        return join(" ", said)

    def page(self) -> Image.Image:
        rows = [[self._panel(area) for area in shelf] for shelf in shelves(self.plan.areas)]
        widths = [sum(panel.width + _PAD for panel in row) - _PAD for row in rows]
        heights = [max(panel.height for panel in row) + _PAD for row in rows]
        width = max(_MIN_WIDTH, max(widths) + 2 * _PAD)
        key = fit(Lettering(self._key()), width - 2 * _PAD, 3 * _KEY_HEIGHT, range(26, 25, -1))
        page = Image.new("RGB", (width, sum(heights) + int(key.height) + 2 * _PAD), _PAGE)
        top = _PAD
        for row, row_width, height in zip(rows, widths, heights, strict=True):
            left = (width - row_width) // 2
            for panel in row:
                page.paste(panel, (left, top))
                left += panel.width + _PAD
            top += height
        _write(ImageDraw.Draw(page), key, width / 2, top, _LINE)
        return page

    def _key(self) -> str:
        entries = ["North is at the top."]
        if None in self.targets:
            entries.append(f"{_UNKNOWN} is unexplored.")
        if self.targets & self.numbers.keys():
            entries.append("Numbers point to rooms.")
        if self.targets - self.numbers.keys() - {None}:
            entries.append(f"{_OFF_MAP} leads off this map.")
        return " ".join(entries)

    def _sign(self, target: str | None) -> str:
        return _UNKNOWN if target is None else self.numbers.get(target, _OFF_MAP)

    def _panel(self, area: Area) -> Image.Image:
        floor = Image.new("RGB", area_size(area.columns, area.rows), _PANEL)
        pen = ImageDraw.Draw(floor)
        lines, markers = self.routes[id(area)]
        for line in lines:
            _draw_line(pen, line)
        for marker in markers:
            colour = _UNEXPLORED if marker.target is None else _LINE
            pen.line([marker.edge, marker.centre], colour, 5)
            pen.circle(marker.centre, MARKER_RADIUS, colour)
            sign = self._sign(marker.target)
            pen.text(marker.centre, sign, _INK, font(24 if len(sign) == 1 else 20), "mm")
        for room, cell in area.cells.items():
            self._room(pen, self.plan.rooms[room], box_at(cell))
        if not self.titled:
            return floor
        panel = Image.new("RGB", (floor.width, floor.height + _TITLE_HEIGHT), _PANEL)
        panel.paste(floor, (0, _TITLE_HEIGHT))
        ImageDraw.Draw(panel).text((14, 8), area.title, _HERE if area.has_player else _LINE, font(30))
        return panel

    def _room(self, pen: ImageDraw.ImageDraw, room: SeenRoom, box: Rectangle) -> None:
        left, top, right, bottom = box
        middle, width = (left + right) / 2, right - left - 12
        here, number = room is self.plan.here, self.numbers.get(room.id)
        pen.rounded_rectangle(box, 6, _HERE if here else _BOX)
        if here:
            pen.rectangle((left, top, right, top + 28), _INK)
            pen.rounded_rectangle(box, 6, outline=_HERE, width=4)
            centre = middle + (17 if number else 0), top + 16
            pen.text(centre, "YOU ARE HERE", _HERE, font(18 if number else 22), "mm")
        if number:
            pen.rounded_rectangle((left, top, left + 36, top + 28), 6, _STAIRS_INK)
            pen.text((left + 18, top + 14), number, "white", font(24), "mm")
        top += 29 if here or number else 4
        # Underscores keep a direction and its number on one line while the text is wrapped.
        ways = stairs_of(room)
        stairs = [
            f"{side}{'_to_' if len(ways) == 1 and to in self.numbers else '_'}{self._sign(to)}"
            for side, to in ways.items()
        ]
        if stairs:
            block = fit(Lettering(", ".join(stairs)), width, 28 if len(stairs) < 3 else 42, _STAIR_SIZES)
            bottom -= block.height + 5
            lines = [line.replace("_", " ") for line in block.lines]
            _write(pen, Block(lines, block.font, block.size), middle, bottom, _STAIRS_INK)
        name = fit(self.names[room.id] or Lettering(f"Room {number}"), width, bottom - top - 2, _NAME_SIZES)
        _write(pen, name, middle, (top + bottom - name.height) / 2, _INK)


def _write(pen: ImageDraw.ImageDraw, block: Block, middle: float, top: float, colour: str) -> None:
    for row, line in enumerate(block.lines):
        pen.text((middle, top + (row + 0.5) * block.size * LINE_SPACING), line, colour, block.font, "mm")


def _draw_line(pen: ImageDraw.ImageDraw, line: MapLine) -> None:
    # A wider stroke of the background first, so that a crossing reads as a bridge and not a junction.
    pen.line(list(line.points[1:-1]), _PANEL, 13)
    pen.line(list(line.points), _LINE, 5, joint="curve")
    if line.one_way:
        pen.polygon(_arrowhead(line.points[-2], line.points[-1]), _LINE)


def _arrowhead(tail: Point, tip: Point) -> list[Point]:
    angle = math.atan2(tail[1] - tip[1], tail[0] - tip[0])
    barbs = [
        (tip[0] + 28 * math.cos(angle + turn), tip[1] + 28 * math.sin(angle + turn)) for turn in (-0.5, 0.5)
    ]
    return [tip, *barbs]
