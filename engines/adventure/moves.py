"""A move as a function from plain data to plain data, so that it can be played in another process."""

import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import TypeVar

from engines.adventure.game import Game
from engines.adventure.model.world import World
from engines.adventure.saves import Save
from engines.adventure.taps.outline import Outline, outline_of
from engines.adventure.taps.routes import taps_in
from engines.common.errors import Refusal
from engines.common.messages import Message, Wording, join, msg, verbatim

T = TypeVar("T")

MAX_REPLY = 30_000
"""Characters. The rest of a reply is left out."""
MAX_SAVE_BYTES = 2 << 20

Move = Callable[[Game], Wording]
"""Plays on a game and gives the reply. It must pickle."""


@dataclass(frozen=True, slots=True)
class Typed:
    """A `Move` that is a line of free text."""

    line: str

    def __call__(self, game: Game) -> Message:
        return game.process_command(self.line)


@dataclass(frozen=True, slots=True)
class VerbMove:
    """A `Move` of one verb, whose noun is never read as further commands."""

    verb: str
    noun: str = ""

    @property
    def line(self) -> str:
        return f"{self.verb} {self.noun}".strip()

    def __call__(self, game: Game) -> Message:
        return game.process_single(self.verb, self.noun)


class JournalSection(StrEnum):
    GOALS = "goals"
    CLUES = "clues"
    REMARKS = "remarks"


@dataclass(frozen=True, slots=True)
class Played:
    """A reply, and the game after it."""

    text: Wording
    save: Save
    outline: Outline
    hints: int
    moves: int
    """Undone ones included."""
    quoted: tuple[str, ...]
    """The player's own words in the reply, which must not be stored."""
    is_puzzled: bool = False
    """Whether the reply is the parser's, and not the story's."""
    size: int = 0
    """The save's bytes. Only `apply_untrusted` measures them."""


def apply(world: World, save: Save | None, move: Move) -> Played:
    """Play a move on a save or, with none, in a new game."""
    return play_on(Game(world, save), move)


def play_on(game: Game, move: Move) -> Played:
    text = move(game)
    if "hint" in (request.verb for request in game.obeyed):
        text = join("\n\n", [text, taps_in(game, str(text))])
    return Played(
        _clipped(text),
        game.save(),
        outline_of(game, text),
        game.hints_taken,
        game.moves_made,
        game.quoted,
        game.is_puzzled,
    )


def apply_untrusted(world: World, save: Save | None, move: Move) -> Played:
    """Like `apply`, for a world whose rules could swell a save until writing it held up other players."""
    played = apply(world, save, move)
    size = len(json.dumps(played.save.state))
    if size > MAX_SAVE_BYTES:
        raise Refusal(
            msg("That move changes more than a save can hold, so it was cut short. Nothing has changed.")
        )
    return replace(played, size=size)


def ask(world: World, save: Save | None, question: Callable[..., T], *args: object) -> T:
    return question(Game(world, save), *args)


def reads_as(game: Game, text: str, verb: str) -> bool:
    request = game.request_in(text)
    return request is not None and request.verb == verb


def room_hint(game: Game) -> Wording:
    return _clipped(game.hint() or "")


def journal_text(game: Game, section: JournalSection) -> str:
    journal = game.journal()
    entries = {
        JournalSection.GOALS: [f"{'✅' if goal.done else '🔲'} {goal.text}" for goal in journal.goals],
        JournalSection.CLUES: [f"• {clue}" for clue in journal.clues],
        JournalSection.REMARKS: [
            f"• {verbatim(remark.speaker).english}: {remark.text}" for remark in journal.remarks
        ],
    }
    return str(_clipped("\n".join(entries[section])))


def _clipped(text: Wording) -> Wording:
    return text if len(text) <= MAX_REPLY else f"{str(text)[:MAX_REPLY]}…"
