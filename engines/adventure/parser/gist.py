"""The last try at a long line: a few of its words, as a command that can do no harm."""

from collections.abc import Sequence

from engines.adventure.model.words import ARTICLES, Words, name_words
from engines.adventure.model.world import Item
from engines.adventure.parser.nouns import named

_CLAUSE_WORDS = frozenset(name_words("how what if whether is are any there why who which does"))
_SENSES = {"listen": "listen", "hear": "listen", "smell": "smell", "sniff": "smell", "watch": "examine"}
_LOOKING = _CLAUSE_WORDS.union(name_words("check see look examine find figure work read count"))
_LINKS = ARTICLES.union(name_words("of in on at to with my"))


def gist_of(words: Words, reach: Sequence[Item]) -> tuple[str, Item] | None:
    """Return a verb of the senses and the thing that it is about, as in "see if the gauge is full"."""
    found = ((word, named((word,), reach)) for word in words[1:] if word not in _LINKS)
    # Only by its own name: the "water" of a long line is seldom the canteen.
    things = [items[0] for word, items in found if len(items) == 1 and word in name_words(items[0].name)]
    if not things:
        return None
    if words[0] in _SENSES and things[0].person:
        return _SENSES[words[0]], things[0]
    return ("examine", things[-1]) if words[0] in _LOOKING and _CLAUSE_WORDS.intersection(words) else None
