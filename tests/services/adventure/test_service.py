import asyncio
from dataclasses import replace
from functools import partial

import pytest

from engines.adventure import Game, moves
from engines.adventure.interface import NewGame
from engines.adventure.moves import Typed
from engines.adventure.proposals import Deed
from engines.adventure.xml_world import XmlWorld
from engines.common.errors import Refusal
from loopback.model import until
from services.adventure import NotJoined, PartyMode, worlds
from services.arcade import open_arcade
from services.common.caller import Caller, Repeated
from storage.records.adventure import saves
from tests.services.adventure.worlds import HOUSE, room, world_xml
from tests.services.workers import jobs

PLAYER = Caller(1, "Ada", channel_id=10, guild_id=100)
FRIEND = Caller(2, "Bo", channel_id=10, guild_id=100)
STRANGER = Caller(3, "Cy", channel_id=20, guild_id=200)


async def in_the_house(arcade, caller=PLAYER, source=HOUSE, **options):
    await arcade.worlds.upload(caller, "house.xml", source)
    return await arcade.adventures.start(caller, "house", **options)


async def test_an_upload_is_never_parsed_in_the_bots_process(arcade, monkeypatch):
    monkeypatch.delattr(worlds, "load")
    await in_the_house(arcade)
    assert (await arcade.adventures.play(PLAYER, Typed("up"))).outline.room == "Attic"
    assert await arcade.adventures.peek(PLAYER, moves.exits) == ["down"]
    assert "Attic" in (await arcade.adventures.draw_map(PLAYER, await arcade.adventures.view(PLAYER))).caption


async def test_a_save_in_an_upload_is_parsed_only_by_a_worker(arcade, monkeypatch):
    await in_the_house(arcade)
    await arcade.adventures.play(PLAYER, Typed("take lamp"))
    monkeypatch.delattr(saves._Unparsed, "_parsed")
    assert (await arcade.adventures.play(PLAYER, Typed("up"))).saved.save.state["places"] == {
        "lamp": "@player"
    }
    assert await arcade.adventures.peek(PLAYER, moves.exits) == ["down"]
    monkeypatch.undo()
    assert (await arcade.adventures.active(PLAYER.id)).save.state["places"] == {"lamp": "@player"}


async def test_a_slow_move_holds_up_no_other_servers_saves(arcade, tmp_path):
    await in_the_house(arcade)
    await in_the_house(arcade, STRANGER)
    gate = tmp_path / "gate"
    slow = asyncio.create_task(arcade.adventures.play(PLAYER, partial(jobs.wait_at, gate)))
    await until(gate.exists)
    assert (await arcade.adventures.play(STRANGER, Typed("up"))).saved.save.moves == 1
    gate.rmdir()
    assert (await slow).text == "Through."


async def test_a_move_that_is_cut_short_changes_nothing(arcade):
    ticket = (await in_the_house(arcade)).ticket
    with pytest.raises(Refusal, match=r"cut short\. Nothing has changed"):
        await arcade.adventures.play(PLAYER, jobs.die, ticket)
    assert (await arcade.adventures.play(PLAYER, Typed("up"), ticket)).saved.save.moves == 1


async def test_a_move_overtaken_by_another_process_is_played_again_on_the_new_save(
    arcade, database_url, tmp_path
):
    await in_the_house(arcade)
    gate = tmp_path / "gate"
    slow = asyncio.create_task(arcade.adventures.play(PLAYER, partial(jobs.wait_once_then_go_up, gate)))
    await until(gate.exists)
    async with open_arcade(database_url) as other:
        other.worlds.workers._idle = arcade.worlds.workers._idle  # the two share this process's workers
        await other.adventures.play(PLAYER, Typed("take lamp"))
    gate.rmdir()
    save = (await slow).saved.save
    assert (save.location, save.state["places"]) == ("attic", {"lamp": "@player"})


