"""What a line means, in a form that a party can vote on. It holds none of the player's own words."""

import json
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple
from zlib import crc32

from engines.adventure import saves
from engines.adventure.game import Game
from engines.adventure.model.grammar import NOUN, SECOND, TOPIC
from engines.adventure.model.world import World
from engines.adventure.moves import Move, Played, play_on
from engines.adventure.parser.idioms import JOURNAL
from engines.adventure.parser.sentences import ParsedCommand
from engines.common.messages import Message

_FREE = frozenset({"look", "inventory", "score", "help", "map", "restart", JOURNAL})
_GUARDED = frozenset({"undo", "hint"})
_MAX_SENTENCE = 100


class Deed(StrEnum):
    """What a party can decide that is no move in its story. The values are stored."""

    RESTART = auto()
    STOP = auto()


@dataclass(frozen=True, slots=True)
class Proposal:
    """A `Move` of commands that are already parsed, or else a deed."""

    sentence: str
    commands: str = "[]"
    """As JSON. Lines that mean the same have the same."""
    deed: Deed | None = None

    @classmethod
    def to(cls, deed: Deed) -> "Proposal":
        return cls(deed.value, deed=deed)

    @property
    def key(self) -> int:
        return crc32(f"{self.commands}{self.deed}".encode())

    @property
    def is_guarded(self) -> bool:
        """Whether it could spoil the game for the others."""
        return self.deed is not None or any(request.verb in _GUARDED for request in self._requests())

    def __call__(self, game: Game) -> Message:
        return game.replay(self._requests())

    def _requests(self) -> list[ParsedCommand]:
        return list(map(saves.read_request, json.loads(self.commands)))


class Reading(NamedTuple):
    """What a move would come to."""

    proposal: Proposal | None
    answer: Played | None
    """For a look, a question or a line that was not understood, none of which concerns the others."""
    is_a_look: bool = False


def read_move(game: Game, move: Move) -> Reading:
    """Play a move on a game that is then thrown away."""
    before, played = game.copy(), play_on(game, move)
    verbs = {request.verb for request in game.obeyed}
    if verbs <= _FREE:
        # A story's rules may answer a look, and a free one must not set them off.
        return Reading(None, play_on(before, Game.recap) if verbs == {"look"} else played, bool(verbs))
    sentence = ", ".join(_sentence(game.world, request) for request in game.obeyed)
    commands = json.dumps(list(map(saves.write_request, game.obeyed)), sort_keys=True)
    return Reading(Proposal(sentence[:_MAX_SENTENCE], commands), None)


def _sentence(world: World, request: ParsedCommand) -> str:
    if request.verb == "go":
        return (
            f"go to {world.rooms[request.room].name}" if request.room else f"go {request.direction}".strip()
        )
    nouns = [world.items[choice[0]] for choice in request.nouns]
    topics = (one for noun in nouns for topic in noun.topics for one in (topic, *topic.choices))
    if label := next((topic.label for topic in topics if topic.key == request.topic), ""):
        return f"“{label}”"
    second = world.items[request.second[0]].name if request.second else ""
    given = {
        NOUN: ", ".join(noun.name for noun in nouns) or "all" * request.several,
        SECOND: second,
        TOPIC: request.topic,
    }
    wanted = {slot for slot, words in given.items() if words}
    patterns = [
        pattern for pattern in world.grammar.by_verb.get(request.verb, ()) if wanted <= set(pattern.slots)
    ]
    if not patterns:
        return " ".join(filter(None, [request.verb, *given.values()]))
    parts = min(patterns, key=lambda pattern: len(pattern.slots)).parts
    return " ".join(given.get(part) or "…" if isinstance(part, str) else part[0] for part in parts)
