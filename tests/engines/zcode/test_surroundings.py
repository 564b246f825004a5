from types import SimpleNamespace

import pytest

from engines.zcode.mentions import mentioned, phrase, tokens
from tests.engines.fiction.reading import Reader


@pytest.fixture
def reader():
    return Reader("boathouse.z5")


def test_only_what_was_shown_is_offered_and_never_the_player(reader):
    assert set(reader.things) == {"wooden crate", "bone die"}
    assert reader.page.ways == ("north", "down")


def test_a_guess_that_the_story_repeats_shows_nothing(reader):
    assert "hatch" in reader.play("examine hatch")
    assert "wooden hatch" not in reader.things


def test_contents_are_offered_while_their_container_is_open(reader):
    reader.tap("Wooden crate", "Open")
    assert reader.things["wooden crate"].verbs == ("Examine", "Close")
    assert "short oar" in reader.things
    reader.tap("Wooden crate", "Close")
    assert "short oar" not in reader.things


def test_the_story_is_won_by_taps(reader):
    reader.tap("Wooden crate", "Open")
    reader.tap("Short oar", "Take")
    reader.play(reader.page.ways[0])
    assert {name: thing.carried for name, thing in reader.things.items()} == {
        "short oar": True,
        "green skiff": False,
        "peg": False,
        "red flag": False,
        "blue flag": False,
    }
    assert reader.tap("Blue flag", "Take") == "Taken."
    assert "You have won" in reader.tap("Green skiff", "Enter")


def test_undo_forgets_what_the_move_showed(reader):
    reader.play("open crate", "undo", "wait")
    assert "short oar" not in reader.things


ZIL = SimpleNamespace(
    knows=lambda word: True,
    is_inform=False,
    stem=lambda word: word[:6],
    names={1: "oak door", 2: "secret door", 3: "carpet", 4: "heap of straw"},
    words={1: ("door",), 2: ("door",), 3: ("carpet", "mat"), 4: ("heap", "straw")},
    entries={"oak": b"\x22", "secret": b"\x22", "heap": b"\x80"},
)


def test_a_thing_goes_by_the_words_that_showed_it_and_a_namesake_stays_hidden():
    text = tokens("A worn mat covers the floor by the oak door.")
    assert mentioned(ZIL, text, [1, 2, 3], ()) == {1: "oak door", 3: "mat"}


def test_a_phrase_has_an_adjective_only_to_tell_namesakes_apart():
    assert phrase(ZIL, 1, "oak door", [1, 2]) == "oak door"
    assert phrase(ZIL, 1, "oak door", [1, 3]) == "door"
    assert phrase(ZIL, 4, "heap of straw", [4]) == "straw"


def test_a_thing_that_is_named_only_in_the_plural_is_offered():
    reader = Reader("boathouse.z5")
    reader.play("north")
    assert reader.menu("Peg", "Examine").command == "examine peg"
