"""The open database: one way to change it, and one way to read it."""

from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from typing import TypeVar

from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from storage.connections import connect, is_outage, parse_url
from storage.errors import CannotOpen, Unavailable
from storage.migrations import migrate
from storage.transaction import Slot, Transaction
from storage.writer import Job, Writer

T = TypeVar("T")


class Database:
    def __init__(self, writer: Writer, readers: AsyncEngine) -> None:
        self._writer = writer
        self._readers = readers

    async def change(
        self,
        work: Callable[[Transaction], Awaitable[T]],
        *,
        players: Sequence[int] = (),
        event_id: int | None = None,
        reads: Sequence[Slot] = (),
        alone: bool = False,
    ) -> T:
        """Run `work` with `players` locked, and return its result once that is on disk.

        If `work` raises, nothing of it is saved. It may be run again after a neighbour's failure, so it
        must touch nothing but its transaction. `reads` are fetched ahead with the whole batch's. Work
        that is `alone` has the transaction to itself.
        """
        return await self._writer.submit(Job(work, players, event_id, reads, alone))

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[AsyncConnection]:
        """A connection that sees what has been committed, without waiting for the writer."""
        try:
            async with self._readers.connect() as connection:
                yield connection
        except Exception as error:
            if is_outage(error):
                raise Unavailable from error
            raise


@asynccontextmanager
async def open_database(url: str) -> AsyncIterator[Database]:
    """Connect and migrate. Leaving waits for the changes under way."""
    address = parse_url(url)
    async with AsyncExitStack() as stack:
        writing, readers = connect(address, writing=True), connect(address, writing=False)
        stack.push_async_callback(writing.dispose)
        stack.push_async_callback(readers.dispose)
        try:
            await migrate(writing)
        except Exception as error:
            if not is_outage(error):
                raise
            cause = str(getattr(error, "orig", error)).splitlines() or ["it did not answer"]
            raise CannotOpen(
                f"The database at DATABASE_URL ({address}) cannot be opened: {cause[0]}."
            ) from None
        writer = Writer(writing)
        stack.push_async_callback(writer.finish)
        yield Database(writer, readers)
