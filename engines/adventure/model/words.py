"""Splitting text into comparable words, and joining words into English."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from rapidfuzz import process
from rapidfuzz.distance import OSA

from engines.common.messages import Message, Wording, compose
from engines.common.unicode import is_mark, normalise

Words = tuple[str, ...]

_SHORT_DIRECTIONS = {
    "n": "north", "ne": "northeast", "e": "east", "se": "southeast",
    "s": "south", "sw": "southwest", "w": "west", "nw": "northwest",
    "u": "up", "d": "down",
}  # fmt: skip
DIRECTIONS: Words = (*_SHORT_DIRECTIONS.values(), "in", "out")
DIRECTION_WORDS = {
    **{direction: direction for direction in DIRECTIONS},
    **_SHORT_DIRECTIONS,
    "upstairs": "up",
    "downstairs": "down",
    "inside": "in",
    "outside": "out",
}
ARTICLES = frozenset({"a", "an", "the", "some", "my", "that", "this"})
PUNCTUATION = frozenset(".,")

_TOKEN = re.compile(r"#[\w-]+|[^\W_]+|[.,]|[\u2190-\u2bff\U0001f000-\U0001faff]")
_ACCENTED_SCRIPTS = frozenset({"LATIN", "GREEK", "CYRILLIC", "ARABIC", "HEBREW", "CJK"})
_POSSESSIVE = re.compile(r"(?<=\w)['’‘`]s\b")
_STOPS = re.compile(r"[;!?\n。]")


def normal_id(text: str) -> str:
    """Return an id or a keyword in lower case, without spaces around it."""
    return normalise("NFKC", text).casefold().strip()


def split_words(text: str) -> Words:
    """Lower-case words without accents or quotes. Full stops, commas and `#ids` are words of their own."""
    text = _STOPS.sub(".", _POSSESSIVE.sub("", normal_id(text)))
    if not text.isascii():
        parts = re.split(r"(#[\w-]+)", text)
        text = "".join(part if part.startswith("#") else _without_accents(part) for part in parts)
    return _tokens(text)


def spelling_of(text: str) -> frozenset[str]:
    """Return its lower-case words, with their accents."""
    return frozenset(_tokens(normal_id(text)))


def _tokens(text: str) -> Words:
    if text.isascii():
        return tuple(_TOKEN.findall(text))
    # No pattern matches a mark, so the words are found in a copy that has a letter in place of each.
    plain = "".join("a" if is_mark(char) else char for char in text)
    return tuple(text[match.start() : match.end()] for match in _TOKEN.finditer(plain))


def _without_accents(text: str) -> str:
    """Drop the marks that writers leave off. In kana or Devanagari, a mark makes another word."""
    kept, script = [], ""
    for char in normalise("NFD", text.replace("\u0131", "i")):
        if not unicodedata.category(char).startswith("M"):
            script = unicodedata.name(char, "").partition(" ")[0] if char.isalpha() else ""
            kept.append(char)
        elif script and script not in _ACCENTED_SCRIPTS:
            kept.append(char)
    return normalise("NFC", "".join(kept))


def name_words(name: Wording) -> Words:
    return tuple(word for word in split_words(str(name).replace("#", " ")) if word not in PUNCTUATION)


def closest(word: str, known: Iterable[str]) -> str | None:
    """Return the known word that `word` is probably a slip for."""
    if len(word) < 3:
        return None
    slips = 1 if len(word) < 7 else 2
    match = process.extractOne(word, list(known), scorer=OSA.distance, score_cutoff=slips)
    return match[0] if match else None


def listing(phrases: Sequence[str], joiner: str = "and") -> str:
    if len(phrases) < 2:
        return "".join(phrases)
    return f"{', '.join(phrases[:-1])} {joiner} {phrases[-1]}"


def capitalised(text: Wording) -> Wording:
    return compose(_capitalised, text) if isinstance(text, Message) else _capitalised(text)


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def tidy(text: str) -> str:
    """Close the gaps left where a conditional passage said nothing."""
    if "\n" not in text and "  " not in text:
        return text.strip()
    text = re.sub(r" ?\n ?", "\n", re.sub(r"  +", " ", text))
    return re.sub(r"\n{3,}", "\n\n", text).strip()
