import pytest

from tests.cogs.adventure.tapping import read_all, tap
from tests.cogs.discord_server import answer_to, controls_of, labels_of, markdown_of, text_of
from tests.services.adventure.worlds import item, room, world_xml


async def play_uploaded(server, xml):
    await server.slash("world upload", by=server.manager, file=("test.xml", xml))
    return await server.slash("adventure start", world="test")


async def test_the_commands_give_their_exact_replies_in_private(server):
    for command, options, reply in [
        ("go", {"direction": "north"}, "**Great Hall**"),
        ("inventory", {}, "You're carrying nothing"),
        ("go", {"direction": "south"}, "**Foyer**"),
        ("take", {"item": "xylophone"}, "You can't see any such thing"),
        ("go", {"direction": "east"}, "**Dining Room**"),
        ("go", {"direction": "up"}, "You can't go that way"),
        ("take", {"item": "chalice"}, "Taken"),
        ("take", {"item": "chalice"}, "You're already carrying that"),
        ("inventory", {}, "You're carrying a Golden Chalice"),
        ("drop", {"item": "golden chalice"}, "Dropped"),
        ("do", {"command": "frobnicate"}, "That's not a verb I recognize"),
    ]:
        answer = await server.slash(command, **options)
        lines = text_of(answer).split("\n")
        assert lines[0].startswith(reply) if reply.startswith("**") else lines[2] == reply
        assert answer.ephemeral
        assert labels_of(answer)
    assert " points, in 4 moves" in text_of(await server.slash("score"))


async def test_buttons_and_menus_change_the_card_in_place_and_outlive_a_restart(server):
    card = answer_to(await server.slash("look"))
    await server.restart()
    await server.click(card, "East")
    assert "Dining Room" in text_of(card)
    await tap(server, card, "Golden Chalice")
    await server.restart()
    await tap(server, card, "Take")
    assert "\nTaken" in text_of(card)
    assert "🎒 Golden Chalice" in labels_of(card)


async def test_a_button_works_once(server):
    card = answer_to(await server.slash("look"))
    north = next(
        control.custom_id for control in controls_of(card) if getattr(control, "label", "") == "North"
    )
    await server.click(card, "North")
    again = await server.replay_click(card, north)
    assert again.ephemeral
    assert "moved on" in text_of(again)
    assert "in 1 move" in text_of(await server.slash("score"))


async def test_a_command_that_changes_nothing_leaves_the_buttons_working(server):
    card = answer_to(await server.slash("go", direction="east"))
    await server.slash("score")
    await server.click(card, "West")
    assert "Foyer" in text_of(card)


async def test_options_complete_from_what_is_in_reach(server):
    async def offered(command, option, typed):
        return [c["value"] for c in await server.player.autocomplete(server.channel, command, option, typed)]

    assert await offered("go", "direction", "no") == ["north"]
    assert await offered("take", "item", "chal") == []
    await server.slash("go", direction="east")
    assert await offered("take", "item", "chal") == ["Golden Chalice"]
    assert await offered("do", "command", "examine chal") == ["examine chal", "examine Golden Chalice"]
    await server.slash("take", item="chalice")
    assert await offered("drop", "item", "") == ["Golden Chalice"]


@pytest.mark.parametrize(("answer", "room_after"), [("Yes, restart", "Foyer"), ("Cancel", "Great Hall")])
async def test_restart_asks_first(server, answer, room_after):
    await server.slash("go", direction="north")
    await server.click(await server.slash("adventure restart"), answer)
    assert text_of(await server.slash("look")).startswith(f"**{room_after}**")


async def test_help_covers_all_three_games_and_gives_the_rooms_hint(server, arcade):
    await server.slash("look")
    hub = await server.slash("help")
    assert {"Battle", "Race", "Adventure"} <= set(labels_of(hub))
    assert "/inventory" in text_of(hub)
    assert "Hint" in text_of(hub)


async def test_the_map_is_a_picture(server):
    for answer in (await server.slash("map"), await server.slash("do", command="Map.")):
        assert (await answer.response.attachments[0].read()).startswith(b"\x89PNG")


async def test_a_party_is_public_and_anyone_may_press(server):
    card = await server.slash("adventure start", world="mansion", party=True)
    moved = await server.click(card, "North", by=server.rival)
    assert not card.ephemeral
    assert not moved.ephemeral
    assert "**rival**: go north" in text_of(moved)
    assert "Great Hall" in text_of(await server.slash("look"))


async def test_a_long_room_is_paged_and_never_silently_cut(server):
    prose = " ".join(f"word{number}" for number in range(400))
    pages = await read_all(server, await play_uploaded(server, world_xml(room("hall", description=prose))))
    assert len(pages) == 5
    assert " ".join(page.split("\n", 2)[2] for page in pages).split() == prose.split()


async def test_two_hundred_carried_items_can_all_be_read_and_dropped(server):
    things = [item(f"pebble-{n}", f"pebble {n}") for n in range(200)]
    await play_uploaded(server, world_xml(room("hall", *things)))
    await server.slash("take", item="all")
    answer = await server.slash("inventory")
    assert "pebble 199" in (await read_all(server, answer))[-1]
    await tap(server, answer, "Pebble 199")
    await tap(server, answer, "Drop")
    assert "Dropped" in text_of(answer)


async def test_an_authors_text_stays_text(server):
    hostile = "@everyone &lt;@&amp;1&gt; [a](http://b) ``` # big"
    answer = await play_uploaded(server, world_xml(room("hall", description=hostile)))
    shown = markdown_of(answer)
    assert "@\u200beveryone \\<@\u200b&1> \\[a\\](http:\u200b//b) \\`\\`\\`" in shown


@pytest.mark.parametrize("command", ["look", "map", "adventure restart"])
async def test_whatever_comes_next_says_that_a_world_was_removed(server, command):
    await play_uploaded(server, world_xml(room("hall")))
    await server.slash("world remove", by=server.manager, name="test")
    assert "no longer here" in text_of(await server.slash(command))


async def test_a_cancelled_restart_leaves_the_party_undisturbed(server):
    card = await server.slash("adventure start", party=True)
    question = answer_to(await server.slash("adventure restart"))
    await server.click(question, "Cancel")
    assert (text_of(question), labels_of(question)) == ("Nothing was changed.", [])
    assert "Great Hall" in text_of(await server.click(card, "North", by=server.rival))


async def test_a_worlds_own_map_is_not_hidden_by_the_drawn_one(server):
    await play_uploaded(
        server, world_xml(room("hall", item("map", "treasure map"), up="attic"), room("attic"))
    )
    assert "nothing special about the treasure map" in text_of(
        await server.slash("do", command="look at map")
    )
    assert "You can't open the treasure map" in text_of(await server.slash("do", command="open map"))
    assert "You are here: Hall" in text_of(await server.slash("do", command="Map."))
    await server.slash("go", direction="up")
    assert "You are here: Attic" in text_of(await server.slash("do", command="look at map"))
