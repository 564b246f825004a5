"""The open database: one way to change it, and one way to read it."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from typing import TypeVar

from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from storage.db.faults import is_damage, is_outage
from storage.db.transaction import RecordKey, Transaction
from storage.db.writer import Job, Writer

T = TypeVar("T")

_BROWSERS = 2


class Database:
    """What the services save to and read from."""

    def __init__(self, writer: Writer, readers: AsyncEngine) -> None:
        self.writer = writer
        self._readers = readers
        self._browsers = asyncio.Semaphore(_BROWSERS)

    async def change(
        self,
        work: Callable[[Transaction], Awaitable[T]],
        *,
        players: Sequence[int] = (),
        servers: Sequence[int] = (),
        event_id: int | None = None,
        reads: Sequence[RecordKey] = (),
        alone: bool = False,
    ) -> T:
        """Run `work` with `players` and then `servers` locked, and return its result once that is on disk.

        If `work` raises, nothing of it is saved. It may be run again after a neighbour's failure, so it
        must touch nothing but its transaction. `reads` are fetched ahead with the whole batch's. Work
        that is `alone` has the transaction to itself.

        `Unavailable` means that nothing was saved, unless it is `Unconfirmed`.
        """
        return await self.writer.submit(Job(work, players, event_id, reads, alone, servers=servers))

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[AsyncConnection]:
        """Yield a connection that sees what has been committed, without waiting for the writer."""
        try:
            async with self._readers.connect() as connection:
                yield connection
        except Exception as error:
            if is_damage(error):
                raise self.writer.note_damage(error) from error
            if is_outage(error):
                raise self.writer.refuse_read(error) from error
            raise

    @asynccontextmanager
    async def browsing(self) -> AsyncIterator[AsyncConnection]:
        """Like `reading`, for a card of many queries. A flood of those leaves connections free for moves."""
        async with self._browsers, self.reading() as connection:
            yield connection

    async def empty_log(self) -> None:
        """Clear deleted rows out of SQLite's write-ahead log. If that fails, a later call will do."""
        try:
            await self.writer.empty_log()
        except Exception as error:
            if not is_outage(error):
                raise
