"""A deck: cards in the order of their file, each known by what it says."""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from hashlib import blake2b
from itertools import islice
from typing import NamedTuple, Self

from engines.race.words.folding import plain
from engines.race.words.rules import tokens
from engines.race.words.spelling import spelling_of

MAX_CARDS = 20_000
_SPELLING_SAMPLE = 500
_MOST_SYNONYMS = 20
"""More cards with one meaning are no synonyms, but a column such as the part of speech."""


class Flashcard(NamedTuple):
    """What a learner is shown, and what they answer."""

    answer: str
    meaning: str

    @property
    def id(self) -> int:
        """A hash of both sides, so that progress follows a card through uploads. Case changes nothing."""
        digest = blake2b(f"{self.answer}\n{self.meaning}".casefold().encode(), digest_size=6).digest()
        return int.from_bytes(digest)

    def facing(self, *, turned: bool) -> "Flashcard":
        return Flashcard(self.meaning, self.answer) if turned else self


class Deck:
    """Cards, with the indexes that keep a question's cost apart from their number."""

    def __init__(self, cards: Iterable[Flashcard]) -> None:
        self.cards = tuple(cards)
        self.places = {card.id: place for place, card in enumerate(self.cards)}
        self._with_side: defaultdict[str, list[Flashcard]] = defaultdict(list)
        for card in self.cards:
            for side in {card.answer.casefold(), card.meaning.casefold()}:
                self._with_side[side].append(card)
        sample = self.cards[:: len(self.cards) // _SPELLING_SAMPLE + 1]
        self.spellings = {
            turned: spelling_of([tokens(plain(card.facing(turned=turned).answer)) for card in sample])
            for turned in (False, True)
        }

    @classmethod
    def from_json(cls, text: str) -> Self:
        return cls(Flashcard(*pair) for pair in json.loads(text))

    def __len__(self) -> int:
        return len(self.cards)

    def card(self, card_id: int, *, turned: bool = False) -> Flashcard:
        return self.cards[self.places[card_id]].facing(turned=turned)

    def answers_to(self, meaning: str, *, turned: bool = False) -> list[str]:
        """Return the answer of every card with that meaning, since a learner cannot tell them apart."""
        sharing = (card.facing(turned=turned) for card in self._with_side.get(meaning.casefold(), ()))
        answers = (card.answer for card in sharing if card.meaning.casefold() == meaning.casefold())
        return list(islice(answers, _MOST_SYNONYMS))

    def has_side(self, text: str) -> bool:
        return text.casefold() in self._with_side


def to_json(cards: Sequence[Flashcard]) -> str:
    return json.dumps(cards, ensure_ascii=False, separators=(",", ":"))
