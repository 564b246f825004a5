"""Finds the things that a text names, and what to call each in a command."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence

from engines.zcode.objects import Lexicon

_TOKEN = re.compile(r"\w+(?:['-]\w+)*|[^\w ]")
_ARTICLES = {"a", "an", "the", "some", "your"}
_AFTER_A_NOUN = {
    "is", "are", "here", "nearby", "and", "of", "on", "in", "to", "at", "with", "which", "that",
    "lies", "stands", "sits",
}  # fmt: skip
_FILLERS = _ARTICLES | _AFTER_A_NOUN | {"things"}
_ARTICLES_REACH = 3
_ZIL_ADJECTIVE = 0x20


def tokens(text: str) -> list[str]:
    return _TOKEN.findall(text.lower())


def mentioned(
    lexicon: Lexicon, text: list[str], things: Sequence[int], nested: Collection[int]
) -> dict[int, str]:
    """Return the things that a text names, each in words that the text uses, so that a name tells no secret.

    Whole names are matched first and used up: "a wooden door" does not show the hidden "trap door".
    A thing inside another is more often hidden, so only its whole name will do, if it has one.
    """
    found: dict[int, str] = {}
    left = f" {' '.join(text)} "
    for thing in sorted(things, key=lambda thing: (-len(lexicon.names[thing]), thing in nested)):
        name = " ".join(tokens(lexicon.names[thing]))
        if name and f" {name} " in left:
            found[thing], left = lexicon.names[thing], left.replace(f" {name} ", " | ")
    words = [_singular(lexicon, word) for word in left.split()]
    stems = list(map(lexicon.stem, words))
    spans = [
        (start - end, start, end, thing)
        for thing in things
        if thing not in found and not (thing in nested and lexicon.names[thing])
        for start, end in _spans(lexicon, thing, words, stems)
    ]
    used: set[int] = set()
    for _, start, end, thing in sorted(spans):
        if thing not in found and used.isdisjoint(range(start, end)):
            found[thing] = " ".join(words[start:end])
            used.update(range(start, end))
    return found


def _singular(lexicon: Lexicon, word: str) -> str:
    """Read "hooks" as the hook, unless the story has a word for several."""
    one = word.removesuffix("s")
    return one if not lexicon.knows(word) and lexicon.knows(one) else word


def _spans(lexicon: Lexicon, thing: int, words: list[str], stems: list[str]) -> Iterator[tuple[int, int]]:
    """Yield each run of a thing's words that reads as a name for it."""
    own = set(lexicon.words[thing]) - _FILLERS
    head = [lexicon.stem(word) for word in tokens(lexicon.names[thing])[-1:]]
    start = 0
    for end, stem in enumerate([*stems, ""]):
        if stem in own:
            continue
        if end > start:
            closed = end == len(words) or words[end] in _AFTER_A_NOUN or not words[end][0].isalnum()
            introduced = not _ARTICLES.isdisjoint(words[max(start - _ARTICLES_REACH, 0) : start])
            # Inform lists adjectives among a thing's words, and Inform 7 gives it no name to go by.
            is_noun = closed and (introduced or not head) if lexicon.is_inform else introduced
            if end - start > 1 or stems[start:end] == head or is_noun:
                yield start, end
        start = end + 1


def phrase(lexicon: Lexicon, thing: int, name: str, others: Iterable[int]) -> str:
    """Return the words by which the parser knows a thing: its noun, and adjectives if another shares that."""
    own, words = lexicon.words[thing], tokens(name)
    nouns = [word for word in words if lexicon.stem(word) in own and word not in _FILLERS]
    if not nouns:
        return own[0] if own else " ".join(filter(lexicon.knows, words))
    noun = nouns[-1]
    if all(lexicon.stem(noun) not in lexicon.words[other] for other in others if other != thing):
        return noun
    if lexicon.is_inform:
        return " ".join(nouns)
    flags = {word: lexicon.entries.get(lexicon.stem(word), b"")[:1] for word in words[: words.index(noun)]}
    adjectives = [word for word, flag in flags.items() if int.from_bytes(flag) & _ZIL_ADJECTIVE]
    return " ".join([*adjectives[-1:], noun])
