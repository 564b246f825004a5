"""The key by which a typed word is compared with a ship's."""

import unicodedata

from engines.unicode import is_mark as is_mark
from engines.unicode import normalise

_ASCII_TRIMMINGS = "".join(char for char in map(chr, range(128)) if not char.isalnum())
_PLAIN_SIGNS = {
    **dict.fromkeys(map(ord, "‘’‚‛ʼ′´`＇｀"), "'"),
    **dict.fromkeys(map(ord, "‐‑‒–−﹣－"), "-"),
}
# Letters and marks by category that draw nothing: the grapheme joiner, fillers and variation selectors.
_BLANKS = frozenset(
    map(
        chr,
        [
            *(0x034F, 0x115F, 0x1160, 0x17B4, 0x17B5, 0x3164, 0xFFA0),
            *range(0x180B, 0x1810),
            *range(0xFE00, 0xFE10),
            *range(0xE0100, 0xE01F0),
        ],
    )
)


def fold(word: str) -> str:
    """Give the form of a word in which case, surrounding signs and Unicode form no longer show.

    Accents, digits, and apostrophes and hyphens inside the word are kept. A token with no letters gives "".
    """
    if word.isascii():
        core = word.strip(_ASCII_TRIMMINGS).lower().replace("`", "'")
        return core if core.islower() else ""
    # Trimming comes first, because the compatibility form spells some signs as letters (™ as TM).
    core = normalise("NFKD", trim(plain(word))).casefold()
    # Turkish pairs İ with i and I with ı, so the dot can carry no meaning if case is not to.
    core = core.replace("ı", "i").replace("i\u0307", "i")
    core = trim(plain(normalise("NFKC", core)))
    return core if any(map(str.isalpha, core)) else ""


def plain(text: str) -> str:
    """Drop invisible characters and write apostrophes and hyphens in ASCII."""
    visible = (char for char in text if char not in _BLANKS and unicodedata.category(char) != "Cf")
    return "".join(visible).translate(_PLAIN_SIGNS)


def trim(token: str) -> str:
    """Strip the punctuation, markdown and emoji around a word, keeping the marks on its last letter."""
    core = [index for index, char in enumerate(token) if _is_letter_or_digit(char)]
    if not core:
        return ""
    end = core[-1] + 1
    while end < len(token) and is_mark(token[end]):
        end += 1
    return token[core[0] : end]


def _is_letter_or_digit(char: str) -> bool:
    # ℹ is the one emoji that Unicode counts as a letter.
    return char.isdecimal() or (char.isalpha() and char != "ℹ")
