"""Opens a database: checks it, migrates it, and starts its writer."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

from storage.db import files
from storage.db.connections import connect, file_of, parse_url
from storage.db.database import Database
from storage.db.faults import explained
from storage.db.locks import sole_use
from storage.db.writer import Writer
from storage.maintenance.migrating import head, migrate, revision_at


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
                files.create_privately(file)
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
