"""What the prose mentions and the world has no item for."""

from collections.abc import Iterator
from functools import cached_property

from engines.adventure.model.script import ConditionalText, Text, Varied
from engines.adventure.model.state import State
from engines.adventure.model.words import ARTICLES, DIRECTION_WORDS, Words, name_words
from engines.adventure.model.world import Item
from engines.common.messages import Message, msg

_EVERYWHERE = frozenset(
    name_words("floor ground ceiling roof wall sky air corner shadow darkness room surroundings around")
)
_SELF = frozenset(
    name_words("me myself self yourself hand arm leg foot feet face hair body eye clothes pocket")
)
_LITTLE_WORDS = ARTICLES.union(
    name_words("of and or in on at to with for from by is are it its you your her his")
)


class Scenery:
    """The words of the room that the player is in, and of the things in it."""

    def __init__(self, state: State) -> None:
        self._state = state

    @cached_property
    def in_room(self) -> frozenset[str]:
        state = self._state
        room = state.world.rooms[state.room]
        if state.is_dark():
            return self._words(room.darkness)
        unmoved = (item for item in state.contents(room.id) if item.id not in state.places)
        return self._words((room.name,), room.description, *(item.presence for item in unmoved))

    @cached_property
    def on_things(self) -> frozenset[str]:
        return self._words(*(item.appearance for item in self._state.in_reach()))

    def _words(self, *texts: Text) -> frozenset[str]:
        prose = " ".join(piece for text in texts for piece in self._pieces(text))
        return frozenset(name_words(prose)) - _LITTLE_WORDS

    def _pieces(self, text: Text) -> Iterator[str]:
        """Yield every version of a varied text, since the player may have read any."""
        for part in text:
            if isinstance(part, str):
                yield part
            elif isinstance(part, ConditionalText):
                yield from self._pieces(part.then if self._state.holds(part.condition) else part.otherwise)
            elif isinstance(part, Varied):
                yield from self._pieces(tuple(piece for version in part.versions for piece in version))

    def mentions(self, word: str) -> bool:
        return any(_among(word, words) for words in (self.in_room, self.on_things, _EVERYWHERE, _SELF))

    def thing_with(self, phrase: Words) -> Item | None:
        """Return the one thing whose description names a detail, such as the label on a bottle."""
        words = set(name_words(" ".join(phrase))) - _LITTLE_WORDS
        if not words or words & (self._state.world.portable_words | _EVERYWHERE | _SELF):
            return None
        described = (
            (item, self._words(item.appearance) | item.vocabulary) for item in self._state.in_reach()
        )
        fitting = [item for item, text in described if all(_among(word, text) for word in words)]
        return fitting[0] if len(fitting) == 1 else None

    def reply_for(self, phrase: Words) -> Message | None:
        """Return the reply for a phrase that names no item, or None if the player had no reason to try it."""
        words = [word for word in name_words(" ".join(phrase)) if word not in _LITTLE_WORDS]
        if not words or words[-1] in DIRECTION_WORDS or not all(map(self.mentions, words)):
            return None
        head = words[-1]
        if head in self._state.world.portable_words and not _among(head, _EVERYWHERE):
            return msg("That isn't within your reach here.") if _among(head, self.in_room) else None
        if _among(head, _SELF) and not _among(head, self.in_room | self.on_things):
            return msg("You can leave yourself out of this.")
        return msg("That's just part of the scene, with nothing more to it.")


def _among(word: str, words: frozenset[str]) -> bool:
    """Return whether a word is there: singular, plural, or inside a run of a script without spaces."""
    if word >= "\u2e80":
        return any(word in run for run in words)
    return not words.isdisjoint(
        (word, f"{word}s", f"{word}es", word.removesuffix("s"), word.removesuffix("es"))
    )
