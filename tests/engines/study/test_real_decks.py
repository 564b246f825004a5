"""Decks as teachers write them, and answers as learners type them."""

from random import Random

import pytest

from engines.race.clues import read_answers
from engines.race.words.answers import alternatives
from engines.race.words.folding import fold
from engines.study.clues import clues_from
from engines.study.deck import Deck, Flashcard
from engines.study.files import read_upload, read_word_list
from engines.study.files.sheets import Sheet, TableRow
from engines.study.files.tables import guess_layout
from engines.study.marking import Grade, mark_typed


def read(text):
    return read_word_list(text.encode(), "deck.csv")


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        (
            'der Hund;dog\nder Köter;"\ndas Haus;house\ndie Katze;cat\ndie Mieze;"\n',
            [
                ("der Hund", "dog"),
                ("der Köter", "dog"),
                ("das Haus", "house"),
                ("die Katze", "cat"),
                ("die Mieze", "cat"),
            ],
        ),
        ('perro,"dog, cur\nhound"\ngato,cat\n', [("perro", "dog, cur; hound"), ("gato", "cat")]),
        ("English,Spanish,dog,perro\nEnglish,Spanish,cat,gato\n", [("dog", "perro"), ("cat", "gato")]),
        ("lista,List<String> type\ngato,<b>cat</b>\n", [("lista", "List<String> type"), ("gato", "cat")]),
    ],
)
def test_every_row_becomes_its_card(text, cards):
    assert list(read(text).cards) == cards


def test_a_stray_quotation_mark_swallows_no_row():
    cards = read('"Guten Tag\tgood day\ndas Haus\thouse\nder Baum"\ttree\n').cards
    assert [card.meaning for card in cards] == ["good day", "house", "tree"]


@pytest.mark.parametrize(
    ("text", "remark"),
    [
        ("Spanish,English\nperro,dog\nbien, gracias,fine thanks\ngato,cat", "Line 3 has more cells"),
        ("Spanish,English,,Spanish,English\nperro,dog,,gato,cat\nsol,sun,,mar,sea", "Columns left out (2)"),
        ("perro,a domesticated animal that barks\ngato,a domesticated animal that purrs", "begin alike (2)"),
    ],
)
def test_what_is_left_out_is_said(text, remark):
    assert remark in read(text).remarks()


def test_a_cover_sheet_is_passed_over_and_numbers_will_do_for_a_deck_of_ones_own():
    def sheet(*rows):
        return Sheet([TableRow(line, row.split(",")) for line, row in enumerate(rows, 1)])

    words = sheet("perro,dog", "gato,cat")
    assert guess_layout([sheet("Name,Date"), sheet("Class,7", "Year,2026"), words]).sheet == 2
    found, _ = read_upload(b"uno,1\ndos,2\n", "numbers.csv", None, None, needs_meanings=True)
    assert list(found.cards) == [("uno", "1"), ("dos", "2")]


@pytest.mark.parametrize(
    ("entry", "answers"),
    [("Hund, der", ["der Hund"]), ("1/2", ["1/2"]), ("1,000", ["1,000"]), ("acteur/trice", ["acteur"])],
)
def test_only_answers_are_alternatives(entry, answers):
    assert alternatives(entry) == answers


@pytest.mark.parametrize(
    ("answer", "typed", "grade"),
    [
        ("la grand-mère", "la grand mère", Grade.RIGHT),
        ("aujourd'hui", "aujourdhui", Grade.RIGHT),
        ("el coche / el carro", "el carro / el coche", Grade.RIGHT),
        ("el coche / el carro", "el carro / el perro", Grade.WRONG),
        ("die Tür", "die Tuer", Grade.ACCENT),
        ("mañana", "la mañana", Grade.WRONG),
        ("Hund, der", "der", Grade.WRONG),
    ],
)
def test_marks(answer, typed, grade):
    card = Flashcard(answer, "it")
    assert (
        mark_typed(Deck([card, Flashcard("la mañana", "morning")]), card, typed, turned=False).grade is grade
    )


def test_a_wrong_article_misses_and_ships_that_would_look_alike_stay_out():
    cards = [
        ("el perro", "dog"),
        ("gato", "a domesticated animal that purrs"),
        ("vaca", "a domesticated animal, large"),
    ]
    clues = clues_from(Deck(Flashcard(*card) for card in cards), Random(1))
    assert list(clues) == ["dog"]
    shots = {text: list(read_answers(text, clues.items(), fold)) for text in ("la perro", "perro")}
    assert shots == {"la perro": [("la perro", "\n")], "perro": [("perro", "dog")]}
