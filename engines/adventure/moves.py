"""Moves and questions as functions from plain data to plain data, so that another process can play them."""

import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TypeVar

from engines.adventure.interface import JournalSection, LoadedWorld, Move, NewGame, Playable, Played
from engines.adventure.model.places import SeenRoom
from engines.adventure.saves import Save
from engines.adventure.taps.tree import Menu, Order, Path
from engines.common.errors import Refusal
from engines.common.messages import Wording, msg

T = TypeVar("T")

MAX_REPLY = 30_000
"""Characters. The rest of a reply is left out."""
MAX_SAVE_BYTES = 2 << 20


@dataclass(frozen=True, slots=True)
class Typed:
    """A `Move` that is a line of free text."""

    line: str

    def __call__(self, game: Playable) -> Wording:
        return game.process_command(self.line)


@dataclass(frozen=True, slots=True)
class VerbMove:
    """A `Move` of one verb, whose noun is never read as further commands."""

    verb: str
    noun: str = ""

    @property
    def line(self) -> str:
        return f"{self.verb} {self.noun}".strip()

    def __call__(self, game: Playable) -> Wording:
        return game.process_single(self.verb, self.noun)


def apply(world: LoadedWorld, save: Save | NewGame, move: Move) -> Played:
    return play_on(world.open(save), move)


def play_on(game: Playable, move: Move) -> Played:
    return game.played(_clipped(move(game)))


def apply_untrusted(world: LoadedWorld, save: Save | NewGame, move: Move) -> Played:
    """Like `apply`, for a world whose rules could swell a save until writing it held up other players."""
    played = apply(world, save, move)
    size = len(json.dumps(played.save.state))
    if size > MAX_SAVE_BYTES:
        raise Refusal(
            msg("That move changes more than a save can hold, so it was cut short. Nothing has changed.")
        )
    return replace(played, size=size)


def carry_over(world: LoadedWorld, save: Save) -> tuple[Save | None, list[Wording]]:
    return world.carry_over(save)


def ask(world: LoadedWorld, save: Save, question: Callable[..., T], *args: object) -> T:
    return question(world.open(save), *args)


# A protocol's methods cannot be passed in place of a game's own, so each question has a function.


def opening(game: Playable) -> Wording:
    return game.opening()


def describe(game: Playable) -> Wording:
    return game.describe()


def recap(game: Playable) -> Wording:
    return _clipped(game.recap())


def numbered_choices(game: Playable) -> Wording:
    return _clipped(game.numbered_choices())


def follow(game: Playable, path: Path, page: int = 0) -> Menu | Order | None:
    return game.follow(path, page)


def exits(game: Playable) -> list[str]:
    return game.exits()


def seen_rooms(game: Playable) -> list[SeenRoom]:
    return game.seen_rooms()


def reads_as(game: Playable, text: str, verb: str) -> bool:
    return game.reads_as(text, verb)


def room_hint(game: Playable) -> Wording:
    return _clipped(game.hint() or "")


def journal_text(game: Playable, section: JournalSection) -> str:
    return str(_clipped(game.journal_text(section)))


def _clipped(text: Wording) -> Wording:
    return text if len(text) <= MAX_REPLY else f"{str(text)[:MAX_REPLY]}…"
