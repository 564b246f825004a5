from dataclasses import replace
from io import BytesIO
from random import Random

import pytest
from PIL import Image

from cogs.night import pictures
from cogs.night.own_card import own_card
from cogs.night.public_cards import ping, public_card
from engines.night.state import Format
from services.i18n import catalogue_for
from services.night import NightView, SavedNight
from tests.cogs.phone import lines_of, walk
from tests.engines.night.test_rules import DEAL, play_through, started

NAMES = ["@everyone **x**", "W" * 32, "名前", "[a](https://b.c)", "שלום"]


@pytest.mark.parametrize(
    ("kind", "teams"), [(Format.DUELS, 0), (Format.MIXED, 0), (Format.MIXED, 4), (Format.RACES, 2)]
)
@pytest.mark.parametrize("size", [2, 12, 64])
def test_every_card_fits_discord_and_a_phone_whatever_the_names(kind, teams, size):
    night, seen = started(kind, size, teams), set()
    night = replace(
        night, entrants=tuple(replace(each, name=NAMES[n % 5]) for n, each in enumerate(night.entrants))
    )
    for state in play_through(night, Random(size)):
        if (state.round, state.stage) in seen:
            continue
        seen.add((state.round, state.stage))
        view = NightView(SavedNight(state, 2**53, 1, 1, 1), DEAL)
        png = (picture := pictures.picture_of(state)) and pictures.draw(picture)
        assert not png or max(Image.open(BytesIO(png)).size) < 2000
        for card in (public_card(view, png), own_card(view, 1), own_card(view, 999)):
            components = card.rendered(catalogue_for("de")).message["components"]
            assert len(list(walk(components))) <= 40
            assert len(lines_of(components)) <= 42
            assert "@everyone" not in "".join(part.get("content", "") for part in walk(components))
        if call := ping(view):
            assert len(call.rendered().message["content"]) <= 2000
    assert len(seen) >= 3
