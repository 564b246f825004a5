"""Keeping the names on leaderboards up to date, without a member list."""

from contextlib import suppress
from functools import partial
from itertools import islice

from services.common.caller import Caller
from storage.db.database import Database
from storage.db.errors import Unavailable
from storage.records import leaderboard

_AT_ONCE = 500
_MOST_WAITING = 50_000


class Nicknames:
    """Players are noticed as they play, and compared with their stored names many at a time."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._noticed: dict[tuple[int, int], str] = {}

    def notice(self, guild_id: int, player_id: int, name: str) -> None:
        if len(self._noticed) < _MOST_WAITING:
            self._noticed[guild_id, player_id] = name

    async def refresh(self) -> None:
        """Update the stored names that have changed. One missed in an outage waits for the next move."""
        noticed, self._noticed = iter(self._noticed.items()), {}
        with suppress(Unavailable):
            while names := dict(islice(noticed, _AT_ONCE)):
                async with self._database.reading() as connection:
                    changed = await leaderboard.changed_nicknames(connection, names)
                if changed:
                    await self._database.change(partial(leaderboard.rename, names=changed), alone=True)

    async def matching(self, caller: Caller, typed: str, limit: int) -> dict[int, str]:
        """Find the players on the caller's server's boards by a part of their name, or by their id."""
        async with self._database.reading() as connection:
            return await leaderboard.nicknames_like(connection, caller.server, typed.strip(), limit)
