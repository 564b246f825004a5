from io import BytesIO

from PIL import Image, ImageChops

from cogs.players.bestiary_picture import draw_bestiary
from engines.expedition import Species


def test_the_picture_shows_the_unknown_the_met_and_the_beaten_differently_in_one_tile():
    unknown, met, beaten = (
        Image.open(BytesIO(draw_bestiary(bestiary)))
        for bestiary in ({}, {Species.MOTH: 0}, {Species.MOTH: 3})
    )
    for one, other in ((unknown, met), (met, beaten)):
        _, _, right, bottom = ImageChops.difference(one, other).getbbox()
        assert (right <= one.width / 6, bottom <= one.height / 4) == (True, True)
