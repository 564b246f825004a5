"""What a screen shows of a game beside the last reply: plain data, of a size that no world can swell."""

from dataclasses import dataclass

from engines.adventure.game import Game


@dataclass(frozen=True, slots=True)
class Outline:
    """Where the player stands."""

    title: str
    max_score: int
    room: str
    exits: tuple[str, ...]
    rooms_seen: int


def outline_of(game: Game) -> Outline:
    return Outline(
        game.world.title, game.world.max_score, game.room_name, tuple(game.exits()), len(game._state.seen)
    )
