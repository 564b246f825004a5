import pytest

from engines.fiction.lines import PLAY, RESTORE, SAVE, Line, read_line
from engines.fiction.pages import Awaits, Sight, StoryPage, Tap
from engines.fiction.playthrough import Bookmark, Playthrough

PRINCESS = Sight("sad princess", "princess", False, ())


def read(typed, **page):
    now = Bookmark(0, 0, "", StoryPage((), **{"awaits": Awaits.LINE, "things": (PRINCESS,)} | page))
    return read_line(typed, Playthrough(now), is_english=True)


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        ("Go  N.", Line(PLAY, "north")),
        ("pick up the lamp", Line(PLAY, "take lamp")),
        ("get in the boat", Line(PLAY, "get in the boat")),
        ("i", Line("inventory", "inventory")),
        ("save the princess", Line(PLAY, "save princess")),
        ("restore the painting", Line(PLAY, "restore painting")),
        ("save me", Line(PLAY, "save me")),
        ("save as princess", Line(SAVE, "princess")),
        ("Save before troll", Line(SAVE, "before troll")),
        ("restore", Line(RESTORE, "quick")),
        ("hints", Line("hint", "hints")),
    ],
)
def test_a_line_is_ours_or_the_storys(typed, line):
    assert read(typed) == line


def test_an_answer_is_not_taken_for_a_direction_nor_a_choice_for_a_save():
    assert read("n", choices=(Tap("yes"), Tap("no"))) == Line(PLAY, "n")
    assert read("Save the cat!", awaits=Awaits.CHOICE, choices=(Tap("1", "Save the cat"),)) == Line(PLAY, "1")


def test_a_choices_words_beat_its_place_unless_it_was_tapped():
    page = {"awaits": Awaits.CHOICE, "choices": (Tap("1", "2"), Tap("2", "1"))}
    assert (read("1", **page).text, read("#1", **page).text) == ("2", "1")
