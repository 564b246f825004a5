"""What a screen shows of a game beside the last reply: plain data, of a size that no world can swell."""

from dataclasses import dataclass

from engines.adventure.game import Game
from engines.adventure.taps.menus import TALK, THINGS, Choice, Menu, root_menu, things_at_hand
from engines.common.messages import Wording


@dataclass(frozen=True, slots=True)
class Outline:
    """Where the player stands, and the first page of what they can do there."""

    title: str
    score: int
    max_score: int
    ending: str | None
    room: Wording
    exits: tuple[str, ...]
    rooms_seen: int
    has_journal: bool
    has_further_hint: bool
    at_hand: tuple[Choice, ...]
    """The things that have buttons."""
    things: Menu
    talk: Menu | None
    """What can be said next, during a conversation."""


def outline_of(game: Game, reply: Wording = "") -> Outline:
    world = game.world
    return Outline(
        world.title,
        game.score,
        world.max_score,
        game.ending,
        game.room_name,
        tuple(game.exits()),
        len(game.state.seen),
        bool(world.journal),
        game.has_further_hint(),
        things_at_hand(game, str(reply)),
        root_menu(game, THINGS),
        root_menu(game, TALK) if game.conversation() else None,
    )
