"""Unicode normalisation that is safe to run on anyone's text."""

import re
import unicodedata
from typing import Literal

_MAX_ACCENTS = 30
"""In a row. This is Unicode's own bound for stream-safe text, far above what any script needs."""
# Accents are not word characters, except for two half-width Japanese ones.
_POSSIBLE_PILE = re.compile(rf"[\W\uff9e\uff9f]{{{_MAX_ACCENTS + 1},}}")


def normalise(form: Literal["NFC", "NFD", "NFKC", "NFKD"], text: str) -> str:
    """Like `unicodedata.normalize`, but it first cuts short any pile of accents on one letter.

    The standard library sorts such a pile in quadratic time, and no other thread runs meanwhile.
    """
    if text.isascii():
        return text
    return unicodedata.normalize(form, _POSSIBLE_PILE.sub(_cut_short, text))


def is_mark(char: str) -> bool:
    """Tell whether a character is an accent or a vowel sign that belongs to the letter before it."""
    return unicodedata.category(char) in {"Mn", "Mc"}


def _cut_short(pile: re.Match[str]) -> str:
    head, tail = pile[0][:_MAX_ACCENTS], pile[0][_MAX_ACCENTS:]
    return head + "".join(char for char in tail if not _is_accent(char))


def _is_accent(char: str) -> bool:
    return unicodedata.combining(unicodedata.normalize("NFKD", char)[0]) > 0
