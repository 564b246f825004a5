import pytest

from engines.race.words.answers import alternatives
from engines.study.deck import Deck, Flashcard
from engines.study.marking import Grade, mark_typed
from engines.study.starters import STARTER_DECKS, starter_deck

DECK = Deck(
    Flashcard(*line.split("="))
    for line in (
        "el perro=dog",
        "el árbol=tree",
        "el coche / el carro=car",
        "el auto=car",
        "¿cómo estás?=how are you?",
        "levantarse=to get up",
        "a veces=sometimes",
        "casa=house",
        "cosa=thing",
        "(el) lunes=Monday",
        "كتاب=book",
        "3=three",
    )
)


def mark(meaning, typed, *, turned=False):
    facing = (card.facing(turned=turned) for card in DECK.cards)
    return mark_typed(DECK, next(card for card in facing if card.meaning == meaning), typed, turned=turned)


@pytest.mark.parametrize(
    ("meaning", "typed", "grade"),
    [
        ("dog", " El  Perro. ", Grade.RIGHT),
        ("car", "el carro", Grade.RIGHT),
        ("car", "el coche / el carro", Grade.RIGHT),
        ("car", "el auto", Grade.RIGHT),
        ("how are you?", "cómo estás", Grade.RIGHT),
        ("Monday", "lunes", Grade.RIGHT),
        ("Monday", "el lunes", Grade.RIGHT),
        ("house", "la casa", Grade.RIGHT),
        ("book", "كتاب", Grade.RIGHT),
        ("three", "3", Grade.RIGHT),
        ("tree", "el arbol", Grade.ACCENT),
        ("dog", "la perro", Grade.ARTICLE),
        ("dog", "perro", Grade.ARTICLE),
        ("dog", "el pero", Grade.LETTER),
        ("to get up", "lebantarze", Grade.LETTER),
        ("house", "cosa", Grade.WRONG),
        ("sometimes", "voces", Grade.WRONG),
        ("dog", "el gato", Grade.WRONG),
        ("dog", "el", Grade.WRONG),
        ("three", "4", Grade.WRONG),
        ("dog", "", Grade.WRONG),
    ],
)
def test_an_answer_is_right_nearly_right_or_wrong(meaning, typed, grade):
    assert mark(meaning, typed).grade is grade


def test_a_deck_turned_round_asks_for_the_meaning():
    assert mark("levantarse", "get up", turned=True).grade is Grade.RIGHT
    assert mark("el perro", "el perro", turned=True).grade is Grade.WRONG


@pytest.mark.parametrize(
    ("meaning", "typed", "shown"),
    [
        ("tree", "el arbol", "el [á]rbol"),
        ("dog", "la perro", "[el] perro"),
        ("car", "el corro", "el c[a]rro"),
        ("dog", "el prero", "el p[er]ro"),
    ],
)
def test_a_near_miss_shows_what_differed(meaning, typed, shown):
    pieces = mark(meaning, typed).differences()
    assert "".join(f"[{piece}]" if differs else piece for piece, differs in pieces) == shown


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("Sofa/Couch", ["Sofa", "Couch"]),
        ("das Auto, der Wagen", ["das Auto", "der Wagen"]),
        ("amigo/a", ["amigo"]),
        ("der Tisch, -e", ["der Tisch"]),
        ("el/la turista", ["el turista", "la turista"]),
        ("Hola, ¿qué tal?", ["Hola, ¿qué tal?"]),
        ("bien, muchas gracias", ["bien, muchas gracias"]),
        ("chat (m, pl)", ["chat"]),
    ],
)
def test_alternatives_are_told_from_endings_and_sentences(answer, expected):
    assert alternatives(answer) == expected


@pytest.mark.parametrize("name", STARTER_DECKS)
def test_each_card_of_a_starter_deck_is_its_own_and_can_be_answered(name):
    deck = starter_deck(name)
    assert len({card.meaning for card in deck.cards}) == len(deck.places) == len(deck) >= 300
    for card in deck.cards:
        assert mark_typed(deck, card, card.answer.split(" / ")[-1], turned=False).grade is Grade.RIGHT
