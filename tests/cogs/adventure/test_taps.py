"""The adventure by its controls alone."""

import re
from unittest.mock import patch

import pytest

from cogs.adventure.paging import PAGE_LINES, pages_of
from cogs.kit import gate
from engines.adventure import BUNDLED_WORLDS, Action, Game, bundled_world
from tests.cogs.adventure.tapping import follow_taps, open_world_list, options_of, read_all, tap, to_the_room
from tests.cogs.adventure.test_commands import play_uploaded
from tests.cogs.discord_server import answer_to, components_of, labels_of, text_of
from tests.cogs.phone import lines_of
from tests.engines.adventure.taps.tapping import one_at_a_time, taps_for
from tests.engines.adventure.worlds import test_mansion, test_thunder
from tests.services.adventure.worlds import HOUSE, room, world_xml
from tests.services.playing import CLOAK_WIN

TALLEST_CARD = 36
INN = world_xml(
    '<journal><goal done="ask-room">Find a bed.</goal>'
    '<clue if="ask-room">Room nine is free.</clue></journal>',
    room(
        "hall",
        '<item name="host" person="yes"><topic id="ask-room" name="A room?"><say>"Nine."</say></topic>'
        '<topic id="ask-ale" name="Any ale?"><say>"None."</say></topic></item>',
    ),
)


def walkthrough(name):
    """The lines that win a world when they are typed."""
    if name != "thunder":
        return {"cloak": CLOAK_WIN.split(". "), "mansion": test_mansion.WALKTHROUGH}[name]
    game = Game(bundled_world(name))
    with patch.object(game, "process_command", wraps=game.process_command) as typed:
        for place, steps in test_thunder.TO_THE_VERDICT:
            test_thunder.play(game, place, steps)
        test_thunder.play(game, "square", "talk to maybelle; Let her go; Slip the rope")
    return [call.args[0] for call in typed.call_args_list]


async def play_by_taps(server, card, game, action):
    if action.verb == "go" and action.direction in game.exits():
        await to_the_room(server, card)
        await server.click(card, action.direction.title())
    elif action == Action("look"):
        await to_the_room(server, card)
        await server.click(card, "Look")
    elif action != Action("inventory"):
        await follow_taps(server, card, *taps_for(game, action))
    game.play(action)


@pytest.mark.parametrize("name", BUNDLED_WORLDS)
async def test_each_bundled_world_is_won_with_full_points_by_controls_alone(server, monkeypatch, name):
    monkeypatch.setattr(gate.Pace, "allows", lambda *_: True)
    shelf = await open_world_list(server)
    card = answer_to(await server.player.click(shelf, custom_id=f"story-start:{name}"))
    game = Game(bundled_world(name))  # played alongside, to know which taps a typed line stands for
    for line in walkthrough(name):
        for action in one_at_a_time(game, line):
            await play_by_taps(server, card, game, action)
            assert len(lines_of(card.components)) <= TALLEST_CARD, text_of(card)
            assert len(components_of(card)) <= 40
    full = f"{game.world.max_score}/{game.world.max_score} points"
    assert full in text_of(card)
    assert "You have won" in "".join(await read_all(server, card))
    assert f"🏆 Won · {full}" in text_of(await server.click(card, "Stories"))


async def test_the_room_and_its_exits_head_every_card(server):
    card = answer_to(await server.slash("go", direction="east"))
    for label in ("Golden Chalice", "Examine", "Take", "More…", "Inventory"):
        await tap(server, card, label)
        assert re.match(r"\*\*Dining Room\*\* · \d+/\d+ points\n-# Exits: .*west", text_of(card))


async def test_the_form_plays_any_command_in_place_even_after_a_restart(server):
    card = answer_to(await server.slash("look"))
    opened = await server.click(card, "Type…")
    await server.restart()
    await server.submit(opened, "go east then take the chalice")
    assert "Dining Room" in text_of(card)
    assert "🎒 Golden Chalice" in labels_of(card)
    assert "over?" in text_of(await server.submit(await server.click(card, "Type…"), "restart"))


async def test_go_to_walks_to_a_room_that_was_seen(server):
    assert "Go to…" not in labels_of(await server.slash("look"))
    card = answer_to(await server.slash("do", command="e. w. w"))
    await tap(server, card, "Go to…")
    assert [option.label for _, option in options_of(card)] == ["Foyer", "Dining Room"]
    await tap(server, card, "Dining Room")
    assert text_of(card).startswith("**Dining Room**")


async def test_a_conversation_is_buttons_and_fills_the_journal(server):
    card = answer_to(await play_uploaded(server, INN))
    for label in ("Host", "Talk"):
        await tap(server, card, label)
    assert labels_of(card) == ["A room?", "Any ale?", "Done talking", "Type…"]
    await tap(server, card, "A room?")
    assert '"Nine."' in text_of(card)
    assert "**Host**" in text_of(card)
    for label in ("Done talking", "Hint", "More…", "Map", "Journal"):
        await tap(server, card, label)
    assert "✅ Find a bed." in text_of(card)
    await tap(server, card, "Clues")
    assert "Room nine is free." in text_of(card)


