import asyncio
from dataclasses import replace

import pytest

from engines.adventure.interface import Reach
from engines.adventure.moves import Typed, VerbMove
from engines.adventure.proposals import Deed
from engines.common.errors import Refusal
from services.adventure import PartyMode
from services.adventure.completion import names_among
from services.arcade import open_arcade
from services.common.caller import Caller
from services.common.uploads import edition_of
from tests.services.adventure.worlds import ATTIC, HALL, HOUSE, room, world_xml

PLAYER = Caller(1, "player", channel_id=10, guild_id=100)
FRIEND = replace(PLAYER, id=2)
BIGGER = world_xml(HALL, ATTIC, room("shed"))
NO_ATTIC = world_xml(room("hall"))


async def in_the_attic(arcade):
    await arcade.worlds.upload(PLAYER, "My House.xml", HOUSE)
    await arcade.adventures.start(PLAYER, "my-house")
    await arcade.adventures.play(PLAYER, Typed("take lamp. up"))


async def whereabouts(arcade):
    carried = await arcade.adventures.peek(PLAYER, names_among, Reach.CARRIED, "")
    return (await arcade.adventures.view(PLAYER)).outline.room, carried


async def test_location_and_items_survive_a_restart(arcade, database_url):
    await arcade.adventures.play(PLAYER, Typed("e. take chalice"))
    async with open_arcade(database_url) as restarted:
        assert await whereabouts(restarted) == ("Dining Room", ["Golden Chalice"])


async def test_simultaneous_moves_all_count(arcade):
    await asyncio.gather(*(arcade.adventures.play(PLAYER, VerbMove("go", "east")) for _ in range(10)))
    assert (await arcade.adventures.view(PLAYER)).saved.save.moves == 10


async def test_each_world_keeps_its_own_save(arcade):
    await in_the_attic(arcade)
    await arcade.adventures.start(PLAYER, "mansion")
    assert str((await arcade.adventures.play(PLAYER, VerbMove("go", "north"))).text).startswith("Great Hall")
    assert str((await arcade.adventures.start(PLAYER, "My House")).text).startswith("Attic")
    assert str((await arcade.adventures.start(PLAYER, "mansion")).text).startswith("Great Hall")


async def test_an_uploaded_world_is_parsed_again_after_a_restart(arcade, database_url):
    await in_the_attic(arcade)
    async with open_arcade(database_url) as restarted:
        scene = await restarted.adventures.play(replace(PLAYER, event_id=5), VerbMove("go", "down"))
    assert (scene.outline.room, scene.saved.save.moves, scene.notes) == ("Hall", 2, ())


async def test_a_save_is_carried_into_a_replacement_made_by_another_process(arcade, database_url):
    await in_the_attic(arcade)
    async with open_arcade(database_url) as other:
        await other.worlds.upload(PLAYER, "my house.xml", BIGGER)
    scene = await arcade.adventures.play(PLAYER, VerbMove("drop", "lamp"))
    assert scene.text == "Dropped"
    assert "carried over" in scene.notes[0]
    assert scene.saved.edition == edition_of(BIGGER)
    await arcade.worlds.upload(PLAYER, "my house.xml", HOUSE)
    assert (await arcade.adventures.play(PLAYER, VerbMove("take", "lamp"))).text == "Taken"


@pytest.mark.parametrize(("change", "said"), [("replace", "does not fit"), ("remove", "no longer here")])
async def test_a_save_that_cannot_go_on_is_kept_for_the_worlds_return(arcade, change, said):
    await in_the_attic(arcade)
    if change == "replace":
        await arcade.worlds.upload(PLAYER, "my house.xml", NO_ATTIC)
    else:
        await arcade.worlds.remove(PLAYER, "my-house")
    scene = await arcade.adventures.play(PLAYER, VerbMove("go", "north"))
    assert said in scene.notes[0]
    assert scene.saved.save.moves == 0
    await arcade.adventures.play(PLAYER, VerbMove("go", "north"))
    await arcade.worlds.upload(PLAYER, "my house.xml", HOUSE)
    await arcade.adventures.start(PLAYER, "my-house")
    assert await whereabouts(arcade) == ("Attic", ["lamp"])


async def test_another_server_cannot_start_an_upload(arcade):
    await in_the_attic(arcade)
    with pytest.raises(Refusal, match="Choose from: mansion, cloak"):
        await arcade.adventures.start(replace(FRIEND, guild_id=200), "my-house")


async def test_a_party_shares_one_game_and_leaves_solo_saves_alone(arcade):
    await arcade.adventures.play(FRIEND, VerbMove("go", "west"))
    await arcade.adventures.start(PLAYER, party=PartyMode.FREE)
    await arcade.parties.submit(PLAYER, VerbMove("go", "east"))
    await arcade.parties.join(FRIEND)
    assert (await arcade.parties.submit(FRIEND, VerbMove("take", "chalice"))).view.text == "Taken"
    assert (await arcade.adventures.view(replace(FRIEND, channel_id=11))).outline.room == "Drawing Room"
    await arcade.parties.ask_for(PLAYER, Deed.STOP)
    assert (await arcade.adventures.view(FRIEND)).outline.room == "Drawing Room"
    assert (await arcade.adventures.start(FRIEND, party=PartyMode.FREE)).outline.room == "Dining Room"


async def test_only_its_starter_or_a_moderator_restarts_a_party(arcade):
    ticket = (await arcade.adventures.start(PLAYER, party=PartyMode.FREE)).ticket
    with pytest.raises(Refusal, match="Only the party's leader"):
        await arcade.adventures.restart(FRIEND, ticket)
    assert (await arcade.adventures.restart(replace(FRIEND, moderator=True), ticket)).ticket != ticket


async def test_a_save_that_goes_back_an_edition_is_shown_before_it_is_played(arcade):
    await in_the_attic(arcade)
    await arcade.worlds.upload(PLAYER, "my house.xml", HOUSE.replace(b"lamp", b"torch"))
    ticket = (await arcade.adventures.play(PLAYER, VerbMove("go", "down"))).ticket
    await arcade.worlds.upload(PLAYER, "my house.xml", HOUSE)
    scene = await arcade.adventures.play(PLAYER, Typed("go up"), ticket)
    assert "earlier edition" in scene.notes[0]
    assert (scene.outline.room, scene.saved.save.moves) == ("Attic", 1)


async def test_a_party_stopped_while_its_world_is_parsed_stays_stopped(arcade, monkeypatch):
    await arcade.worlds.upload(PLAYER, "house.xml", HOUSE)
    await arcade.adventures.start(PLAYER, "house", party=PartyMode.FREE)
    await arcade.worlds.upload(PLAYER, "house.xml", BIGGER)
    consult = arcade.worlds.consult

    async def slow_consult(*args):
        monkeypatch.undo()
        await arcade.parties.ask_for(PLAYER, Deed.STOP)
        return await consult(*args)

    monkeypatch.setattr(arcade.worlds, "consult", slow_consult)
    assert not (await arcade.adventures.view(PLAYER)).is_party


async def test_an_upload_that_hides_a_built_in_world_says_so(arcade):
    assert "hides the built-in cloak" in await arcade.worlds.upload(PLAYER, "Cloak.xml", HOUSE)
