"""aiosqlite with one hop to its thread for each statement.

Left alone it takes four: to make a cursor, execute, fetch and close. Each hop waits for a turn of a
busy event loop, and for the interpreter's lock.
"""

import asyncio
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any, Self

import aiosqlite
from sqlalchemy.exc import DBAPIError

from storage.db.upsert import Statement

_READERS_WAIT_MS = 100


class _Cursor:
    """As much of aiosqlite's cursor as SQLAlchemy uses. It fetches every row, as SQLAlchemy would."""

    def __init__(self, connection: "OneHopConnection") -> None:
        self._connection = connection
        self._rows: list[Any] = []
        self.description: Any = None
        self.rowcount = -1
        self.lastrowid: int | None = None

    async def __aenter__(self) -> Self:
        return self

    async def execute(self, sql: str, parameters: Sequence[Any] = ()) -> None:
        await self._connection.in_thread(partial(self._run, sqlite3.Connection.execute, sql, parameters))

    async def executemany(self, sql: str, rows: Sequence[Sequence[Any]]) -> None:
        await self._connection.in_thread(partial(self._run, sqlite3.Connection.executemany, sql, rows))

    async def fetchall(self) -> list[Any]:
        return self._rows

    async def close(self) -> None:
        """Do nothing: the real cursor was closed in the thread."""

    def _run(
        self, method: Callable[..., sqlite3.Cursor], sql: str, values: Any, connection: sqlite3.Connection
    ) -> None:
        with closing(method(connection, sql, values)) as cursor:
            self._rows = cursor.fetchall()
            self.description, self.rowcount, self.lastrowid = (
                cursor.description,
                cursor.rowcount,
                cursor.lastrowid,
            )


class OneHopConnection(aiosqlite.Connection):
    def __init__(self, file: Path, wait: float) -> None:
        uri = f"{file.as_uri()}?mode=rw"  # a file that has gone must not come back empty
        super().__init__(
            partial(sqlite3.connect, uri, uri=True, timeout=wait, check_same_thread=False), iter_chunk_size=64
        )
        self._thread.daemon = True  # as SQLAlchemy makes it, so that it cannot keep the process alive
        self._stopped: asyncio.Future[Any] | None = None

    def stop(self) -> asyncio.Future[Any] | None:
        """Stop the thread once. A cancelled close stops twice, and would wait for ever."""
        if self._running:
            self._stopped = super().stop()
        return self._stopped

    def cursor(self) -> Any:
        return _Cursor(self)

    async def run_all(self, statements: Sequence[Statement]) -> None:
        """Run the statements in one hop, and raise errors as SQLAlchemy would."""

        def run(connection: sqlite3.Connection) -> None:
            for sql, rows in statements:
                try:
                    connection.executemany(sql, rows).close()
                except sqlite3.Error as error:
                    raise DBAPIError.instance(sql, None, error, sqlite3.Error) from error

        await self.in_thread(run)

    async def empty_log(self) -> None:
        """Truncate the log. Moves wait meanwhile, so this soon gives up if a long read needs it."""

        def run(connection: sqlite3.Connection) -> None:
            [(usual_wait,)] = connection.execute("PRAGMA busy_timeout")
            connection.execute(f"PRAGMA busy_timeout={_READERS_WAIT_MS}")
            try:
                connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
            finally:
                connection.execute(f"PRAGMA busy_timeout={usual_wait}")

        await self.in_thread(run)

    async def in_thread(self, work: Callable[[sqlite3.Connection], None]) -> None:
        await self._execute(work, self._conn)  # type: ignore[no-untyped-call]
