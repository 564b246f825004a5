"""A deck's cards as the clues of a race."""

from itertools import islice
from random import Random

from engines.race.clues import Clue, ship_word
from engines.race.words.answers import MAX_TYPED_LENGTH, accepted_forms, is_typable
from engines.race.words.folding import plain
from engines.race.words.rules import is_right_to_left
from engines.study.deck import Deck, Flashcard

_MOST_CLUES = 400
"""More than the longest race launches for a lone racer."""


def can_race(card: Flashcard) -> bool:
    return is_typable(card.answer) and not is_right_to_left(card.meaning) and bool(ship_word(card.meaning))


def clues_from(deck: Deck, dice: Random) -> dict[str, Clue]:
    """Return some of the cards, by what their ships show."""
    clues: dict[str, Clue] = {}
    for card in islice(filter(can_race, dice.sample(deck.cards, len(deck))), _MOST_CLUES):
        answers = [card.answer, *deck.answers_to(card.meaning)]
        forms = [
            form for answer in answers for form in accepted_forms(answer) if len(form) <= MAX_TYPED_LENGTH
        ]
        nouns = [" ".join(deck.spellings[False].without_article(plain(form).split())) for form in forms]
        verbs = [form.removeprefix("to ") for form in forms]
        shots = tuple(dict.fromkeys([*forms, *nouns, *verbs]))
        clues.setdefault(ship_word(card.meaning), Clue(card.id, card.meaning, card.answer, shots))
    return clues
