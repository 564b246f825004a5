import json
from base64 import b64decode

import pytest
from voxam.zmachine.machine import Machine
from voxam.zmachine.story import Story

from engines.common.errors import Refusal
from engines.fiction.pages import Awaits, Credits, Finale, Paragraph, Tap
from engines.worlds.files import load_engine, recognise
from engines.zcode import machine, prose
from engines.zcode.screen import ScreenState, StoryScreen
from tests.engines.fiction.reading import Reader, story_bytes, world_for
from tests.engines.worlds.test_files import blorb

VERSIONS = ["bench.z3", "bench.z4", "bench.z5", "bench.z8"]


def test_a_page_has_the_room_and_the_score_and_no_prompt():
    reader = Reader("boathouse.z5")
    assert (reader.page.room, reader.page.score, reader.page.awaits) == ("Jetty", 0, Awaits.LINE)
    assert reader.text.endswith("and a bone die here.")
    reader.play("open crate", "take oar", "n")
    assert (reader.page.room, reader.page.score) == ("Shed", 5)


def test_version_3_gives_its_heading_from_its_variables():
    reader = Reader("bench.z3")
    reader.play("count", "count")
    assert (reader.page.room, reader.page.score) == ("Hall", 2)


def test_credits_come_from_the_blorb_or_else_the_banner():
    story = story_bytes("boathouse.z5")
    assert load_engine(recognise(story)).credits == Credits("The Boathouse", "the Tricade project")
    record = b"<ifindex><story><bibliographic><title>Oars</title></bibliographic></story></ifindex>"
    assert load_engine(recognise(blorb(ZCOD=story, IFmd=record))).credits == Credits(
        "Oars", "the Tricade project"
    )
    assert load_engine(recognise(blorb(ZCOD=story, IFmd=b"<broken"))).credits.title == "The Boathouse"


@pytest.mark.parametrize(
    ("name", "moves"),
    [
        *((name, "count,seed,roll,roll,roll,roll,count,nonsense,stop") for name in VERSIONS),
        ("bench.z5", "hide,count,show,pause,x,menu,n,q,count"),
        ("boathouse.z5", "take all,open crate,take oar,n,take flag,red,again,i,drop it,score"),
    ],
)
def test_a_new_engine_at_every_prompt_gives_the_text_of_unbroken_play(name, moves):
    screen = StoryScreen(ScreenState(), lambda: False)
    unbroken = Machine(Story(story_bytes(name)), screen, seed=1)
    unbroken.run()
    reader = Reader(name)
    for move in moves.split(","):
        screen.runs.clear()
        (unbroken.deliver_key if unbroken.waiting.wants == "key" else unbroken.deliver_line)(move)
        unbroken.run()
        reader.world = world_for(name)
        reader.play(move)
        assert [part for part in reader.page.text if not part.fixed] == prose.paragraphs(screen.runs)


def test_the_state_holds_a_quetzal_save():
    saved = b64decode(json.loads(Reader("bench.z5").game.now.state)["machine"]["quetzal"])
    assert (saved[:4], saved[8:12]) == (b"FORM", b"IFZS")


@pytest.mark.parametrize("before", [[], ["seed", "unseed"]])
def test_dice_follow_the_seed_and_the_turn(before):
    reader, twin, other = (Reader("bench.z5", seed) for seed in (1, 1, 2))
    rolled = reader.play(*before, "save", "roll")
    assert rolled == twin.play(*before, "roll") != other.play(*before, "roll")
    assert rolled == reader.play("undo", "roll") == reader.play("restore", "roll") != reader.play("roll")


@pytest.mark.parametrize(("move", "code"), [("space", 32), ("enter", 13), ("up", 129), ("A", 97), ("🙂", 63)])
def test_any_key_is_one_button_and_other_keys_can_be_sent(move, code):
    reader = Reader("bench.z5")
    reader.play("pause")
    assert (reader.page.awaits, [tap.label for tap in reader.page.choices]) == (Awaits.KEY, ["Continue"])
    assert reader.play(move) == f"Key {code}."


