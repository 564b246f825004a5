"""Lay out the art at 128 and 32 px on Discord's dark and light themes: `python -m scripts.contact_sheet`."""

from io import BytesIO
from math import ceil
from pathlib import Path
from typing import Annotated

import typer
from PIL import Image, ImageDraw

from cogs.kit import art

_THEMES = (("#313338", "#dbdee1"), ("#ffffff", "#313338"))
_COLUMNS = 9
_WIDTH, _HEIGHT = 176, 152


def main(file: Path, names: Annotated[list[str] | None, typer.Argument()] = None) -> None:
    """Save a sheet of the named pictures, or of all, as FILE."""
    names = names or list(art.PICTURES)
    panel = ceil(len(names) / _COLUMNS) * _HEIGHT
    sheet = Image.new("RGB", (_COLUMNS * _WIDTH, panel * len(_THEMES)))
    draw = ImageDraw.Draw(sheet)
    for theme, (paper, ink) in enumerate(_THEMES):
        draw.rectangle((0, theme * panel, sheet.width, (theme + 1) * panel), paper)
        for place, name in enumerate(names):
            row, column = divmod(place, _COLUMNS)
            x, y = column * _WIDTH + 4, theme * panel + row * _HEIGHT + 4
            large = Image.open(BytesIO(art.png(name)))
            small = large.resize((32, 32), Image.Resampling.BOX)
            sheet.paste(large, (x, y), large)
            sheet.paste(small, (x + 132, y + 96), small)
            draw.text((x, y + 130), name, ink)
    sheet.save(file)


if __name__ == "__main__":
    typer.run(main)
