"""The bestiary as a picture: every kind of monster in its place, from the weakest to the bosses."""

from functools import cache
from io import BytesIO
from math import ceil

from PIL import Image, ImageDraw, ImageOps

from cogs.kit import art
from engines.common import lettering
from engines.expedition import BOSSES, Species
from services.expedition import Bestiary

_PAPER, _TILE, _BOSS_TILE, _SHADOW, _INK = "#232428", "#35373d", "#4a3b2a", "#1b1c1f", "#f2f3f5"
_COLUMNS, _PORTRAIT, _WIDTH, _HEIGHT, _GAP = 6, 96, 108, 138, 6


def draw_bestiary(bestiary: Bestiary) -> bytes:
    """Draw the beaten in colour with their count, the met in grey, and the rest as shadows."""
    kinds = sorted(Species, key=lambda kind: kind.tier)
    size = (_COLUMNS * (_WIDTH + _GAP) + _GAP, ceil(len(kinds) / _COLUMNS) * (_HEIGHT + _GAP) + _GAP)
    sheet = Image.new("RGB", size, _PAPER)
    draw = ImageDraw.Draw(sheet)
    for place, kind in enumerate(kinds):
        row, column = divmod(place, _COLUMNS)
        x, y = _GAP + column * (_WIDTH + _GAP), _GAP + row * (_HEIGHT + _GAP)
        draw.rounded_rectangle((x, y, x + _WIDTH, y + _HEIGHT), 10, _BOSS_TILE if kind in BOSSES else _TILE)
        portrait, beaten = _portrait(kind), bestiary.get(kind)
        look = _SHADOW if beaten is None else portrait if beaten else ImageOps.grayscale(portrait)
        sheet.paste(look, (x + (_WIDTH - _PORTRAIT) // 2, y + 4), portrait)
        caption = "?" if beaten is None else str(beaten)
        draw.text((x + _WIDTH // 2, y + _HEIGHT - 19), caption, _INK, lettering.font(32), "mm")
    png = BytesIO()
    sheet.save(png, "PNG", compress_level=3)
    return png.getvalue()


@cache
def _portrait(kind: Species) -> Image.Image:
    return Image.open(BytesIO(art.png(kind.picture))).resize((_PORTRAIT, _PORTRAIT), Image.Resampling.NEAREST)
