"""A deck's cards as the clues of a race."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain, islice
from random import Random

from engines.race.clues import CLUE_WIDTH, Clue, ship_word
from engines.race.words.answers import MAX_TYPED_LENGTH, accepted_forms, is_typable
from engines.race.words.folding import plain
from engines.race.words.rules import is_right_to_left
from engines.study.deck import Deck, Flashcard

_MOST_CLUES = 400
"""More than the longest race launches for a lone racer."""


def too_alike(cards: Iterable[Flashcard]) -> set[Flashcard]:
    """Return the cards whose ships would show the same, once their different meanings are cut to fit."""
    sharing: defaultdict[str, list[Flashcard]] = defaultdict(list)
    for card in cards:
        if 2 * len(card.meaning) > CLUE_WIDTH:
            sharing[ship_word(card.meaning)].append(card)
    groups = (group for group in sharing.values() if len({card.meaning for card in group}) > 1)
    return {card for group in groups for card in group}


def raceable(cards: Sequence[Flashcard]) -> list[Flashcard]:
    unclear = too_alike(cards)
    return [
        card
        for card in cards
        if card not in unclear
        and is_typable(card.answer)
        and not is_right_to_left(card.meaning)
        and ship_word(card.meaning)
    ]


def clues_from(deck: Deck, dice: Random) -> dict[str, Clue]:
    """Return some of the cards, by what their ships show."""
    clues: dict[str, Clue] = {}
    for card in _some_raceable(deck, dice):
        answers = [card.answer, *deck.answers_to(card.meaning)]
        forms = [
            form for answer in answers for form in accepted_forms(answer) if len(form) <= MAX_TYPED_LENGTH
        ]
        nouns = [" ".join(deck.spellings[False].without_article(plain(form).split())) for form in forms]
        verbs = [form.removeprefix("to ") for form in forms]
        shots = tuple(dict.fromkeys([*forms, *nouns, *verbs]))
        clues.setdefault(ship_word(card.meaning), Clue(card.id, card.meaning, card.answer, shots))
    return clues


def _some_raceable(deck: Deck, dice: Random) -> list[Flashcard]:
    """Look at no more cards than a race needs, since this runs as it starts."""
    cards = dice.sample(deck.cards, len(deck))
    batches = (raceable(cards[first : first + _MOST_CLUES]) for first in range(0, len(cards), _MOST_CLUES))
    return list(islice(chain.from_iterable(batches), _MOST_CLUES))
