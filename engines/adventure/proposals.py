"""What a line means, in a form that a party can vote on."""

import json
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple
from zlib import crc32

from engines.adventure import moves
from engines.adventure.interface import Move, Playable, Played
from engines.adventure.parser.idioms import JOURNAL
from engines.common.messages import Wording

_FREE = frozenset({"look", "inventory", "score", "help", "map", "restart", JOURNAL})
_GUARDED = frozenset({"undo", "hint", "save-slot", "restore-slot"})
MAX_SENTENCE = 100
"""Voters must be able to read all that they back."""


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
        return self.deed is not None or any(one["verb"] in _GUARDED for one in json.loads(self.commands))

    @property
    def is_a_chain(self) -> bool:
        return len(json.loads(self.commands)) > 1

    def __call__(self, game: Playable) -> Wording:
        return game.obey(json.loads(self.commands))


class Reading(NamedTuple):
    """What a move would come to."""

    proposal: Proposal | None
    answer: Played | None
    """For a look, a question or a line that was not understood, none of which concerns the others."""
    is_a_look: bool = False


def read_move(game: Playable, move: Move) -> Reading:
    """Play a move on a game that is then thrown away."""
    before, played = game.copy(), moves.play_on(game, move)
    understood = game.understood()
    verbs = {one.command["verb"] for one in understood}
    if verbs <= _FREE:
        # A story's rules may answer a look, and a free one must not set them off.
        return Reading(None, moves.play_on(before, moves.recap) if verbs == {"look"} else played, bool(verbs))
    sentence = ", ".join(one.sentence for one in understood)
    commands = json.dumps([one.command for one in understood], sort_keys=True)
    return Reading(Proposal(sentence, commands), None)
