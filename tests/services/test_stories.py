import asyncio
from dataclasses import replace
from functools import partial

import pytest

from engines.adventure import Game, moves
from engines.errors import Refusal
from loopback.model import until
from services import worlds
from services.arcade import open_arcade
from services.caller import Caller, Repeated
from services.stories import NotJoined
from storage import adventures
from tests.services import jobs
from tests.services.worlds import HOUSE, room, world_xml

PLAYER = Caller(1, "Ada", channel_id=10, guild_id=100)
FRIEND = Caller(2, "Bo", channel_id=10, guild_id=100)
STRANGER = Caller(3, "Cy", channel_id=20, guild_id=200)


async def in_the_house(arcade, caller=PLAYER, source=HOUSE, **options):
    await arcade.worlds.upload(caller, "house.xml", source)
    return await arcade.stories.start(caller, "house", **options)


async def test_an_upload_is_never_parsed_in_the_bots_process(arcade, monkeypatch):
    monkeypatch.delattr(worlds, "read_world")
    await in_the_house(arcade)
    assert (await arcade.stories.command(PLAYER, "up")).outline.room == "Attic"
    assert await arcade.stories.peek(PLAYER, Game.exits) == ["down"]
    assert "Attic" in (await arcade.stories.draw(PLAYER, await arcade.stories.survey(PLAYER))).caption


async def test_a_save_in_an_upload_is_parsed_only_by_a_worker(arcade, monkeypatch):
    await in_the_house(arcade)
    await arcade.stories.command(PLAYER, "take lamp")
    monkeypatch.delattr(adventures._Unparsed, "_parsed")
    assert (await arcade.stories.command(PLAYER, "up")).saved.save.state["places"] == {"lamp": "@player"}
    assert await arcade.stories.peek(PLAYER, Game.exits) == ["down"]
    monkeypatch.undo()
    assert (await arcade.stories.active(PLAYER.id)).save.state["places"] == {"lamp": "@player"}


async def test_a_slow_move_holds_up_no_other_servers_saves(arcade, tmp_path):
    await in_the_house(arcade)
    await in_the_house(arcade, STRANGER)
    gate = tmp_path / "gate"
    slow = asyncio.create_task(arcade.stories.play(PLAYER, partial(jobs.wait_at, gate)))
    await until(gate.exists)
    assert (await arcade.stories.command(STRANGER, "up")).saved.save.moves == 1
    gate.rmdir()
    assert (await slow).text == "Through."


async def test_a_move_that_is_cut_short_changes_nothing(arcade):
    ticket = (await in_the_house(arcade)).ticket
    with pytest.raises(Refusal, match=r"cut short\. Nothing has changed"):
        await arcade.stories.play(PLAYER, jobs.die, ticket)
    assert (await arcade.stories.command(PLAYER, "up", ticket)).saved.save.moves == 1


async def test_a_move_overtaken_by_another_process_is_played_again_on_the_new_save(
    arcade, database_url, tmp_path
):
    await in_the_house(arcade)
    gate = tmp_path / "gate"
    slow = asyncio.create_task(arcade.stories.play(PLAYER, partial(jobs.wait_once_then_go_up, gate)))
    await until(gate.exists)
    async with open_arcade(database_url) as other:
        other.worlds.workers._idle = arcade.worlds.workers._idle  # the two share this process's workers
        await other.stories.command(PLAYER, "take lamp")
    gate.rmdir()
    save = (await slow).saved.save
    assert (save.location, save.state["places"]) == ("attic", {"lamp": "@player"})


