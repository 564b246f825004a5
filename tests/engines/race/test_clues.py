from dataclasses import replace
from random import Random

import pytest

from engines.race import view
from engines.race.canvas import width
from engines.race.fleet import advance
from engines.race.scoring import Verdict
from engines.race.shots import Shot, fire
from engines.race.state import new_race
from engines.race.waves import Rules
from engines.study.clues import clues_from
from engines.study.deck import Deck, Flashcard

PAIRS = {"el perro": "dog", "el coche / el carro": "car", "¿cómo estás?": "how are you?", "كتاب": "book"}


def race_on(pairs=PAIRS, until=17, **rules):
    clues = clues_from(Deck(Flashcard(*pair) for pair in pairs.items()), Random(1))
    return advance(new_race(Rules(has_clues=True, **rules), clues, Random(1)), until)


def verdicts(race, text):
    return [(each.word, each.verdict) for each in fire(race, Shot(1, text, race.now, race.now))[1]]


@pytest.mark.parametrize("answer", ["el perro", "Perro", "el carro", "cómo estás", "كتاب"])
def test_any_form_of_an_answer_shoots_its_ship(answer):
    assert verdicts(race_on(), answer) == [(answer, Verdict.KILL)]


def test_a_message_holds_several_answers_and_a_wrong_phrase_is_one_typo():
    assert verdicts(race_on(), "el perro, qué tal amigo ¿cómo estás? dog") == [
        ("el perro", Verdict.KILL),
        ("qué tal amigo", Verdict.TYPO),
        ("¿cómo estás?", Verdict.KILL),
        ("dog", Verdict.TYPO),
    ]


def test_accents_count_unless_the_race_forgives_them():
    assert verdicts(race_on(), "como estas")[0][1] is Verdict.TYPO
    assert verdicts(race_on(forgiving=True), "como estas")[0][1] is Verdict.KILL


def test_the_board_shows_meanings_and_never_an_answer():
    board = str(view.board(race_on())).replace("\u2060", "")
    assert all(f"<{meaning}>" in board and answer not in board for answer, meaning in PAIRS.items())


def test_a_meaning_cannot_break_the_board():
    race = race_on({"uno": "``` @everyone " * 9, "dos": "星" * 30, "three": "שלוש"})
    lines = str(view.board(race, rows=6, columns=26)).replace("\u2060", "").split("\n")
    assert sorted(ship.clue.answer for ship in race.ships) == ["dos", "uno"]
    assert all(width(line) <= 26 and "`" not in line for line in lines if line)


def test_ships_fall_slower_and_a_landing_is_kept_with_its_answer():
    race = race_on(until=1)
    assert race.ships[0].lands > Rules().wave_at(0).fall * 1.25
    landed = advance(replace(race, next_slot=float("inf")), 40)
    assert [clue.meaning for clue in landed.missed_clues] == [ship.word for ship in race.ships]
    assert landed.outcome is None
