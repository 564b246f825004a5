from random import Random

from engines.race.typing_notes import NO_NOTES, TypingNotes, practice_words
from tests.engines.race.sky import ENGLISH, shoot, sky_with


def notes_after(*messages, before=NO_NOTES, landed=(), ships=("comet", "river", "rocket", "star")):
    race = sky_with(*ships)
    for message in messages:
        race = shoot(race, message)
    return before.after(race.racers[1].attempts, landed)


def test_a_near_word_counts_against_its_ship_and_its_letters():
    notes = notes_after("comet", "tiver", "river", "tocket", landed=["star"])
    assert notes == TypingNotes({"river": 1, "rocket": 1, "star": 1}, {"rt": 2})
    assert notes.weak_keys == [("r", "t", 2)]


def test_talk_leaves_no_trace_and_swapped_letters_blame_no_key():
    assert notes_after("comet", "my password") == NO_NOTES
    assert notes_after("comet", "rvier") == TypingNotes({"river": 1}, {})


def test_typing_well_wears_the_counts_away():
    before = TypingNotes({"error": 2, "terror": 1, "star": 1}, {"rt": 3, "as": 1})
    words = ("error", "terror", "mirror", "river")
    notes = notes_after(" ".join(words), before=before, ships=words)
    assert notes == TypingNotes({"error": 1, "star": 1}, {"rt": 2, "as": 1})


def test_practice_has_the_missed_words_and_others_with_the_weak_keys():
    first, *others = practice_words(TypingNotes({"comet": 1}, {"rt": 3}), ENGLISH, Random(1))
    assert (first, len(others)) == ("comet", 44)
    assert all("r" in word for word in others)
