"""The key by which a typed word is compared with a ship's."""

import re
import unicodedata

from engines.common.unicode import is_mark, normalise

_ASCII_TRIMMINGS = "".join(char for char in map(chr, range(128)) if not char.isalnum())
_PLAIN_SIGNS = {
    **dict.fromkeys(map(ord, "‘’‚‛ʼ′´`＇｀\u1fbd\u1fbf\u1ffd\u0384"), "'"),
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
# A joiner beside a virama decides how an Indic word is drawn. Any other invisible character is noise.
_JOINERS = "\u200c\u200d"
_VIRAMA = 9
# Malayalam writes each chillu as one letter, or as a consonant, a virama and a joiner.
_CHILLUS = dict(zip("ണനരറലളക", "ൺൻർർൽൾൿ", strict=True))
_SPELT_CHILLU = re.compile(f"([{''.join(_CHILLUS)}])\u0d4d\u200d")
# The ʻokina and its kin are letters, so a ship shows them, but keyboards have only the apostrophe.
_AS_TYPED = str.maketrans({**dict.fromkeys("ʻʽʹꞌꞋ", "'"), **dict.fromkeys(_JOINERS)})
# Each pair is a pattern over decomposed lower case, and the spelling that stands for both.
_SPELLINGS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        ("œ", "oe"),
        ("æ", "ae"),
        # Turkish pairs İ with i and I with ı, so the dot can carry no meaning if case is not to.
        ("ı|i\u0307", "i"),
        ("(?<=[st])\u0326", "\u0327"),  # Romanian ș and ş
        ("(?<=l)[·•‧∙](?=l)", "."),  # Catalan l·l
        ("(?<=[аеиоуыэюяієъ])(\u0308?)[\u0300\u0301]", r"\1"),  # a stress mark
        ("е\u0308", "е"),
        # Vietnamese hòa and hoà, in a word of one syllable
        ("^([b-df-hj-np-tvxđ]*(?:o(?=.[ae]$)|u(?=.y$)))([\u0300\u0301\u0303\u0309\u0323])(.)$", r"\1\3\2"),
        ("ൻ\u0d4d?റ", "ന\u0d4dറ"),  # Malayalam nta
    )
]
_LATIN_OR_GREEK_ACCENTS = re.compile("(?<=[a-zα-ω])[\u0300-\u036f]+")
_WITHOUT_STROKES = str.maketrans("łøđðħŧ", "loddht")


def fold(word: str) -> str:
    """Give the form of a word in which case, surrounding signs and the keyboard used no longer show.

    Accents, digits, and apostrophes and hyphens inside the word are kept. A token with no letters gives "".
    """
    if word.isascii():
        core = word.strip(_ASCII_TRIMMINGS).lower().replace("`", "'")
        return core if core.islower() else ""
    # Trimming comes first, because the compatibility form spells some signs as letters (™ as TM).
    core = normalise("NFKD", trim(plain(word).translate(_AS_TYPED))).casefold()
    for pattern, replacement in _SPELLINGS:
        core = pattern.sub(replacement, core)
    core = trim(plain(normalise("NFKC", core)))
    return core if any(map(str.isalpha, core)) else ""


def fold_without_accents(word: str) -> str:
    """Like `fold`, but Latin and Greek letters lose their accents. In other scripts a mark is spelling."""
    letters = normalise("NFD", fold(word)).translate(_WITHOUT_STROKES)
    return normalise("NFC", _LATIN_OR_GREEK_ACCENTS.sub("", letters))


def plain(text: str) -> str:
    """Drop the characters that change nothing on screen, and write apostrophes and hyphens in ASCII."""
    if text.isprintable() and _BLANKS.isdisjoint(text):
        return text.translate(_PLAIN_SIGNS)
    text = _SPELT_CHILLU.sub(lambda spelt: _CHILLUS[spelt[1]], text)
    return "".join(char for index, char in enumerate(text) if _shows(text, index)).translate(_PLAIN_SIGNS)


def _shows(text: str, index: int) -> bool:
    char = text[index]
    if char in _JOINERS:
        return _VIRAMA in map(unicodedata.combining, text[max(index - 1, 0) : index + 2])
    return char not in _BLANKS and unicodedata.category(char) != "Cf"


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
