"""Marking an answer, and finding what a near miss got wrong."""

import re
from collections.abc import Collection, Iterator
from enum import Enum, auto
from typing import NamedTuple

from rapidfuzz.distance import OSA, Levenshtein

from engines.common.messages import Message, msg
from engines.common.unicode import is_mark
from engines.race.words.answers import accepted_forms, alternatives, phrase_key
from engines.race.words.folding import fold_without_accents
from engines.race.words.spelling import Spelling
from engines.study.deck import Deck, Flashcard

_OPTIONAL = ("to ", "the ")
"""English has no gender to learn, so these may be left out."""
_SPELT_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_LETTERS_FOR_A_SLIP, _LETTERS_FOR_TWO = 4, 9


class Grade(Enum):
    """How an answer compares with the card's, the best first."""

    RIGHT = auto()
    ACCENT = auto()
    ARTICLE = auto()
    LETTER = auto()
    WRONG = auto()

    @property
    def is_near(self) -> bool:
        return self not in (Grade.RIGHT, Grade.WRONG)


_ADVICE = {
    Grade.ACCENT: msg("Nearly: mind the accent."),
    Grade.ARTICLE: msg("Nearly: mind the article."),
    Grade.LETTER: msg("Nearly: mind the spelling."),
}


class Mark(NamedTuple):
    """One answer, with its grade."""

    card: Flashcard
    """Facing the way that it was asked."""
    given: str
    grade: Grade
    nearest: str
    """The form of the answer that a near miss came closest to."""

    @property
    def advice(self) -> Message | None:
        return _ADVICE.get(self.grade)

    def differences(self) -> Iterator[tuple[str, bool]]:
        """Yield `nearest` in pieces, each with whether the answer that was given differs there."""
        nearest, wrong = self.nearest, self._wrong_places()
        piece, differs = "", False
        for place, char in enumerate(nearest):
            is_wrong = differs if is_mark(char) else place in wrong and char.isalnum()
            if piece and is_wrong != differs:
                yield piece, differs
                piece = ""
            piece, differs = piece + char, is_wrong
        yield piece, differs

    def _wrong_places(self) -> Collection[int]:
        given, nearest = _lower(self.given), _lower(self.nearest)
        if self.grade is Grade.ARTICLE:
            return range(len(re.split("[ '’]", nearest)[0]))
        if sorted(given) == sorted(nearest):  # two letters have changed places
            return {place for place, char in enumerate(nearest) if char != given[place]}
        return {min(edit.dest_pos, len(nearest) - 1) for edit in Levenshtein.editops(given, nearest)}


def mark_typed(deck: Deck, card: Flashcard, typed: str, *, turned: bool) -> Mark:
    """Compare what was typed with every form that answers the card's meaning."""
    answers = deck.answers_to(card.meaning, turned=turned)
    forms = [form for answer in (card.answer, *answers) for form in accepted_forms(answer)]
    spelling = deck.spellings[turned]
    grade, nearest = min(
        ((_grade(typed, form, spelling), form) for form in forms), key=lambda each: each[0].value
    )
    keys = set(map(_letters, forms))
    if _letters(typed) and keys.issuperset(
        map(_letters, alternatives(typed))
    ):  # several of the right answers at once
        grade = Grade.RIGHT
    elif (
        grade in (Grade.RIGHT, Grade.LETTER) and _letters(typed) not in keys and deck.has_side(typed.strip())
    ):
        grade = Grade.WRONG  # another of the deck's words is no slip: "la mañana" is not "mañana"
    return Mark(card, typed.strip(), grade, nearest)


def _grade(typed: str, form: str, spelling: Spelling) -> Grade:
    given, wanted = phrase_key(typed), phrase_key(form)
    if not given:
        return Grade.WRONG
    if _letters(typed) == _letters(form):
        return Grade.RIGHT
    if _letters(_unaccented(typed)) in (_letters(_unaccented(form)), _letters(wanted.translate(_SPELT_OUT))):
        return Grade.ACCENT
    given_noun, noun = (" ".join(spelling.without_article(key.split())) for key in (given, wanted))
    if noun == wanted == given_noun:  # the card has no article to compare with
        return Grade.RIGHT
    if noun != wanted and _unaccented(given_noun) == _unaccented(noun):
        return Grade.ARTICLE
    slips = (len(noun) >= _LETTERS_FOR_A_SLIP) + (len(noun) >= _LETTERS_FOR_TWO)
    is_close = OSA.distance(_unaccented(given_noun), _unaccented(noun)) <= slips
    return Grade.LETTER if is_close else Grade.WRONG


def _letters(text: str) -> str:
    """Return what counts of an answer: no case, spacing or punctuation, and no optional word."""
    key = phrase_key(text)
    key = next((key.removeprefix(word) for word in _OPTIONAL if key.startswith(word)), key)
    return re.sub(r"[ '-]", "", key)


def _unaccented(key: str) -> str:
    return phrase_key(key, fold_without_accents)


def _lower(text: str) -> str:
    """Return the text in lower case with each letter in its place, which `str.lower` does not promise."""
    return "".join(char.lower()[0] for char in text)
