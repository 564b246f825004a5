"""Who is asking, and with which button."""

import secrets
from dataclasses import dataclass
from typing import NamedTuple

from engines.common.errors import Refusal
from engines.common.messages import msg
from storage.db.errors import Repeated, Unavailable

__all__ = ["Caller", "Repeated", "Ticket", "Unavailable", "new_game_id"]


@dataclass(frozen=True, slots=True)
class Caller:
    """The player behind a command or a press, and where they are."""

    id: int
    name: str
    channel_id: int
    guild_id: int | None = None
    """None outside a server that has the bot."""
    event_id: int | None = None
    moderator: bool = False

    @property
    def server(self) -> int:
        """The server's id. Outside a server, this raises a `Refusal`."""
        if self.guild_id is None:
            raise Refusal(msg("That works only in a server that has invited Tricade."))
        return self.guild_id

    @property
    def origin(self) -> int:
        """Whose share of a queue the caller uses: their server's or, outside one, their own."""
        return self.guild_id or self.id


class Ticket(NamedTuple):
    """What a button was made for. It is good for one press, by its owner."""

    owner: int
    game: int
    turn: int

    def check_owner(self, *allowed: int) -> None:
        if self.owner not in allowed:
            raise Refusal(msg("That button belongs to another player. Start a game of your own from /help."))

    def check_current(self, current: "Ticket | None", resume: str) -> None:
        if current is None:
            raise Refusal(msg("That game is no longer saved. {command} begins a new one.", command=resume))
        if self != current:
            raise Refusal(
                msg(
                    "The game has moved on since that button was made. {command} shows where you are.",
                    command=resume,
                )
            )


def new_game_id() -> int:
    """Return a random id. SQLite reuses row ids, and an old button must never reach a new game."""
    return secrets.randbits(53)
