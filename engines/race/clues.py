"""A race with clues: a ship shows a meaning, and is shot by an answer of any number of words."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from engines.race.canvas import width
from engines.race.words.answers import keyed_words
from engines.race.words.folding import plain
from engines.race.words.spelling import USUAL

CLUE_WIDTH = 22
_MAX_SHOT_LENGTH = 400
_NO_SHIP = "\n"
"""The key of words that answer no clue. No ship's key has a line break."""


class Clue(NamedTuple):
    """A card on a ship."""

    card: int
    meaning: str
    answer: str
    shots: tuple[str, ...]
    """Every form of the answer that hits."""


def ship_word(meaning: str) -> str:
    """Return a meaning cut to fit the board, without the sign that would end its code block."""
    text = "".join(filter(str.isprintable, plain(meaning))).strip()
    if width(text) <= CLUE_WIDTH and len(text) <= 3 * CLUE_WIDTH:
        return text
    text = text[: 3 * CLUE_WIDTH]
    while width(text) >= CLUE_WIDTH:
        text = text[:-1]
    return f"{text.rstrip()}…"


def read_answers(
    text: str, clues: Iterable[tuple[str, Clue]], key_of: Callable[[str], str]
) -> Iterator[tuple[str, str]]:
    """Yield each answer in a message with its ship's key. A run of other words is one miss.

    The longest answer wins, and of equals the first in `clues`.
    """
    ships: dict[tuple[str, ...], str] = {}
    for key, clue in clues:
        for shot in clue.shots:
            ships.setdefault(_keys(shot, key_of), key)
    gendered = {shot[1:] for shot in ships if shot and shot[0] in USUAL.articles}
    words = keyed_words(text[:_MAX_SHOT_LENGTH], key_of)
    typed, keys = [word for word, _ in words], tuple(key for _, key in words)
    longest, start, missed = max(map(len, ships), default=0), 0, 0
    while start < len(keys):
        ends = range(min(start + longest, len(keys)), start, -1)
        if end := next((end for end in ends if keys[start:end] in ships), 0):
            if start - missed == 1 and keys[missed] in USUAL.articles and keys[start:end] in gendered:
                yield " ".join(typed[missed:end]), _NO_SHIP  # the wrong article
            else:
                if missed < start:
                    yield " ".join(typed[missed:start]), _NO_SHIP
                yield " ".join(typed[start:end]), ships[keys[start:end]]
            start = missed = end
        else:
            start += 1
    if missed < len(keys):
        yield " ".join(typed[missed:]), _NO_SHIP


@lru_cache(maxsize=8192)
def _keys(shot: str, key_of: Callable[[str], str]) -> tuple[str, ...]:
    return tuple(key for _, key in keyed_words(shot, key_of))
