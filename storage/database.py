"""The open database: one way to change it, and one way to read it."""

from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import TypeVar

from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from storage import files
from storage.connections import connect, file_of, parse_url
from storage.faults import explained, is_damage, is_outage
from storage.locks import sole_use
from storage.migrations import head, migrate, revision_at
from storage.transaction import Slot, Transaction
from storage.writer import Job, Writer

T = TypeVar("T")


class Database:
    """What the services save to and read from."""

    def __init__(self, writer: Writer, readers: AsyncEngine) -> None:
        self.writer = writer
        self._readers = readers

    async def change(
        self,
        work: Callable[[Transaction], Awaitable[T]],
        *,
        players: Sequence[int] = (),
        servers: Sequence[int] = (),
        event_id: int | None = None,
        reads: Sequence[Slot] = (),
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
        """A connection that sees what has been committed, without waiting for the writer."""
        try:
            async with self._readers.connect() as connection:
                yield connection
        except Exception as error:
            if is_damage(error):
                raise self.writer.note_damage(error) from error
            if is_outage(error):
                raise self.writer.refuse_read(error) from error
            raise

    async def empty_log(self) -> None:
        """Clear deleted rows out of SQLite's write-ahead log. If that fails, a later call will do."""
        try:
            await self.writer.empty_log()
        except Exception as error:
            if not is_outage(error):
                raise


@asynccontextmanager
async def open_database(
    url: str, *, sole: bool = False, backup_folder: Path | None = None
) -> AsyncIterator[Database]:
    """Connect and migrate. Leaving waits for the changes under way.

    A bot opens it as the `sole` one, which keeps other bots, though not consoles, off a SQLite file.
    """
    address = parse_url(url)
    file = file_of(address)
    async with AsyncExitStack() as stack:
        writing, readers = connect(address, writing=True), connect(address, writing=False)
        with explained(address):
            if file:
                files.check_writable(file)
            if file and sole:
                stack.enter_context(sole_use(file, "stop it first, or use PostgreSQL to run several"))
            elif file and await revision_at(address) not in (None, head()):
                with sole_use(file, "it is an older version, so stop it before this one upgrades the saves"):
                    await migrate(address)
            await migrate(address, backup_folder)
            stack.push_async_callback(writing.dispose)
            stack.push_async_callback(readers.dispose)
            async with writing.connect():  # puts a new file in WAL mode before anything reads it
                pass
            if file:
                files.watch(file, writing, readers)
        writer = Writer(writing)
        stack.push_async_callback(writer.finish)
        yield Database(writer, readers)