def test_a_key_menu_is_drawn_and_worked_by_the_keys_that_it_names():
    reader = Reader("bench.z5")
    reader.play("menu")
    assert reader.page.choices == (Tap("n", "Next"), Tap("q", "Resume game"))
    reader.play("n")
    assert reader.page.text == (Paragraph("  Oars\n> Boats", fixed=True),)
    assert "> Oars\n  Boats" in reader.play("down")
    assert reader.play("q") == "Back."


def test_fixed_width_passages_are_marked_and_the_rest_is_reflowed():
    reader = Reader("bench.z5")
    reader.play("chart")
    assert reader.page.text == (("A chart:", False), ("+-+\n| |\n\n+-+", True), ("That is all.", False))
    assert reader.play("wrap").endswith("a terminal of the old kind.\nA new line.")
    reader.play("quote")
    assert reader.page.text == (("Mind the gap.", True), ("A voice speaks.", False))
    reader.play("fixed", "count")
    assert reader.page.text == (("Count 1.", True),)


def test_a_death_is_no_ending_and_can_be_undone():
    reader = Reader("boathouse.z5")
    assert "RESTART" not in reader.play("down")
    assert (reader.page.awaits, reader.game.endings, reader.page.ways) == (Awaits.NOTHING, (), ())
    assert "You row away." in reader.play("undo", "open crate", "take oar", "north", "enter boat")
    assert (reader.page.awaits, reader.page.ending) == (
        Awaits.NOTHING,
        Finale("you have won", "You have won"),
    )


def test_stopping_is_an_ending_unless_the_player_quit():
    reader = Reader("bench.z5")
    reader.play("leave")
    assert [tap.label for tap in reader.page.choices] == ["Yes", "No"]
    reader.play("yes")
    assert (reader.page.awaits, reader.page.ending) == (Awaits.NOTHING, None)
    reader.play("undo", "no", "stop")
    assert (reader.page.awaits, reader.page.ending) == (Awaits.NOTHING, Finale("end"))


@pytest.mark.parametrize("name", VERSIONS)
def test_a_story_touches_no_file(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    reader = Reader(name)
    assert reader.play("file") == "Not kept."
    assert 'send "save"' in reader.played.text
    assert reader.play("script") == "Still here."
    assert reader.play("count") == "Count 1."
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("move", "message"),
    [("loop", "endless loop"), ("flood", "too much text"), ("deep", "has a fault"), ("divide", "by zero")],
)
def test_a_fault_ends_that_move_and_the_game_goes_on(move, message, monkeypatch):
    monkeypatch.setattr(machine, "MAX_STEPS", 10_000 if move == "loop" else 200_000)
    reader = Reader("bench.z5")
    with pytest.raises(Refusal, match=message):
        reader.play("count", move)
    assert reader.play("count") == "Count 2."


@pytest.mark.parametrize("move", ["", "İ猫🙂\x00\x1b", "x" * 5000, "\ud800"])
def test_any_line_can_be_typed(move):
    assert Reader("bench.z5").play(move) == "What?"


def test_a_line_that_takes_no_time_rerolls_nothing():
    reader = Reader("boathouse.z5")
    rolled = reader.play("push die")
    assert reader.play("undo", "frob", "score", "push die") == rolled


def test_a_story_cannot_restart_by_itself():
    reader = Reader("bench.z5")
    with pytest.raises(Refusal, match='send "restart"'):
        reader.play("count", "anew")
    assert reader.play("count") == "Count 2."


def test_undo_shows_the_page_as_it_was_and_plays_nothing():
    reader = Reader("boathouse.z5")
    before = reader.play("open crate")
    reader.play("down", "undo")
    assert reader.played.text == f"Undone.\n\n{before}"


def test_a_numbered_question_has_buttons_and_a_form_takes_a_whole_line():
    reader = Reader("bench.z5")
    reader.play("talk")
    assert reader.page.choices == (Tap("1"), Tap("2"), Tap("0"))
    assert reader.play("form", "ada") == "Read 4."


def test_a_story_that_stops_without_a_word_is_said_to_be_over():
    reader = Reader("bench.z5")
    reader.play("leave", "yes")
    assert "The story is over" in reader.played.text
