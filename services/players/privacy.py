"""Handing over and erasing a player's data, and erasing a server's once the bot has left it."""

import asyncio
import time
from collections.abc import Callable, Collection
from functools import partial

from engines.common.errors import Refusal
from engines.common.messages import msg
from services import daily, raid
from services.common import days
from services.common.caller import Caller
from services.players import exports
from storage.db.database import Database
from storage.db.row_locks import erase_players
from storage.db.transaction import Transaction
from storage.records.daily import erased_tries
from storage.records.players import accounts, ownership

GRACE_DAYS = 30
NOTHING_STORED = msg("Nothing is stored about you.")


class Privacy:
    def __init__(self, database: Database, before_erasure: Callable[[int], None]) -> None:
        self._database, self._before_erasure = database, before_erasure
        self._exporting: set[int] = set()
        self._export_turn = asyncio.Lock()

    async def export(self, caller: Caller) -> exports.Download:
        """Return the caller's data as a file.

        Exports take turns, so that together they hold one player's saves and one thread.
        """
        if caller.id in self._exporting:
            raise Refusal(msg("Your last export is still being made. It will come in a moment."))
        self._exporting.add(caller.id)
        try:
            async with self._export_turn:
                async with self._database.reading() as connection:
                    tables = await exports.read_tables(connection, caller.id)
                return await asyncio.to_thread(exports.to_download, caller.id, tables)
        finally:
            self._exporting.remove(caller.id)

    async def stored_since(self, caller: Caller) -> int:
        """Return when the player was first stored, so that an old Delete button erases nothing newer."""
        async with self._database.reading() as connection:
            since = (await accounts.created(connection, [caller.id])).get(caller.id)
        if since is None:
            raise Refusal(NOTHING_STORED)
        return since

    async def erase(self, caller: Caller, stored_since: int) -> bool:
        """Erase the player, and return whether hashes of their tries are kept for now."""

        async def work(transaction: Transaction) -> bool:
            connection = transaction.connection
            if await accounts.created(connection, [caller.id]) != {caller.id: stored_since}:
                raise Refusal(
                    msg("That data has already been deleted. /privacy delete erases anything newer.")
                )
            used = await daily.tries_used(connection, caller.id)
            used += await raid.tries_used(connection, caller.id)
            await erased_tries.save(transaction, used)
            await erase_players(connection, [caller.id])
            return bool(used)

        self._before_erasure(caller.id)
        keeps_tries = await self._database.change(
            work, players=[caller.id], event_id=caller.event_id, alone=True
        )
        await self._database.empty_log()
        return keeps_tries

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
        due = time.time() - GRACE_DAYS * days.DAY_SECONDS
        for guild_id in gone & left_at.keys():
            if left_at[guild_id] < due:
                erase_players = partial(ownership.erase_server, guild_id=guild_id, left_before=due)
                await self._database.change(erase_players, alone=True)
                await self._database.empty_log()
