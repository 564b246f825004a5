"""Finds the items that a noun phrase means."""

from collections.abc import Callable, Iterator, Sequence

from engines.adventure.model.script import PLAYER
from engines.adventure.model.state import State
from engines.adventure.model.words import ARTICLES, Words, name_words, spelling_of, split_words
from engines.adventure.model.world import Item
from engines.adventure.parser.slips import likeliest_slip
from engines.adventure.play.verbs import can_take
from engines.adventure.views.descriptions import NOT_HERE
from engines.common.messages import Message, Wording, join, msg

MULTIPLE_VERBS = frozenset({"take", "drop", "put-in", "put-on", "wear", "take-off"})
_ALL = frozenset({"all", "everything", "both"})
_EXCEPT = frozenset({"except", "but"})
_FILLERS = ARTICLES | {"of", "one", "for", "please", "."}
_SHORTEST_PREFIX = 3

Suits = Callable[[State, Item], object]


def _held(state: State, item: Item) -> bool:
    return state.holder(item.id) == PLAYER


def _in_hand(state: State, item: Item) -> bool:
    return _held(state, item) and not state.fact("worn", item.id)


# What a verb would rather have when a name fits several items, and what ALL means to it.
_NOUN_SUITS: dict[str, Suits] = {
    "take": lambda state, item: can_take(state, item) and PLAYER not in state.holders(item.id),
    "drop": _in_hand,
    "put-in": _in_hand,
    "put-on": _in_hand,
    "give": _held,
    "wear": lambda state, item: item.wearable and not state.fact("worn", item.id),
    "take-off": lambda state, item: state.fact("worn", item.id),
    "open": lambda state, item: item.openable and not state.fact("open", item.id),
    "close": lambda state, item: item.openable and state.fact("open", item.id),
    "unlock": lambda state, item: state.fact("locked", item.id),
    "lock": lambda state, item: item.key and not state.fact("locked", item.id),
    "light": lambda state, item: item.lightable and not state.fact("lit", item.id),
    "extinguish": lambda state, item: state.fact("lit", item.id),
    "read": lambda _, item: item.writing,
    "talk": lambda _, item: item.person,
    "enter": lambda _, item: item.door,
}
_SECOND_SUITS: dict[str, Suits] = {
    "put-in": lambda _, item: item.container,
    "put-on": lambda _, item: item.supporter,
    "give": lambda _, item: item.person,
    "unlock": _held,
    "lock": _held,
}


class NotUnderstood(Exception):
    """The words could not be turned into an action. The message tells the player why."""

    def __init__(self, message: Wording) -> None:
        super().__init__(message)
        self.message = message


class UnknownVerb(NotUnderstood):
    """The words fit no pattern."""


class NoSuchThing(NotUnderstood):
    """A noun phrase names nothing in reach."""

    def __init__(self, message: Message, words: Words) -> None:
        super().__init__(message)
        self.words = words


def suitable(state: State, verb: str, items: Sequence[Item], *, second: bool = False) -> list[Item]:
    suits = (_SECOND_SUITS if second else _NOUN_SUITS).get(verb)
    return [item for item in items if suits and suits(state, item)]


def named(words: Words, items: Sequence[Item]) -> list[Item]:
    """Return the items that these words fit best: by `#id`, whole name, some words, or beginnings."""
    if len(words) == 1 and (by_id := [item for item in items if words[0] == f"#{item.id}"]):
        return by_id
    words = name_words(" ".join(words))
    needed = tuple(word for word in words if word not in _FILLERS) or words
    if not needed:
        return []
    fitting = [item for item in items if item.vocabulary.issuperset(needed)]
    exact = [item for item in fitting if name_words(item.name) in (words, needed)]
    return exact or fitting or [item for item in items if all(_begins(word, item) for word in needed)]


def _begins(word: str, item: Item) -> bool:
    if word >= "\u2e80":  # scripts written without spaces have no word boundaries to respect
        return any(word in known for known in item.vocabulary)
    if len(word) < _SHORTEST_PREFIX:
        return word in item.vocabulary
    return any(known.startswith(word) for known in item.vocabulary)


