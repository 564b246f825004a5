import pytest

from engines.common.errors import Refusal
from engines.race.waves import Difficulty
from services.arcade import open_arcade
from services.leaderboard.boards import GameKind
from services.race import RaceOptions
from storage.db.errors import Unavailable
from storage.records.admin.settings import SETTINGS
from tests.services.playing import PLAYER

BIRDS = b"wren\nrobin\nfinch\nheron\nraven\nswift\ncrane\nstork\negret\ngrebe"


async def test_settings_apply_at_once_keep_each_other_and_reach_another_process(arcade, database_url):
    assert not (await arcade.settings.of(100)).public_adventure
    await arcade.settings.set_adventure(PLAYER, public=True)
    await arcade.settings.limit_channels(PLAYER, GameKind.RACE, [10, 11])
    await arcade.settings.set_race(PLAYER, seconds=45)
    await arcade.settings.set_race(PLAYER, delete_hits=True)
    chosen = await arcade.settings.of(100)
    assert (chosen.public_adventure, chosen.channels, chosen.race_seconds) == (True, {"race": [10, 11]}, 45)
    async with open_arcade(database_url) as other:
        assert await other.settings.of(100) == chosen
        assert not (await other.settings.of(101)).public_adventure


async def test_race_defaults_fill_what_was_left_out_and_outlive_their_word_list(arcade):
    await arcade.deck_uploads.upload(PLAYER, "birds.txt", BIRDS)
    await arcade.settings.set_race(PLAYER, Difficulty.HARD, 45, "Birds")
    assert await arcade.settings.race_options(100, None, 60, None) == RaceOptions(
        Difficulty.HARD, 60, "birds"
    )
    await arcade.word_lists.remove(PLAYER, "birds")
    assert (await arcade.settings.race_options(100, None, None, None)).words == "english"


@pytest.mark.parametrize(
    ("bad", "cause"), [({"words": "klingon"}, "no word list"), ({"seconds": 5}, "30 to 600")]
)
async def test_a_default_that_no_race_could_use_is_refused(arcade, bad, cause):
    with pytest.raises(Refusal, match=cause):
        await arcade.settings.set_race(PLAYER, **bad)


async def test_a_failed_read_is_not_remembered(arcade, monkeypatch):
    async def fail(*_):
        raise OSError

    with monkeypatch.context() as broken:
        broken.setattr(SETTINGS, "load", fail)
        with pytest.raises(Unavailable):
            await arcade.settings.of(100)
    assert not (await arcade.settings.of(100)).channels
