"""The pictures of a player's typing over time. They hold no words, so they serve every language."""

from collections.abc import Sequence
from datetime import UTC, datetime
from io import BytesIO
from math import ceil
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

_SMOOTHING = 3
"""Pillow's lines are jagged, so the picture is drawn this much larger and then reduced."""
_WIDTH, _PANEL_HEIGHT, _FOOT = 640, 252, 48
_LEFT, _TOP, _RIGHT = 76, 40, 610
_PAPER, _GRID, _INK = "#232428", "#44464d", "#dbdee1"
_SPEED_LINE, _ACCURACY_LINE = "#949cf7", "#57d98a"
_GRID_STEPS = 4

Point = tuple[float, float]
Speeds = Sequence[tuple[int, float, float]]
"""For each race: when it ended, the WPM and the accuracy."""


class _Panel(NamedTuple):
    """One line of figures over its own grid."""

    values: Sequence[float]
    grid: range
    unit: str
    colour: str


def draw_speeds(speeds: Speeds) -> bytes:
    """Return a PNG of the WPM of each race."""
    return _draw([at for at, _, _ in speeds], [_speed_panel(speeds)])


def draw_typing(speeds: Speeds) -> bytes:
    """Like `draw_speeds`, with the accuracy beneath."""
    shares = [100 * accuracy for _, _, accuracy in speeds]
    step = _step(100 - min(shares))
    accuracy = _Panel(shares, range(100 - step * _GRID_STEPS, 101, step), "%", _ACCURACY_LINE)
    return _draw([at for at, _, _ in speeds], [_speed_panel(speeds), accuracy])


def _speed_panel(speeds: Speeds) -> _Panel:
    wpms = [wpm for _, wpm, _ in speeds]
    step = _step(max(wpms))
    return _Panel(wpms, range(0, step * _GRID_STEPS + 1, step), "", _SPEED_LINE)


def _step(span: float) -> int:
    return 5 * max(ceil(span / _GRID_STEPS / 5), 1)


def _draw(times: Sequence[int], panels: Sequence[_Panel]) -> bytes:
    """Draw a point for each race, evenly spaced, as one evening may hold most of them."""
    height = _PANEL_HEIGHT * len(panels) + _FOOT
    image = Image.new("RGB", (_WIDTH * _SMOOTHING, height * _SMOOTHING), _PAPER)
    pen = ImageDraw.Draw(image)
    pen.font = ImageFont.load_default(22 * _SMOOTHING)
    for number, panel in enumerate(panels, 1):
        _draw_panel(pen, panel, bottom=number * _PANEL_HEIGHT)
    pen.text(_scaled((_RIGHT, height - 24)), _date(times[-1]), _INK, anchor="rm")
    if len(times) > 1:
        pen.text(_scaled((_LEFT, height - 24)), _date(times[0]), _INK, anchor="lm")
    png = BytesIO()
    image.reduce(_SMOOTHING).save(png, "PNG")
    return png.getvalue()


def _draw_panel(pen: ImageDraw.ImageDraw, panel: _Panel, bottom: int) -> None:
    def height_of(value: float) -> float:
        return bottom - (_PANEL_HEIGHT - _TOP) * (value - panel.grid[0]) / (panel.grid[-1] - panel.grid[0])

    for value in panel.grid:
        y = height_of(value)
        pen.line([_scaled((_LEFT, y)), _scaled((_RIGHT, y))], _GRID, _SMOOTHING)
        pen.text(_scaled((_LEFT - 12, y)), f"{value}{panel.unit}", _INK, anchor="rm")
    gap = (_RIGHT - _LEFT) / max(len(panel.values) - 1, 1)
    points = [
        _scaled((_RIGHT - gap * back, height_of(value))) for back, value in enumerate(panel.values[::-1])
    ]
    pen.line(points, panel.colour, 3 * _SMOOTHING, joint="curve")
    for point in points:
        pen.circle(point, 5 * _SMOOTHING, panel.colour)


def _scaled(point: Point) -> Point:
    return point[0] * _SMOOTHING, point[1] * _SMOOTHING


def _date(seconds: int) -> str:
    return datetime.fromtimestamp(seconds, UTC).date().isoformat()
