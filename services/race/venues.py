"""Where races are running, and whether there is room for another."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from engines.common.errors import Refusal
from engines.common.messages import Message, msg
from services.common.caller import Caller
from services.race.live import LiveRace
from services.race.lobby import Lobby

MAX_RACES = 600
"""At once in one process: the largest step of the `races` benchmark that holds at the usual speed."""
MAX_SERVER_RACES = 25
"""In a server's channels."""
MAX_SERVER_PRIVATE_RACES = 200
DAILY_RUNNING = msg("Your daily race is running. Shoot with its Fire button, or with /fire.")
_PRACTICE_RUNNING = msg("Your practice is running. Shoot with its Fire button, or end it with /race stop.")
_TOO_MANY_RACES = msg(
    "This server has {count} races running, which is its limit. Join one, or wait a minute."
)
_TOO_MANY_DAILIES = msg(
    "{count} daily races are running on this server. Your try is kept: come back in a minute."
)

Occupant = LiveRace | Lobby | None
"""None stands for a race that is just starting."""


class Venues:
    """A channel holds one race or lobby, and a player one private race."""

    def __init__(self) -> None:
        self.channels: dict[int, Occupant] = {}
        self.players: dict[int, Occupant] = {}
        self._in_server: Counter[tuple[int | None, bool]] = Counter()

    def occupants(self) -> list[Occupant]:
        return [*self.channels.values(), *self.players.values()]

    def take(self, caller: Caller, *, private: bool = False) -> None:
        """Take a place without waiting, so that of two simultaneous starts one finds it taken."""
        if private and caller.id in self.players:
            running = self.players[caller.id]
            is_practice = isinstance(running, LiveRace) and running.day is None
            raise Refusal(_PRACTICE_RUNNING if is_practice else DAILY_RUNNING)
        if not private and caller.channel_id in self.channels:
            raise Refusal(_taken_by(self.channels[caller.channel_id]))
        if len(self.channels) + len(self.players) >= MAX_RACES:
            raise Refusal(msg("I'm running as many races as I can. Please try again in a minute."))
        most = MAX_SERVER_PRIVATE_RACES if private else MAX_SERVER_RACES
        if caller.guild_id and self._in_server[caller.guild_id, private] >= most:
            raise Refusal((_TOO_MANY_DAILIES if private else _TOO_MANY_RACES).format(count=most))
        self.fill(caller, None, private=private)
        self._in_server[caller.guild_id, private] += 1

    @contextmanager
    def taking(self, caller: Caller, *, private: bool = False) -> Iterator[None]:
        """Take the place, but give it back if the start fails."""
        self.take(caller, private=private)
        try:
            yield
        except BaseException:
            self.release(caller, private=private)
            raise

    def fill(self, caller: Caller, occupant: Occupant, *, private: bool = False) -> None:
        if private:
            self.players[caller.id] = occupant
        else:
            self.channels[caller.channel_id] = occupant

    def release(self, caller: Caller, *, private: bool = False) -> None:
        if private:
            del self.players[caller.id]
        else:
            del self.channels[caller.channel_id]
        self._in_server[caller.guild_id, private] -= 1
        if not self._in_server[caller.guild_id, private]:
            del self._in_server[caller.guild_id, private]


def _taken_by(occupant: Occupant) -> Message:
    if occupant is None:
        return msg("Another race is just starting in this channel.")
    if isinstance(occupant, Lobby):
        return msg("People are gathering for a race in this channel. Press Join to race with them.")
    if occupant.day is not None:
        return msg("A daily race is running in this channel. It is over within about a minute.")
    return msg("A race is already running in this channel. Shoot one of its ships to join it.")
