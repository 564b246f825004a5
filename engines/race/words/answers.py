"""The ways to type a card's answer: its alternatives, with or without what stands in brackets."""

import re
from collections.abc import Callable

from engines.race.words.folding import fold, plain, trim
from engines.race.words.rules import ASIDE
from engines.race.words.spelling import USUAL

MAX_TYPED_LENGTH = 40
"""Nobody is asked to type a longer answer."""

_BETWEEN_WORDS = re.compile(r"[\s,;/()\[\]…，；、。]+|\.{2,}")
_SURE_BREAK = re.compile(r"\s/\s|[;；、]")
_POSSIBLE_BREAK = re.compile(r"(?<!\d)[/,，]|[/,，](?!\d)")
_ENDING = re.compile(r"[-¨].*|[a-z]|[aeo]s|ne|ve|se|ra|in|trice|triz|euse|esse|i?ère|i?enne|onne|ive")
"""Of a plural or a feminine, as in `amigo/a` and `Tisch, -e`."""


def alternatives(answer: str) -> list[str]:
    """Return the answers that an entry such as `Sofa/Couch` holds, without their asides."""
    bare = " ".join(ASIDE.sub("", answer).split()) or answer
    parts = [part.strip() for part in _SURE_BREAK.split(bare) if part.strip()]
    return [each for part in parts for each in _split_if_alike(part)] or [answer]


def accepted_forms(answer: str) -> list[str]:
    """Return all that counts as the answer: each alternative, and the entry as it is written."""
    return list(dict.fromkeys([*alternatives(answer), ASIDE.sub("", answer).strip() or answer, answer]))


def is_typable(answer: str) -> bool:
    return any(len(each) <= MAX_TYPED_LENGTH and phrase_key(each) for each in alternatives(answer))


def keyed_words(text: str, key_of: Callable[[str], str] = fold) -> list[tuple[str, str]]:
    """Return each word or number of a text, with the key by which it is compared."""
    keyed = ((word, key_of(word) or trim(word)) for word in _BETWEEN_WORDS.split(text))
    return [(word, key) for word, key in keyed if key]


def phrase_key(text: str, key_of: Callable[[str], str] = fold) -> str:
    """Return the form of a phrase in which case, punctuation and spacing no longer show."""
    return " ".join(key for _, key in keyed_words(text, key_of))


def _split_if_alike(text: str) -> list[str]:
    """Split at slashes and commas, unless they stand inside a sentence."""
    first, *others = [part.strip() for part in _POSSIBLE_BREAK.split(text) if part.strip()] or [text]
    others = [other for other in others if not _ENDING.fullmatch(other)]
    if not others:
        return [first]
    if others[0].lower() in USUAL.articles and len(others) == 1 and first.lower() not in USUAL.articles:
        return [f"{others[0]} {first}"]  # a dictionary's "Hund, der"
    article, _, noun = others[-1].partition(" ")
    if noun and USUAL.articles.issuperset(map(str.lower, [first, *others[:-1], article])):  # el/la turista
        return [f"{each} {noun}" for each in (first, *others[:-1], article)]
    lengths = {len(USUAL.without_article(plain(part).split())) for part in (first, *others)}
    return [first, *others] if len(lengths) == 1 and text[-1] not in ".?!" else [text]
