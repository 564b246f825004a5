"""The picture of a player's typing speed over time. It holds no words, so it serves every language."""

from collections.abc import Sequence
from datetime import UTC, datetime
from io import BytesIO
from math import ceil

from PIL import Image, ImageDraw, ImageFont

_SMOOTHING = 3
"""Pillow's lines are jagged, so the picture is drawn this much larger and then reduced."""
_WIDTH, _HEIGHT = 640, 300
_LEFT, _TOP, _RIGHT, _BOTTOM = 62, 28, 610, 252
_PAPER, _GRID, _INK, _LINE = "#232428", "#44464d", "#dbdee1", "#949cf7"
_GRID_STEPS = 4

Point = tuple[float, float]


def draw_speeds(speeds: Sequence[tuple[int, float]]) -> bytes:
    """Return a PNG with a point for each race, evenly spaced, as one evening may hold most of them."""
    image = Image.new("RGB", (_WIDTH * _SMOOTHING, _HEIGHT * _SMOOTHING), _PAPER)
    pen = ImageDraw.Draw(image)
    font = ImageFont.load_default(22 * _SMOOTHING)

    def write(at: Point, words: str, anchor: str) -> None:
        pen.text(_scaled(at), words, _INK, font, anchor)

    step = 5 * max(ceil(max(wpm for _, wpm in speeds) / _GRID_STEPS / 5), 1)

    def height_of(wpm: float) -> float:
        return _BOTTOM - (_BOTTOM - _TOP) * wpm / (step * _GRID_STEPS)

    for wpm in range(0, step * _GRID_STEPS + 1, step):
        y = height_of(wpm)
        pen.line([_scaled((_LEFT, y)), _scaled((_RIGHT, y))], _GRID, _SMOOTHING)
        write((_LEFT - 12, y), str(wpm), "rm")
    write((_RIGHT, _HEIGHT - 24), _date(speeds[-1][0]), "rm")
    if len(speeds) > 1:
        write((_LEFT, _HEIGHT - 24), _date(speeds[0][0]), "lm")

    gap = (_RIGHT - _LEFT) / max(len(speeds) - 1, 1)
    points = [
        _scaled((_RIGHT - gap * back, height_of(wpm))) for back, (_, wpm) in enumerate(reversed(speeds))
    ]
    pen.line(points, _LINE, 3 * _SMOOTHING, joint="curve")
    for point in points:
        pen.circle(point, 5 * _SMOOTHING, _LINE)
    png = BytesIO()
    image.reduce(_SMOOTHING).save(png, "PNG")
    return png.getvalue()


def _scaled(point: Point) -> Point:
    return point[0] * _SMOOTHING, point[1] * _SMOOTHING


def _date(seconds: int) -> str:
    return datetime.fromtimestamp(seconds, UTC).date().isoformat()
