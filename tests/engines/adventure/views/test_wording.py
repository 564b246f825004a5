"""All that an adventure says is translated, but for its world's own text and the parser's words."""

import re

from engines.adventure import Game
from engines.adventure.editions import carry_over
from engines.adventure.model.common_verbs import COMMON_VERBS
from engines.adventure.taps.menus import follow, root_menu
from engines.adventure.taps.tree import THINGS, Menu
from tests.languages import unmarked
from tests.services.adventure.worlds import HOUSE, room, world_xml

HALL = world_xml(
    room(
        "hall",
        '<item name="lamp"/><item name="box" container="yes"/><item name="host" person="yes"/>',
        '<item name="red key"/><item name="blue key"/>',
        '<after verb="use" noun="lamp" second="box"><say>Bare.</say></after>',
        up="attic",
    ),
    room("attic", down="hall"),
)
OWN_WORDS = {"hall", "attic", "bare", "test", "lamp", "box", "host", "red", "blue", "key"}
LINES = (
    "look, score, hint, help, journal, undo, again, i, x me, take all, i, drop all, drop all, take lamp, "
    "undo, put lamp in box, x box, take key, red, take lmap, take moon, xyzzy, frobnicate, north, up, "
    "go to hall, take, give lamp to host, talk to host, wait, about, oops, map then look, exits, leave"
)
VERBS = "take drop open close lock unlock wear light read search use eat push enter find"


def english_in(text):
    return {word.lower() for word in unmarked(text)} - OWN_WORDS


def test_no_reply_escapes_translation():
    game = Game.create(HALL)
    common = [re.split("[/ ,]", verb[0])[0] for verb in COMMON_VERBS.values()]
    verbs = [*VERBS.split(), *common]
    lines = [*LINES.split(", "), *(f"{verb} {noun}" for verb in verbs for noun in ("lamp", "host", ""))]
    assert {line: left for line in lines if (left := english_in(game.process_command(line)))} == {}


def test_no_menus_title_escapes_translation():
    game = Game.create(HALL)
    game.process_command("take lamp")
    menus = [follow(game, (THINGS, thing.key)) for thing in root_menu(game, THINGS).listed]
    deeper = [follow(game, (*m.path, choice.key)) for m in menus for choice in (*m.likely, *m.listed)]
    titles = [menu.title for menu in (*menus, *deeper) if isinstance(menu, Menu)]
    assert len(titles) > len(menus)
    assert [title for title in titles if english_in(title)] == []


def test_the_notes_on_a_changed_world_are_translated():
    game = Game.create(HOUSE)
    game.process_command("take lamp. up")
    for rooms in ([room("hall")], [room("hall"), room("attic")]):
        _, [note] = carry_over(Game.create(world_xml(*rooms)).world, game.save())
        assert english_in(note) == set()