class Nouns:
    """Reads the noun phrases of one command. Each result is a choice: the items that one noun may mean."""

    def __init__(self, state: State, it: Sequence[str], line: str = "") -> None:
        self._line = line
        """As it was typed, accents and all."""
        self.state = state
        self.it = it
        self.reach = state.in_reach()

    def one(self, verb: str, words: Words, scope: Sequence[Item], *, second: bool = False) -> list[Item]:
        found = self._pronoun(words, scope) or named(words, scope)
        if not found:
            raise NoSuchThing(self._not_here(words, scope), words)
        found = self._spelt_alike(words, found)
        found = suitable(self.state, verb, found, second=second) or found
        # Asking would not help with things that the player cannot tell apart.
        return found[:1] if len({item.phrases for item in found}) == 1 else found

    def _spelt_alike(self, words: Words, found: list[Item]) -> list[Item]:
        """Narrow the items by their accents, where those tell two things apart."""
        if len(found) == 1 or all(word.isascii() for item in found for word in item.spelling):
            return found
        typed = {word for word in spelling_of(self._line) if set(split_words(word)) <= set(words)}
        likeness = [len(typed & item.spelling) for item in found]
        best = max(likeness)
        return [item for item, shared in zip(found, likeness, strict=True) if shared == best]

    def many(self, verb: str, words: Words, scope: Sequence[Item]) -> tuple[list[list[Item]], bool]:
        """Return the choices for a list or ALL, and whether the player asked for more than one thing."""
        if words == ("them",) and (them := [item for item in scope if item.id in self.it]):
            choices = [[item] for item in them]
        elif _is_one_name(words, scope):
            return [self.one(verb, words, scope)], False
        elif words[0] in _ALL:
            choices = [[item] for item in self._all(verb, words[1:], scope)]
        else:
            choices = self._listed(verb, words, scope)
        several = len(choices) > 1 or words[0] in _ALL
        if several and verb not in MULTIPLE_VERBS:
            raise NotUnderstood(msg("You can only do that to one thing at a time."))
        return choices, several

    def _listed(self, verb: str, words: Words, scope: Sequence[Item]) -> list[list[Item]]:
        phrases = list(_split_list(words))
        if len(phrases) < 2:
            return [self.one(verb, words, scope)]
        choices = [self.one(verb, phrase, scope) for phrase in phrases]
        return [choice for i, choice in enumerate(choices) if choice not in choices[:i]]

    def _all(self, verb: str, words: Words, scope: Sequence[Item]) -> list[Item]:
        cut = next((i for i, word in enumerate(words) if word in _EXCEPT), len(words))
        kind = tuple(word for word in words[:cut] if word not in _FILLERS)
        if kind:
            singular = tuple(word.removesuffix("s") for word in kind)
            scope = [item for item in scope if named(kind, [item]) or named(singular, [item])]
        excepted: set[str] = set()
        for phrase in _split_list(words[cut + 1 :]):
            found = self._pronoun(phrase, self.reach) or named(phrase, self.reach)
            if not found:
                raise NoSuchThing(self._not_here(phrase, self.reach), phrase)
            excepted.update(item.id for item in found)
        chosen = suitable(self.state, verb, scope)
        if verb == "take" and not chosen and len(scope) < len(self.reach):
            chosen = [item for item in scope if can_take(self.state, item)]  # from a carried bag
        return [item for item in chosen if item.id not in excepted]

    def _pronoun(self, words: Words, scope: Sequence[Item]) -> list[Item]:
        if words in (("him",), ("her",)):
            people = [item for item in scope if item.person]
            return [item for item in people if item.id in self.it] or people
        if words in (("someone",), ("somebody",), ("anyone",), ("anybody",)):
            return [item for item in scope if item.person]
        if words in (("it",), ("them",), ("that",)):
            if not self.it:
                raise NotUnderstood(msg('I\'m not sure what "{word}" refers to.', word=words[0]))
            return [item for item in scope if item.id == self.it[-1]]
        return []

    def _not_here(self, words: Words, scope: Sequence[Item]) -> Message:
        known = sorted({word for item in scope for word in item.vocabulary})
        mended = tuple(word if word in _FILLERS else likeliest_slip(word, known) or word for word in words)
        meant = named(mended, scope) if mended != words else []
        return join(
            "\n", [NOT_HERE, msg("Did you mean {thing}?", thing=meant[0].the_name) if meant else None]
        )


def _is_one_name(words: Words, scope: Sequence[Item]) -> bool:
    """Return whether something that looks like a list, such as "salt and pepper", is one item's name."""
    name = name_words(" ".join(words))
    name = name[1:] if name and name[0] in ARTICLES else name
    return any(name in item.phrases for item in scope)


def _split_list(words: Words) -> Iterator[Words]:
    start = 0
    for end, word in enumerate((*words, ",")):
        if word in ("and", ","):
            if end > start:
                yield words[start:end]
            start = end + 1
