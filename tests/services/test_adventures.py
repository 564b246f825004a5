import asyncio
from dataclasses import replace
from unittest.mock import AsyncMock, Mock

import pytest

from engines.errors import Refusal
from services import worlds
from services.arcade import open_arcade
from services.caller import Caller
from storage.adventures import WorldKey
from tests.services.worlds import ATTIC, HALL, HOUSE, room, world_xml

PLAYER = Caller(1, "player", channel_id=10, guild_id=100)
FRIEND = replace(PLAYER, id=2)
BIGGER = world_xml(HALL, ATTIC, room("shed"))
NO_ATTIC = world_xml(room("hall"))


async def in_the_attic(arcade):
    await arcade.worlds.upload(PLAYER, "My House.xml", HOUSE)
    await arcade.adventures.start(PLAYER, "my-house")
    await arcade.adventures.command(PLAYER, "take lamp. up")


async def test_location_and_items_survive_a_restart(arcade, database_url):
    await arcade.adventures.command(PLAYER, "e. take chalice")
    async with open_arcade(database_url) as restarted:
        game = (await restarted.adventures.current(PLAYER)).game
    assert (game.room_name, [item.name for item in game.carried()]) == ("Dining Room", ["Golden Chalice"])


async def test_simultaneous_moves_all_count(arcade):
    await asyncio.gather(*(arcade.adventures.act(PLAYER, "go", "east") for _ in range(10)))
    assert (await arcade.adventures.current(PLAYER)).game.moves == 10


async def test_each_world_keeps_its_own_save(arcade):
    await in_the_attic(arcade)
    await arcade.adventures.start(PLAYER)
    assert (await arcade.adventures.act(PLAYER, "go", "north")).text.startswith("Great Hall")
    assert (await arcade.adventures.start(PLAYER, "My House")).text.startswith("Attic")
    assert (await arcade.adventures.start(PLAYER, "mansion")).text.startswith("Great Hall")


async def test_an_uploaded_world_is_parsed_again_after_a_restart(arcade, database_url):
    await in_the_attic(arcade)
    async with open_arcade(database_url) as restarted:
        scene = await restarted.adventures.act(replace(PLAYER, event_id=5), "go", "down")
    assert (scene.game.room_name, scene.game.moves, scene.notes) == ("Hall", 2, ())


async def test_a_save_is_carried_into_a_replacement_made_by_another_process(arcade, database_url):
    await in_the_attic(arcade)
    async with open_arcade(database_url) as other:
        await other.worlds.upload(PLAYER, "my house.xml", BIGGER)
    scene = await arcade.adventures.act(PLAYER, "drop", "lamp")
    assert scene.text == "Dropped"
    assert "carried over" in scene.notes[0]
    assert "shed" in scene.game.world.rooms
    await arcade.worlds.upload(PLAYER, "my house.xml", HOUSE)
    assert (await arcade.adventures.act(PLAYER, "take", "lamp")).text == "Taken"


@pytest.mark.parametrize(("change", "said"), [("replace", "does not fit"), ("remove", "no longer here")])
async def test_a_save_that_cannot_go_on_is_kept_for_the_worlds_return(arcade, change, said):
    await in_the_attic(arcade)
    if change == "replace":
        await arcade.worlds.upload(PLAYER, "my house.xml", NO_ATTIC)
    else:
        await arcade.worlds.remove(PLAYER, "my-house")
    scene = await arcade.adventures.act(PLAYER, "go", "north")
    assert said in scene.notes[0]
    assert scene.game.moves == 0
    await arcade.adventures.act(PLAYER, "go", "north")
    await arcade.worlds.upload(PLAYER, "my house.xml", HOUSE)
    game = (await arcade.adventures.start(PLAYER, "my-house")).game
    assert (game.room_name, len(game.carried())) == ("Attic", 1)


async def test_another_server_cannot_start_an_upload(arcade):
    await in_the_attic(arcade)
    with pytest.raises(Refusal, match="Choose from: mansion, cloak"):
        await arcade.adventures.start(replace(FRIEND, guild_id=200), "my-house")


async def test_a_party_shares_one_game_and_leaves_solo_saves_alone(arcade):
    await arcade.adventures.act(FRIEND, "go", "west")
    await arcade.adventures.start(PLAYER, party=True)
    await arcade.adventures.act(PLAYER, "go", "east")
    assert (await arcade.adventures.act(FRIEND, "take", "chalice")).text == "Taken"
    assert (await arcade.adventures.current(replace(FRIEND, channel_id=11))).game.room_name == "Drawing Room"
    await arcade.adventures.stop_party(FRIEND)
    assert (await arcade.adventures.current(FRIEND)).game.room_name == "Drawing Room"
    assert (await arcade.adventures.start(FRIEND, party=True)).game.room_name == "Dining Room"


async def test_only_its_starter_or_a_moderator_restarts_a_party(arcade):
    ticket = (await arcade.adventures.start(PLAYER, party=True)).ticket
    with pytest.raises(Refusal, match="Only the player who started"):
        await arcade.adventures.restart(FRIEND, ticket)
    assert (await arcade.adventures.restart(replace(FRIEND, moderator=True), ticket)).ticket != ticket


async def test_a_save_that_goes_back_an_edition_is_shown_before_it_is_played(arcade):
    await in_the_attic(arcade)
    await arcade.worlds.upload(PLAYER, "my house.xml", HOUSE.replace(b"lamp", b"torch"))
    ticket = (await arcade.adventures.act(PLAYER, "go", "down")).ticket
    await arcade.worlds.upload(PLAYER, "my house.xml", HOUSE)
    scene = await arcade.adventures.command(PLAYER, "go up", ticket)
    assert "earlier edition" in scene.notes[0]
    assert (scene.game.room_name, scene.game.moves) == ("Attic", 1)


async def test_a_party_stopped_while_its_world_is_parsed_stays_stopped(arcade, monkeypatch):
    await arcade.worlds.upload(PLAYER, "house.xml", HOUSE)
    await arcade.adventures.start(PLAYER, "house", party=True)
    await arcade.worlds.upload(PLAYER, "house.xml", BIGGER)
    consult = arcade.worlds.consult

    async def slow_consult(*args):
        monkeypatch.undo()
        await arcade.adventures.stop_party(FRIEND)
        return await consult(*args)

    monkeypatch.setattr(arcade.worlds, "consult", slow_consult)
    assert not (await arcade.adventures.current(PLAYER)).is_party


async def test_a_world_is_parsed_once_for_all_who_wait(arcade, monkeypatch):
    # With no wait for the database, all four ask before the first parse can end.
    monkeypatch.setattr(worlds.Uploads, "fetch", AsyncMock(return_value=("first", HOUSE)))
    monkeypatch.setattr(worlds, "read_world", Mock(wraps=worlds.read_world))
    await asyncio.gather(*(arcade.worlds.load(WorldKey(PLAYER.guild_id, "house")) for _ in range(4)))
    worlds.read_world.assert_called_once()


async def test_an_upload_that_hides_a_built_in_world_says_so(arcade):
    assert "hides the built-in cloak" in await arcade.worlds.upload(PLAYER, "Cloak.xml", HOUSE)
