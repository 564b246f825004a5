"""A careless tap, a restart of the bot or a phone's habits cost no part of a story."""

import pytest

from cogs.kit import locales
from services.common.caller import Caller
from services.i18n import catalogue_for
from tests.cogs.adventure.tapping import open_world_list, options_of, read_all, tap
from tests.cogs.adventure.test_commands import play_uploaded
from tests.cogs.discord_server import answer_to, components_of, labels_of, text_of
from tests.services.adventure.worlds import ATTIC, HALL, HOUSE, item, room, world_xml
from tests.services.playing import CLOAK_WIN

PROSE = " ".join(f"word{number}" for number in range(200))


async def win_cloak(server):
    await server.slash("adventure start", world="cloak")
    return answer_to(await server.slash("do", command=CLOAK_WIN))


async def test_play_again_asks_first_and_the_win_outlives_it(server):
    ending = await win_cloak(server)
    await server.click(await server.click(ending, "Play again"), "Cancel")
    assert "You have won" in (await read_all(server, ending))[-1]
    question = await server.click(ending, "Play again")
    assert "Start Cloak of Darkness over? You keep your win" in text_of(question)
    assert "0/2 points" in text_of(await server.click(question, "Yes, restart"))
    assert "🏆 Won · 0/2 points" in text_of(await open_world_list(server))


async def test_an_endings_pages_outlive_a_restart(server):
    ending = await win_cloak(server)
    await server.restart()
    pages = await read_all(server, ending)
    assert len(pages) > 1
    assert "You have won" in pages[-1]
    assert "no longer have" not in "".join(pages)


async def test_a_reply_can_be_read_to_its_end_after_the_story_has_moved_on(server):
    long_hall = world_xml(room("hall", description=PROSE, up="attic"), room("attic"))
    card = answer_to(await play_uploaded(server, long_hall))
    await server.slash("go", direction="up")
    assert "word199\n-# The story has moved on" in (await read_all(server, card))[-1]
    assert labels_of(card) == ["Previous"]


async def test_a_reply_that_is_no_longer_kept_says_so_and_shows_the_ending(server, monkeypatch):
    ending = await win_cloak(server)
    monkeypatch.setattr("services.retention.LONG_REPLY_DAYS", -1)
    await server.arcade.tidy()
    last = (await read_all(server, ending))[-1]
    assert "no longer have the rest" in last
    assert "You have won" in last


async def test_the_form_has_a_new_id_at_each_opening(server):
    card = await server.slash("look")
    first, second = [await server.click(card, "Type…") for _ in range(2)]
    assert first.modal["custom_id"] != second.modal["custom_id"]
    assert len(first.modal["custom_id"]) <= 100
    assert "Great Hall" in text_of(await server.submit(second, "north"))


def edits_of(server, card):
    events = server.env.backend.transcript
    return sum(name == "MESSAGE_UPDATE" and int(event["id"]) == card.id for _, name, event in events)


async def test_a_partys_shared_menu_is_redrawn_after_a_pick(server):
    await server.slash(
        "world upload",
        by=server.manager,
        file=("attic.xml", world_xml(room("hall", *(item(f"box-{n}", f"box {n}") for n in range(9))))),
    )
    shared = answer_to(await server.slash("adventure start", world="attic", party=True))
    before = components_of(shared)
    await tap(server, shared, "Box 8", by=server.rival)
    assert edits_of(server, shared) == 1
    assert [part.get("custom_id") for part in components_of(shared)] == [p.get("custom_id") for p in before]


async def test_a_private_menu_is_redrawn_when_its_pick_moves_the_party(server):
    shared = answer_to(await server.slash("adventure start", party=True))
    menu = answer_to(await server.click(await server.slash("go", direction="east"), "Go to…"))
    await tap(server, menu, "Foyer")
    assert text_of(menu).startswith("**Foyer**")
    assert text_of(shared).startswith("**Foyer**")


async def test_the_shelf_is_redrawn_after_a_pick(server):
    await server.slash("world upload", by=server.manager, file=("house.xml", HOUSE))
    shelf = await open_world_list(server)
    [(_, house)] = options_of(shelf)
    picked = await tap(server, shelf, house.label)
    assert picked.response.id == shelf.id
    assert text_of(picked).startswith("**Hall**")


async def test_a_world_is_offered_and_started_by_its_title(server):
    offered = await server.player.autocomplete(server.channel, "adventure start", "world", "dark")
    assert [(choice["name"], choice["value"]) for choice in offered] == [("Cloak of Darkness", "cloak")]
    assert "0/2 points" in text_of(await server.slash("adventure start", world="cloak of darkness"))
    assert "Win the story “Cloak of Darkness”." in text_of(await win_cloak(server))


async def test_an_upload_is_offered_by_its_title(server):
    uploader = Caller(1, "uploader", 1, server.guild.id)
    await server.arcade.worlds.upload(uploader, "house.xml", world_xml(HALL, ATTIC, title="Our Old House"))
    offered = await server.player.autocomplete(server.channel, "adventure start", "world", "our old")
    assert [(choice["name"], choice["value"]) for choice in offered] == [("Our Old House", "house")]


@pytest.mark.parametrize(
    ("locale", "lines"),
    [
        ("de", ["Tipp 1 von", "Du hast dabei: „", "Rückgängig gemacht.", "Du hast gewonnen"]),
        ("fr", ["Indice 1 sur", "Tu as sur toi «", "Coup annulé.", "Tu as gagné"]),
    ],
)
async def test_the_bots_own_lines_follow_the_player_on_every_page(server, monkeypatch, locale, lines):
    monkeypatch.setattr(locales, "of_player", lambda _: catalogue_for(locale))
    await server.slash("adventure start", world="cloak")
    for command, line in zip(["hint", "inventory", "w. undo", CLOAK_WIN], lines, strict=True):
        card = answer_to(await server.slash("do", command=command))
        while line not in text_of(card):
            [onward] = [label for label in labels_of(card) if "/" in label]
            await server.click(card, onward)
        assert "Exits" not in text_of(card)
