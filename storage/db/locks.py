"""Locks between processes. Each goes when its process does, even after a kill."""

import sqlite3
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, closing, contextmanager
from enum import IntEnum
from pathlib import Path

from sqlalchemy import URL, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.db.connections import file_of, maintaining
from storage.db.errors import CannotOpen

_TRICADE = int.from_bytes(b"tric")
"""Keeps these advisory locks apart from any other program's."""


class SharedTask(IntEnum):
    """Work that the processes sharing a PostgreSQL database do one at a time."""

    MIGRATE = 1
    SYNC_COMMANDS = 2


async def take_turn(connection: AsyncConnection, chore: SharedTask) -> None:
    """Wait for the chore, and keep it until the transaction ends."""
    if connection.dialect.name == "postgresql":
        await connection.execute(select(func.pg_advisory_xact_lock(_TRICADE, int(chore))))


@asynccontextmanager
async def turn_at(url: URL, chore: SharedTask) -> AsyncIterator[None]:
    async with AsyncExitStack() as stack:
        if not file_of(url):  # a file has one bot at most
            connection = await stack.enter_async_context(maintaining(url))
            await take_turn(connection, chore)
        try:
            yield
        finally:
            await stack.aclose()  # here, so that the chore's own errors are not taken for the database's


@contextmanager
def sole_use(file: Path, advice: str) -> Iterator[None]:
    """Keep every other bot off a SQLite file. `advice` is for the host, should one be running."""
    # SQLite's own locking, on an empty file beside the database, works on every system.
    with closing(sqlite3.connect(f"{file}.lock", timeout=0)) as lock:
        try:
            lock.execute("PRAGMA journal_mode=OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise CannotOpen(f"Another copy of Tricade is already running on {file}; {advice}.") from None
        yield
