"""What a process does for as long as it serves its shards: it holds them, and makes the backups."""

import asyncio
from collections.abc import Sequence
from typing import Self

from storage.db.connections import file_of
from storage.maintenance.copies import Copies
from storage.maintenance.daily_backups import keep_backed_up
from storage.maintenance.shard_lock import Shard, ShardLock


class Duties:
    """Holds the shards and makes backups. Leave it only once the races are closed."""

    def __init__(self, copies: Copies, backups_kept: int) -> None:
        self._copies = copies
        self._backups_kept = backups_kept
        self._shards: asyncio.Future[Sequence[Shard]] = asyncio.Future()
        self._taken = asyncio.Event()

    async def __aenter__(self) -> Self:
        self.holding = asyncio.create_task(self._hold(), name="shard lock")
        """Ends only if the shards are lost."""
        self._backing_up = asyncio.create_task(self._back_up(), name="daily backups")
        return self

    async def __aexit__(self, *_: object) -> None:
        for task in (self._backing_up, self.holding):
            task.cancel()
            await asyncio.wait([task])

    async def take(self, shards: Sequence[Shard]) -> None:
        """Wait until no other process serves any of these shards' servers."""
        self._shards.set_result(shards)
        await self._taken.wait()

    async def _hold(self) -> None:
        await ShardLock(self._copies.url).hold(await self._shards, self._taken.set)

    async def _back_up(self) -> None:
        await self._taken.wait()
        if self._backups_kept:
            is_first = bool(file_of(self._copies.url)) or self._shards.result()[0].number == 0
            await keep_backed_up(self._copies, self._backups_kept, makes_them=is_first)
