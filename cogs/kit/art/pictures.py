"""Turns the text drawings beside this file into pictures. docs/developers/art.md has the format."""

import tomllib
from functools import cache
from hashlib import sha256
from importlib.resources import files
from io import BytesIO
from typing import Any

from PIL import Image, ImageDraw

from cogs.kit.art.catalogue import PICTURES

_DRAWINGS = files("cogs.kit.art") / "drawings"
_GRID = 32
_EMOJI_SIZE = 128
_CLEAR = "."


def png(name: str) -> bytes:
    """Return the picture as Discord is given it, 128 pixels square."""
    file = BytesIO()
    _render(name).resize((_EMOJI_SIZE, _EMOJI_SIZE), Image.Resampling.NEAREST).save(file, "PNG")
    return file.getvalue()


@cache
def fingerprint(name: str) -> str:
    """Return a hash of the picture's pixels. A PNG's bytes differ from host to host."""
    return sha256(_render(name).tobytes()).hexdigest()[:6]


def _render(name: str) -> Image.Image:
    picture, palette = PICTURES[name], _palette()
    shades = [shade for tint in picture.tints for shade in palette["tints"][tint]]
    colours = palette["colours"] | {str(digit): shade for digit, shade in enumerate(shades, 1)}
    pixels: dict[tuple[int, int], str] = {}
    for layer in picture.layers:
        cells = _read(layer)
        # The outline keeps a pale drawing clear on the light theme, and a badge clear of what is under it.
        outline = {(x + dx, y + dy) for x, y in cells for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))}
        pixels |= dict.fromkeys(outline, palette["outline"]) | {at: colours[key] for at, key in cells.items()}
    image = Image.new("RGBA", (_GRID, _GRID))
    draw = ImageDraw.Draw(image)
    for colour in set(pixels.values()):
        draw.point([at for at in pixels if pixels[at] == colour], colour)
    return image


def _read(layer: str) -> dict[tuple[int, int], str]:
    rows = (_DRAWINGS / f"{layer}.txt").read_text(encoding="utf-8").split()
    return {(x, y): key for y, row in enumerate(rows) for x, key in enumerate(row) if key != _CLEAR}


@cache
def _palette() -> dict[str, Any]:
    return tomllib.loads((_DRAWINGS / "palette.toml").read_text(encoding="utf-8"))
