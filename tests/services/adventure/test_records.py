"""What an adventure leaves in the database: bests, standings, replies, and saves within their limits."""

import time
from dataclasses import replace
from types import SimpleNamespace

import pytest
from sqlalchemy import select

from engines.adventure.moves import Typed
from engines.common.errors import Refusal
from services import retention
from services.adventure import PartyMode, limits, reply_key
from services.common import days
from services.leaderboard.boards import adventure_board
from storage.records.leaderboard import Span
from storage.schema.adventure import adventures
from tests.services.adventure.worlds import HOUSE, room, world_xml
from tests.services.playing import CLOAK_WIN, PLAYER, RIVAL

FIRST_POINT = "w. hang cloak on hook"


async def test_only_a_point_above_the_players_best_is_a_new_best(arcade):
    stories = arcade.adventures
    await stories.start(PLAYER, "cloak")
    assert (await stories.play(PLAYER, Typed(FIRST_POINT))).is_new_best
    await stories.play(PLAYER, Typed("undo"))
    again = await stories.play(PLAYER, Typed("hang cloak on hook"))
    assert (again.saved.save.score, again.is_new_best) == (1, False)
    await stories.restart(PLAYER, again.ticket)
    assert not (await stories.play(PLAYER, Typed(FIRST_POINT))).is_new_best
    assert (await stories.play(PLAYER, Typed("e. s. read message"))).is_new_best
    in_a_party = replace(PLAYER, channel_id=11)
    await stories.start(in_a_party, "cloak", party=PartyMode.FREE)
    assert not (await arcade.parties.submit(in_a_party, Typed(CLOAK_WIN))).view.is_new_best


async def test_a_world_ranks_by_points_then_hints_then_moves_with_the_undone_ones(arcade):
    plays = {
        "behind": FIRST_POINT,
        "hinted": f"hint. {CLOAK_WIN}",
        "undid": f"w. undo. w. undo. {CLOAK_WIN}",
        "direct": CLOAK_WIN,
    }
    for number, (name, line) in enumerate(plays.items(), 1):
        who = replace(PLAYER, id=number, name=name)
        await arcade.adventures.start(who, "cloak")
        await arcade.adventures.play(who, Typed(line))
    page = await arcade.leaderboards.page(PLAYER, adventure_board("cloak"), Span.ALL)
    assert [(line.name, line.figure) for line in page.lines] == [
        ("direct", "2 points in 3 moves"),
        ("undid", "2 points in 5 moves"),
        ("hinted", "2 points in 3 moves, 1 hint"),
        ("behind", "1 point in 1 move"),
    ]
    hinted = await arcade.profiles.of(2, PLAYER.guild_id)
    assert list(hinted._adventure()) == ["Cloak of Darkness: 2 of 2 points in 3 moves, 1 hint"]


async def test_a_kept_reply_holds_no_word_of_the_players_and_is_theirs_alone(arcade):
    shown = await arcade.adventures.play(PLAYER, Typed("e. take chalise"))
    assert "chalise" in shown.text
    pages = [str(shown.text), "More."]
    await arcade.adventures.replies.keep(PLAYER, shown, pages, ())
    kept = await arcade.adventures.replies.find(PLAYER, shown.ticket, reply_key(pages))
    assert kept.pages == [str(shown.text).replace('"chalise"', "…"), "More."]
    with pytest.raises(Refusal):
        await arcade.adventures.replies.find(RIVAL, shown.ticket, reply_key(pages))


@pytest.mark.parametrize(
    ("limit", "second_player", "reason"),
    [("MAX_OWNER_MIB", PLAYER, "Your saves"), ("MAX_SERVER_MIB", RIVAL, "this server's worlds")],
)
async def test_a_save_past_a_limit_is_refused_and_the_others_play_on(
    arcade, monkeypatch, limit, second_player, reason
):
    monkeypatch.setattr(limits, "BLOCK_BYTES", 1 << 20)
    monkeypatch.setattr(limits, limit, 1)
    for name in ("house.xml", "cottage.xml"):
        await arcade.worlds.upload(PLAYER, name, HOUSE)
    await arcade.adventures.start(PLAYER, "house")
    with pytest.raises(Refusal, match=f"{reason}.* limit of 1 MiB"):
        await arcade.adventures.start(second_player, "cottage")
    assert (await arcade.adventures.play(PLAYER, Typed("up"))).outline.room == "Attic"
    assert (await arcade.adventures.start(second_player, "cloak")).outline.standing == "0/2 points"


async def test_a_move_that_grows_a_save_past_the_limit_changes_nothing(arcade, monkeypatch):
    monkeypatch.setattr(limits, "BLOCK_BYTES", 1)
    await arcade.worlds.upload(PLAYER, "house.xml", HOUSE)
    await arcade.adventures.start(PLAYER, "house")
    monkeypatch.setattr(limits, "MAX_OWNER_MIB", 0)
    with pytest.raises(Refusal, match="limit"):
        await arcade.adventures.play(PLAYER, Typed("take lamp. up"))
    assert (await arcade.adventures.view(PLAYER)).outline.room == "Hall"


@pytest.fixture
def saves_on(arcade, monkeypatch):
    """Gives a function that tidies up some days from now, and lists the saves that are left."""

    async def tidy(day):
        later = time.time() + day * days.DAY_SECONDS
        monkeypatch.setattr(retention, "time", SimpleNamespace(time=lambda: later))
        await arcade.tidy()
        async with arcade._database.reading() as connection:
            return sorted(map(tuple, await connection.execute(select(*adventures.c["world", "location"]))))

    return tidy


async def climb(arcade):
    await arcade.worlds.upload(PLAYER, "house.xml", HOUSE)
    await arcade.adventures.start(PLAYER, "house")
    await arcade.adventures.play(PLAYER, Typed("up"))


async def test_a_save_ages_out_once_its_world_is_gone_and_takes_no_other_with_it(arcade, saves_on):
    await arcade.adventures.play(PLAYER, Typed("east"))
    await climb(arcade)
    assert len(await saves_on(0)) == len(await saves_on(100)) == 2
    await arcade.worlds.remove(PLAYER, "house")
    assert len(await saves_on(100)) == len(await saves_on(189)) == 2
    assert [world for world, _ in await saves_on(191)] == ["mansion"]
    shown = await arcade.adventures.play(PLAYER, Typed("look"))
    assert shown.outline.room == "Dining Room"
    assert "no longer here" in shown.notes[0]


async def test_a_world_that_comes_back_starts_the_count_again(arcade, saves_on):
    await climb(arcade)
    await arcade.worlds.remove(PLAYER, "house")
    await saves_on(0)
    await arcade.worlds.upload(PLAYER, "house.xml", HOUSE)
    await saves_on(80)
    await arcade.worlds.remove(PLAYER, "house")
    assert await saves_on(100) == [("house", "attic")]


async def test_a_save_in_an_old_upload_ages_out_only_once_another_has_taken_its_place(arcade, saves_on):
    await climb(arcade)
    await arcade.worlds.upload(PLAYER, "house.xml", world_xml(room("hall")))
    assert await saves_on(0) == await saves_on(100) == [("house", "attic")]
    await arcade.adventures.play(PLAYER, Typed("look"))
    assert await saves_on(100) == [("house", "attic"), ("house", "hall")]
    assert await saves_on(191) == [("house", "hall")]