async def test_in_an_upload_simultaneous_moves_all_count_and_repeats_count_once(arcade):
    ticket = (await in_the_house(arcade)).ticket
    presses = (arcade.adventures.play(PLAYER, Typed("up"), ticket) for _ in range(3))
    assert (
        sum(isinstance(one, Refusal) for one in await asyncio.gather(*presses, return_exceptions=True)) == 2
    )
    await asyncio.gather(
        *(arcade.adventures.play(replace(PLAYER, event_id=n), Typed("up")) for n in range(1, 13))
    )
    with pytest.raises(Repeated):
        await arcade.adventures.play(replace(PLAYER, event_id=1), Typed("up"))
    assert (await arcade.adventures.view(PLAYER)).saved.save.moves == 13


def test_a_reply_and_a_save_are_bounded(monkeypatch):
    world = Game.create(world_xml(room("hall", description="word " * 20_000))).world
    assert len(moves.apply_untrusted(XmlWorld(world), NewGame(0), moves.describe).text) == moves.MAX_REPLY + 1
    monkeypatch.setattr(moves, "MAX_SAVE_BYTES", 10)
    with pytest.raises(Refusal, match="more than a save can hold"):
        moves.apply_untrusted(XmlWorld(world), NewGame(0), moves.describe)


async def test_starting_with_no_world_named_resumes_the_current_one(arcade):
    assert (await arcade.adventures.start(PLAYER)).saved.world.name == "mansion"
    await arcade.adventures.start(PLAYER, "cloak")
    await arcade.adventures.play(PLAYER, Typed("west"))
    assert (await arcade.adventures.start(PLAYER)).outline.room == "Cloakroom"


@pytest.mark.parametrize(
    "played", [("mansion", "cloak"), ("cloak", "mansion", "cloak"), ("cloak", "mansion")]
)
async def test_a_stopped_party_resumes_its_last_world(arcade, played):
    for world in played:
        await arcade.adventures.start(PLAYER, world, party=PartyMode.FREE)
    await arcade.parties.ask_for(PLAYER, Deed.STOP)
    assert (await arcade.adventures.start(FRIEND, party=PartyMode.FREE)).saved.world.name == played[-1]


async def test_a_save_keeps_its_leader_whoever_takes_it_up_again(arcade):
    ticket = (await arcade.adventures.start(PLAYER, party=PartyMode.FREE)).ticket
    await arcade.parties.ask_for(PLAYER, Deed.STOP)
    await arcade.adventures.start(FRIEND, "cloak", party=PartyMode.FREE)
    await arcade.adventures.start(FRIEND, "mansion", party=PartyMode.FREE)
    with pytest.raises(Refusal, match="Ada leads it"):
        await arcade.adventures.restart(FRIEND, ticket)
    with pytest.raises(Refusal, match=r"change its world\. Ada leads it"):
        await arcade.adventures.start(FRIEND, "cloak", party=PartyMode.FREE)


async def test_a_stopped_partys_button_says_how_to_resume(arcade):
    ticket = (await arcade.adventures.start(PLAYER, party=PartyMode.FREE)).ticket
    await arcade.parties.ask_for(PLAYER, Deed.STOP)
    with pytest.raises(Refusal, match="party:True takes it up again"):
        await arcade.adventures.play(PLAYER, Typed("east"), ticket)


async def test_joining_is_asked_of_solo_players_and_lasts_until_the_party_stops(arcade):
    await arcade.adventures.play(FRIEND, Typed("west"))
    ticket = (await in_the_house(arcade, party=PartyMode.FREE)).ticket
    with pytest.raises(NotJoined):
        await arcade.parties.submit(FRIEND, Typed("undo"))
    await arcade.parties.submit(FRIEND, Typed("up"), ticket)  # the party's own button leaves no doubt
    assert (await arcade.parties.submit(FRIEND, Typed("down"))).view.is_party
    assert (await arcade.parties.submit(replace(FRIEND, id=9), Typed("up"))).view.is_party
    await arcade.parties.ask_for(PLAYER, Deed.STOP)
    with pytest.raises(Refusal, match="party is over"):
        await arcade.parties.join(FRIEND)
    await arcade.adventures.start(PLAYER, party=PartyMode.FREE)
    with pytest.raises(NotJoined):
        await arcade.parties.submit(FRIEND, Typed("undo"))


async def test_a_peek_begins_no_game(arcade):
    assert "east" in await arcade.adventures.peek(PLAYER, moves.exits)
    assert await arcade.adventures.active(PLAYER.id) is None
