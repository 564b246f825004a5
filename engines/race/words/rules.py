"""What may stand on a ship, and how a line or a cell becomes such a word."""

import re
import unicodedata
from enum import Enum

from wcwidth import wcswidth

from engines.common.messages import msg, plural
from engines.common.unicode import is_mark, normalise
from engines.race.words.folding import plain, trim
from engines.race.words.spelling import USUAL, Spelling, mend_look_alikes, mixes_alphabets

MAX_WORD_WIDTH = 16

ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|（[^（）]*）")
_LIST_NUMBER = re.compile(r"^\s*\d+[.)]")
_LEFT_OPEN = re.compile(r"\.\.\.|…")
_SPREADSHEET_ERROR = re.compile(r"#[A-Z/0]+[!?]|#N/A")
# Programs write U+FFFD or a question mark for a letter that an encoding lacks.
_LOST_LETTER = re.compile(r"\ufffd|\?[^\W\d_]")
_JOINERS = re.compile("[\u200c\u200d]")
# A word with each letter written as L and each mark as M. No script stacks more than four marks.
_WORD_SHAPE = re.compile(r"LM{0,4}(?:['-]?LM{0,4})*")


class Reason(Enum):
    """Why an entry was skipped. The value is the wording of the report."""

    REPEATED = msg("already in the list")
    PHRASE = msg("more than one word")
    SYMBOLS = msg("digits or symbols")
    TOO_LONG = plural("wider than {count} column", "wider than {count} columns", MAX_WORD_WIDTH)
    TOO_SHORT = msg("a single letter")
    RIGHT_TO_LEFT = msg("right-to-left script, which the board cannot show")
    MIXED = msg("Latin and Cyrillic letters mixed")
    DAMAGED = msg("letters lost when the file was saved")
    NOT_TEXT = msg("no text where the word should be")
    COMMENT = msg("comment")
    TITLE = msg("a title, a total or a repeated header")
    NO_MEANING = msg("no meaning, so only for a plain race")
    LONG_ANSWER = msg("too long for an answer")


def tokens(entry: str) -> list[str]:
    """Split an entry at spaces, leaving out list numbers, bullets, counts and asides in brackets."""
    entry = _LIST_NUMBER.sub("", entry)
    for text in (ASIDE.sub("", entry), entry):
        if found := [token for token in text.split() if any(map(str.isalpha, token))]:
            return found
    return []


def has_article(entry: str, spelling: Spelling = USUAL) -> bool:
    """Tell whether an entry is one word after an article, as vocabulary lists write nouns and verbs."""
    found = tokens(plain(entry))
    return spelling.without_article(found) != found


def to_word(entry: str, spelling: Spelling = USUAL) -> str | Reason:
    """Give the word that an entry holds, in lower case and NFC, or the reason why it holds none."""
    entry = plain(entry).strip()
    if not entry:
        return Reason.NOT_TEXT
    if damage := damage_in(entry):
        return damage
    found = tokens(entry)
    if not _LEFT_OPEN.search(entry):  # "Das ist ..." is no noun with its article
        found = spelling.without_article(found)
    if not found:
        return Reason.SYMBOLS
    if len(found) > 1:
        return Reason.PHRASE
    word = normalise("NFC", spelling.lower(normalise("NFC", mend_look_alikes(trim(found[0])))))
    return _fault(word) or word


def damage_in(text: str) -> Reason | None:
    """Return how the program that saved a text has spoilt it, if it has."""
    if _LOST_LETTER.search(text):
        return Reason.DAMAGED
    return Reason.SYMBOLS if _SPREADSHEET_ERROR.fullmatch(text) else None


def is_right_to_left(text: str) -> bool:
    return not text.isascii() and any(unicodedata.bidirectional(char) in {"R", "AL"} for char in text)


def _fault(word: str) -> Reason | None:
    letters = _JOINERS.sub("", word).replace("l·l", "ll")
    shape = "".join("L" if char.isalpha() else "M" if is_mark(char) else char for char in letters)
    if not _WORD_SHAPE.fullmatch(shape):
        return Reason.SYMBOLS
    if is_right_to_left(word):
        return Reason.RIGHT_TO_LEFT
    if mixes_alphabets(word):
        return Reason.MIXED
    width = wcswidth(word)
    # Some letters join their neighbour and take no column, so the length needs a bound of its own.
    if width > MAX_WORD_WIDTH or len(word) > 3 * MAX_WORD_WIDTH:
        return Reason.TOO_LONG
    return Reason.TOO_SHORT if width < 2 and len(word) < 2 else None