async def test_in_an_upload_simultaneous_moves_all_count_and_repeats_count_once(arcade):
    ticket = (await in_the_house(arcade)).ticket
    presses = (arcade.stories.command(PLAYER, "up", ticket) for _ in range(3))
    assert (
        sum(isinstance(one, Refusal) for one in await asyncio.gather(*presses, return_exceptions=True)) == 2
    )
    await asyncio.gather(*(arcade.stories.command(replace(PLAYER, event_id=n), "up") for n in range(1, 13)))
    with pytest.raises(Repeated):
        await arcade.stories.command(replace(PLAYER, event_id=1), "up")
    assert (await arcade.stories.current(PLAYER)).saved.save.moves == 13


def test_a_reply_and_a_save_are_bounded(monkeypatch):
    world = Game.create(world_xml(room("hall", description="word " * 20_000))).world
    assert len(moves.play_untrusted(None, Game.describe, world).text) == moves.MAX_REPLY + 1
    monkeypatch.setattr(moves, "MAX_SAVE_BYTES", 10)
    with pytest.raises(Refusal, match="more than a save can hold"):
        moves.play_untrusted(None, Game.describe, world)


async def test_starting_with_no_world_named_resumes_the_current_one(arcade):
    assert (await arcade.stories.start(PLAYER)).saved.world.name == "mansion"
    await arcade.stories.start(PLAYER, "cloak")
    await arcade.stories.command(PLAYER, "west")
    assert (await arcade.stories.start(PLAYER)).outline.room == "Cloakroom"


@pytest.mark.parametrize(
    "played", [("mansion", "cloak"), ("cloak", "mansion", "cloak"), ("cloak", "mansion")]
)
async def test_a_stopped_party_resumes_its_last_world(arcade, played):
    for world in played:
        await arcade.stories.start(PLAYER, world, party=True)
    await arcade.stories.stop_party(PLAYER)
    assert (await arcade.stories.start(FRIEND, party=True)).saved.world.name == played[-1]


async def test_whoever_takes_a_party_up_again_leads_it_and_is_named(arcade):
    await arcade.stories.start(PLAYER, party=True)
    await arcade.stories.start(FRIEND, party=True)
    with pytest.raises(Refusal, match="Ada leads it"):
        await arcade.stories.before_restart(FRIEND)
    await arcade.stories.stop_party(FRIEND)
    await arcade.stories.start(FRIEND, party=True)
    with pytest.raises(Refusal, match=r"change its world\. Bo leads it"):
        await arcade.stories.start(PLAYER, "cloak", party=True)
    assert (await arcade.stories.before_restart(FRIEND)).is_party


async def test_a_stopped_partys_button_says_how_to_resume(arcade):
    ticket = (await arcade.stories.start(PLAYER, party=True)).ticket
    await arcade.stories.stop_party(PLAYER)
    with pytest.raises(Refusal, match="party:True takes it up again"):
        await arcade.stories.command(PLAYER, "east", ticket)


async def test_joining_is_asked_of_solo_players_and_lasts_until_the_party_stops(arcade):
    await arcade.stories.command(FRIEND, "west")
    ticket = (await in_the_house(arcade, party=True)).ticket
    with pytest.raises(NotJoined):
        await arcade.stories.command(FRIEND, "undo")
    await arcade.stories.command(FRIEND, "up", ticket)  # the party's own button leaves no doubt
    assert (await arcade.stories.command(FRIEND, "down")).is_party
    assert (await arcade.stories.command(replace(FRIEND, id=9), "up")).is_party
    await arcade.stories.stop_party(PLAYER)
    with pytest.raises(Refusal, match="party is over"):
        await arcade.stories.join_party(FRIEND)
    await arcade.stories.start(PLAYER, party=True)
    with pytest.raises(NotJoined):
        await arcade.stories.command(FRIEND, "undo")


async def test_a_newcomer_has_no_game_to_peek_at_but_gets_a_preview(arcade):
    assert await arcade.stories.peek(PLAYER, Game.exits) is None
    assert "east" in await arcade.stories.preview(PLAYER, Game.exits)
    await arcade.stories.resume(PLAYER)
    assert "east" in await arcade.stories.peek(PLAYER, Game.exits)
