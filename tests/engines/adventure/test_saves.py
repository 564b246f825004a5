import copy
import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engines.adventure import Game, Save, carry_over, load_world
from engines.common.errors import Refusal
from tests.engines.adventure.playing import HOUSE, HOUSE_XML, Session, room_of

MENU = "take all|drop all|open box|put all in box|don hat|light lamp|take key|iron|n|s|e|w|d|u|ring bell|hint"
COMMANDS = st.sampled_from(MENU.split("|"))


def edition(old, new):
    assert old in HOUSE_XML
    return load_world(HOUSE_XML.replace(old, new))


def test_a_save_in_the_first_format_plays_on():
    state = {
        "v": 1,
        "places": {"lamp": "@player"},
        "facts": {"lit:lamp": 1, "flag:rung": 1},
        "seen": ["hall", "cellar"],
        "it": ["lamp"],
        "again": {"verb": "examine", "nouns": [["bone"]]},
        "question": {"verb": "take", "nouns": [[]]},
        "undo": [{"room": "hall", "moves": 0, "seen": 1}],
    }
    save = Save("cellar", 1, 0, None, state)
    assert Game(HOUSE, save).save() == save
    assert Game(HOUSE, save).process_command("bone") == "Taken"
    assert Game(HOUSE, save).process_command("g") == "You see nothing special about the bone."
    assert "It echoes." in Game(HOUSE, save).process_command("undo")


def test_a_save_holds_no_prose_and_nothing_typed():
    play = Session(HOUSE, "e", "ask crow about my secret bell", "say my secret", "go secret", "take secret")
    assert "secret" not in json.dumps(play.save.state)
    assert "Crow" not in json.dumps(Session(HOUSE, "e", "x crow").save.state)


@given(st.lists(COMMANDS, max_size=15), COMMANDS | st.just("undo"))
def test_a_save_is_never_changed_and_always_fits_its_own_world(commands, last):
    game = Game(HOUSE, Session(HOUSE, *commands).save)
    given_save = game.save()
    untouched = copy.deepcopy(given_save)
    game.process_command(last)
    Game(HOUSE, given_save).process_command(last)
    assert given_save == untouched
    assert carry_over(HOUSE, given_save) == (untouched, [])


@given(st.lists(COMMANDS, max_size=10))
def test_undo_retraces_every_step(commands):
    def story(game):
        return game.key(), game.moves, game.score, game.describe(), game.seen_rooms()

    play = Session(HOUSE)
    history = [story(play.game)]
    for command in commands:
        play(command)
        if story(play.game) != history[-1]:
            history.append(story(play.game))
    for earlier in reversed(history[:-1]):
        play("undo")
        assert story(play.game) == earlier
    assert play("undo") == "There is nothing more to undo."


def test_undo_keeps_ten_steps():
    assert Session(HOUSE, *["w"] * 15, *["undo"] * 15).save.moves == 5


def test_a_save_survives_new_prose_with_its_history():
    save = Session(HOUSE, "take all", "e").save
    assert carry_over(edition("A bare hall.", "A grand hall."), save) == (save, [])


def test_a_save_does_not_fit_without_its_room():
    world, save = edition('"garden"', '"yard"'), Session(HOUSE, "e").save
    assert carry_over(world, save) == (None, ["The room where you stood is no longer in this world."])
    with pytest.raises(Refusal, match="another edition"):
        Game(world, save)


def test_what_is_gone_is_dropped_and_said():
    world = edition('id="lamp"', 'id="torch"')
    save, notes = carry_over(world, Session(HOUSE, "take lamp and hat", "light lamp").save)
    assert notes == ["You were carrying things that are no longer in this world: lamp."]
    assert Game(world, save).process_command("i") == "You're carrying a hat"
    assert Game(world, save).process_command("undo") == "There is nothing more to undo."


def test_an_item_left_in_a_room_that_is_gone_comes_back():
    world = edition('"garden"', '"yard"')
    save, notes = carry_over(world, Session(HOUSE, "take hat. e. drop hat. w").save)
    assert [item.id for item in Game(world, save).carried()] == ["hat"]
    assert "the hat" in notes[0]


def test_undo_cannot_lead_into_a_room_that_is_gone():
    world = edition('"garden"', '"yard"')
    save, _ = carry_over(world, Session(HOUSE, "e. w").save)
    assert Game(world, save).process_command("undo") == "There is nothing more to undo."


def test_the_score_is_counted_afresh():
    save, notes = carry_over(edition('points="2"', 'points="7"'), Session(HOUSE, "open box. take coin").save)
    assert save.score == 7
    assert notes == ["The points have changed, so your score is now 7 instead of 2."]


def test_an_edition_cannot_put_things_inside_each_other():
    bag, tin = '<item name="bag" container="yes"', '<item name="tin" container="yes"'
    old, new = room_of(f"{bag}/>{tin}/>"), room_of(f"{tin}>{bag}/></item>")
    save, notes = carry_over(new, Session(old, "put tin in bag").save)
    assert notes
    assert Game(new, save).process_command("i") == "You're carrying a tin\nIn the tin you see a bag."


@pytest.mark.parametrize(
    "state", [{"v": 2}, {"places": 3}, {"facts": {"flag:rung": "x"}}, {"undo": [7]}, {"again": {}}, None]
)
def test_an_unreadable_save_is_reported_and_not_raised(state):
    save, notes = carry_over(HOUSE, replace(Game(HOUSE).save(), state=state))
    assert save is None
    assert notes
