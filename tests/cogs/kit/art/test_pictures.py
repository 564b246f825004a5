from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from cogs.kit import art
from cogs.kit.art.pictures import fingerprint

DRAWINGS = Path(art.__file__).parent / "drawings"


def test_every_drawing_is_used_and_leaves_room_for_its_outline():
    used = {DRAWINGS / f"{layer}.txt" for picture in art.PICTURES.values() for layer in picture.layers}
    assert used == set(DRAWINGS.rglob("*.txt"))
    for file in used:
        rows = file.read_text().split()
        assert [len(row) for row in rows] == [32] * 32, file
        assert set(rows[0] + rows[-1] + "".join(row[0] + row[-1] for row in rows)) == {"."}, file


def test_every_picture_is_different_and_fits_an_emoji():
    assert len(set(map(fingerprint, art.PICTURES))) == len(art.PICTURES)
    for name in art.PICTURES:
        image = Image.open(BytesIO(art.png(name)))
        assert (image.format, image.size, image.getpixel((0, 0))[3]) == ("PNG", (128, 128), 0)


def test_a_champions_element_shows_without_its_tint():
    badges = {art.PICTURES[f"knight_{element}"].layers for element in ("fire", "water", "air")}
    assert len(badges) == 3


@pytest.mark.parametrize(
    ("hp", "bar"),
    [
        (40, "🟩🟩🟩🟩🟩🟩"),
        (37, "🟩🟩🟩🟩🟩⬛"),
        (20, "🟨🟨🟨⬛⬛⬛"),
        (10, "🟥🟥⬛⬛⬛⬛"),
        (0.5, "🟥⬛⬛⬛⬛⬛"),
        (0, "⬛⬛⬛⬛⬛⬛"),
    ],
)
def test_a_bar_shows_health_by_length_and_colour(hp, bar):
    assert art.hp_bar(hp, 40) == bar