async def test_a_menu_keeps_the_text_that_was_being_read(server):
    await server.slash("go", direction="east")
    read = text_of(card := answer_to(await server.slash("do", command="x table"))).splitlines()[-1]
    await tap(server, card, "Silver spoon")
    assert read in text_of(card)
    assert "Take" in labels_of(card)


async def test_a_hint_offers_another_and_names_the_taps(server):
    await server.slash("adventure start", world="cloak")
    card = answer_to(await server.slash("go", direction="west"))
    for label in ("Hint", "Another hint"):
        await server.click(card, label)
    assert "By taps: Brass hook › Use item… › Velvet cloak" in text_of(card)
    assert "Hint" in labels_of(card)


async def test_a_first_move_comes_after_the_opening_and_cloak_needs_no_second_page(server):
    first = text_of(await server.slash("go", direction="north"))
    assert first.index("The sea fog") < first.index("A chandelier burns")
    assert len(await read_all(server, await server.slash("adventure start", world="cloak"))) == 1
    await server.slash("do", command="w. hang cloak on hook. e. s")
    [ending] = await read_all(server, await server.slash("do", command="read message"))
    assert "You have won" in ending


async def test_a_parsers_error_stands_under_nobodys_name(server):
    await server.slash("go", direction="north")
    assert "**Lady Vane**" in text_of(await server.slash("do", command="talk to lady"))
    assert "**Lady Vane**" not in text_of(await server.slash("do", command="frobnicate"))


async def test_the_shelf_shows_each_storys_length_and_the_players_progress(server):
    await play_uploaded(server, HOUSE)
    await server.slash("adventure start", world="cloak")
    await server.slash("do", command="w. hang cloak on hook")
    page = await open_world_list(server)
    assert all(bundled_world(name).title in text_of(page) for name in BUNDLED_WORLDS)
    assert re.search(r"3 rooms.*\n-# 1/2 points", text_of(page))
    assert "Not begun" in text_of(page)
    assert len(lines_of(page.components)) <= 30
    assert "Hall" in text_of(await tap(server, page, "Test"))


@pytest.mark.parametrize("text", ["A few words. " * 90, "x" * 3000, "line\n" * 70, 'He said "no."\n\n' * 30])
def test_pages_fit_and_lose_nothing(text):
    pages = pages_of(text)
    assert "".join("".join(pages).split()) == "".join(text.split())
    *heights, last = (len(lines_of([{"type": 10, "content": page}])) for page in pages)
    assert max(heights) <= PAGE_LINES
    assert last <= PAGE_LINES + 3


def test_a_page_neither_ends_on_a_heading_nor_holds_a_last_line_alone():
    opening, scene = (
        "A few words. " * 44,
        "Depot\n" + "A longer sentence, which runs on to a second line. " * 4,
    )
    assert pages_of(f"{opening}\n\n{scene}")[1].startswith("Depot\n")
    assert pages_of("line\n" * (2 * PAGE_LINES) + "The end")[-1].endswith("line\nThe end")


async def test_only_a_thing_that_invites_more_keeps_its_menu_after_it_is_examined(server):
    card = answer_to(await server.slash("adventure start", world="thunder"))
    for label in ("Sign", "Examine"):
        await tap(server, card, label)
    assert "North" in labels_of(card)
    for label in ("Rain gauge", "Examine"):
        await tap(server, card, label)
    assert "Take" in labels_of(card)


async def test_a_walk_names_its_room_once_and_leaves_no_gap_for_the_exits(server):
    chime = '<after verb="go"><say>A bell rings.</say></after>'
    rooms = [
        room("hall", '<exit direction="east" to="yard"/>', chime, description="Bare."),
        room("yard", '<exit direction="east" to="shed"/><exit direction="west" to="hall"/>'),
        room("shed", '<exit direction="west" to="yard"/>'),
    ]
    await play_uploaded(server, world_xml(*rooms))
    await server.slash("do", command="e. e")
    walked = await server.slash("do", command="go to hall")
    assert text_of(walked).endswith("(by way of Yard)\nBare.\n\nA bell rings.")


async def test_an_achievement_is_announced_on_one_page_of_a_long_ending(server, monkeypatch):
    monkeypatch.setattr(gate.Pace, "allows", lambda *_: True)
    await server.slash("adventure start", world="thunder")
    for line in walkthrough("thunder"):
        ending = await server.slash("do", command=line)
    assert ["Rainmaker" in page for page in await read_all(server, ending)] == [True, False]


async def test_a_solo_player_is_asked_once_before_moving_in_a_party(server):
    await server.slash("go", direction="west")
    await server.slash("adventure start", party=True, by=server.rival)
    await server.slash("go", direction="east", by=server.rival)
    refused = await server.slash("do", command="undo")
    assert refused.ephemeral
    await server.click(refused, "Cancel")
    assert "Dining Room" in text_of(await server.slash("look", by=server.rival))
    moved = await server.click(await server.slash("go", direction="west"), "Join and play it")
    assert not moved.ephemeral
    assert text_of(moved).startswith("**Foyer**")
    assert "Great Hall" in text_of(await server.slash("go", direction="north"))
