"""Handing over and erasing a player's data, and erasing a server's once the bot has left it."""

import json
import time
from collections.abc import Awaitable, Callable, Collection, Mapping
from functools import partial
from typing import Any

from engines.errors import Refusal
from engines.wording import msg
from services.caller import Caller
from services.days import DAY_SECONDS
from storage import ownership, players
from storage.database import Database
from storage.transaction import Transaction

GRACE_DAYS = 30
NOTHING_STORED = msg("Nothing is stored about you.")


class Privacy:
    def __init__(
        self, database: Database, before_erasure: Callable[[int], Awaitable[None]] | None = None
    ) -> None:
        self._database, self._before_erasure = database, before_erasure

    async def export(self, caller: Caller) -> bytes:
        async with self._database.reading() as connection:
            tables = await ownership.player_rows(connection, caller.id)
        tables = {name: list(map(_with_strings, rows)) for name, rows in tables.items()}
        return json.dumps(
            _with_strings({"player_id": caller.id, "tables": tables}), indent=1, ensure_ascii=False
        ).encode()

    async def stored_since(self, caller: Caller) -> int:
        """What a Delete button carries, so that an old one cannot erase data that came after it was used."""
        async with self._database.reading() as connection:
            since = (await players.created(connection, [caller.id])).get(caller.id)
        if since is None:
            raise Refusal(NOTHING_STORED)
        return since

    async def erase(self, caller: Caller, stored_since: int) -> None:
        async def work(transaction: Transaction) -> None:
            if await players.created(transaction.connection, [caller.id]) != {caller.id: stored_since}:
                raise Refusal(
                    msg("That data has already been deleted. /privacy delete erases anything newer.")
                )
            await players.erase(transaction.connection, [caller.id])

        if self._before_erasure:
            await self._before_erasure(caller.id)
        await self._database.change(work, players=[caller.id], event_id=caller.event_id, alone=True)
        await self._database.empty_log()

    async def server_left(self, *guild_ids: int) -> None:
        async def work(transaction: Transaction) -> None:
            for guild_id in guild_ids:
                ownership.mark_departed(transaction, guild_id, int(time.time()))

        await self._database.change(work)

    async def server_returned(self, *guild_ids: int) -> None:
        await self._database.change(partial(ownership.mark_returned, guild_ids=guild_ids), alone=True)

    async def review_servers(self, present: Collection[int], is_ours: Callable[[int], bool]) -> None:
        """Catch up with kicks and invitations that came while the bot was away, and erase what is due.

        `present` must hold every server that Discord lists, unavailable ones too. `is_ours` is false for
        a server on a shard that this process cannot see now, and such a server is left alone.
        """
        async with self._database.reading() as connection:
            stored = await ownership.stored_servers(connection)
            left_at = await ownership.departure_times(connection)
        gone = {guild_id for guild_id in stored if guild_id not in present and is_ours(guild_id)}
        if returned := [guild_id for guild_id in left_at if guild_id in present]:
            await self.server_returned(*returned)
        if unnoticed := gone - left_at.keys():
            await self.server_left(*unnoticed)
        due = time.time() - GRACE_DAYS * DAY_SECONDS
        for guild_id in gone & left_at.keys():
            if left_at[guild_id] < due:
                erase = partial(ownership.erase_server, guild_id=guild_id, left_before=due)
                await self._database.change(erase, alone=True)
                await self._database.empty_log()


def _with_strings(row: Mapping[str, Any]) -> dict[str, Any]:
    """JavaScript rounds large numbers, so each id and seed has its digits beside it, as NAME_str."""
    fields = {}
    for name, value in row.items():
        fields[name] = value
        if name.rpartition("_")[2] in ("id", "seed"):
            fields[f"{name}_str"] = None if value is None else str(value)
    return fields
