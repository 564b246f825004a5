"""Keeps two processes that share a PostgreSQL database from serving the same server.

A process marks its shards with advisory locks, in a transaction that stays open. That works through a
pooler, and the marks go when the process does. They also go with a lost connection, so a newcomer takes
shards only once they have been free for long enough that a living holder would have marked them again.
"""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from math import gcd
from random import uniform
from secrets import randbits
from typing import Any, NamedTuple

from sqlalchemy import URL

from storage.db.connections import file_of, maintaining
from storage.db.errors import CannotOpen, NotAnswering

log = logging.getLogger(__name__)

MOST_SHARDS = 1 << 15
"""A shard's count and number must fit in the 31 bits of a lock's key."""
_SHARD, _HOLDER = int.from_bytes(b"trsh"), int.from_bytes(b"trho")
_BEAT_SECONDS = 0.5
_ANSWER_SECONDS = 3.0
_FREE_SECONDS = 3.0
_FREE_AFTER_A_HOLDER_SECONDS = 12.0
"""A holder may need this long to notice that its connection has gone silent, and to make another."""
_SILENT_SECONDS = 30
"""The server drops the marks of a machine that has vanished after this long."""

_MARK = "SELECT pg_advisory_xact_lock_shared($1, key) FROM unnest($2::int[]) AS key"
# A connection that this process has given up on may linger on the server. Its marks are no rival's.
_MARKS_OF_OTHERS = """
    WITH marks AS (
        SELECT pid, classid::bigint AS kind, objid::bigint AS key FROM pg_locks
        WHERE locktype = 'advisory' AND objsubid = 2
        AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
    )
    SELECT key FROM marks WHERE kind = $1 AND pid NOT IN (SELECT pid FROM marks WHERE kind = $2 AND key = $3)
"""


class Shard(NamedTuple):
    number: int
    out_of: int

    def overlaps(self, other: "Shard") -> bool:
        """Say whether some server belongs to both, even if they are counted differently."""
        return (self.number - other.number) % gcd(self.out_of, other.out_of) == 0


class ShardsTaken(NotAnswering):
    """Another process has the shards. After a restart, this one waits its turn."""

    def __init__(self) -> None:
        super().__init__(
            "Another process took these shards while the database was out of reach, so this one stops."
        )


class ShardLock:
    """One process's hold on its shards. SQLite needs none, since a file has one bot at most."""

    def __init__(self, url: URL) -> None:
        self._url = url
        self._holder = randbits(31)

    async def hold(self, shards: Sequence[Shard], on_taken: Callable[[], object]) -> None:
        """Wait for the shards, call `on_taken`, and keep them until cancelled, or raise `ShardsTaken`."""
        if file_of(self._url):
            on_taken()
            await asyncio.Event().wait()
        is_taken, free_seconds = False, _FREE_SECONDS
        while True:
            try:
                async with self._transaction() as session:
                    if not is_taken:
                        await self._wait_until_free(session, shards, free_seconds)
                    await self._mark(session, shards)
                    # Marking comes before looking, so of two that try at once at least one sees the other.
                    if not await self._rival(session, shards):
                        if not is_taken:
                            is_taken = True
                            on_taken()
                        await _keep_alive(session)
            except CannotOpen:  # the moves report an outage, and this has only to outlast it
                free_seconds = _FREE_AFTER_A_HOLDER_SECONDS
            else:
                if is_taken:
                    raise ShardsTaken
            await asyncio.sleep(uniform(0, _BEAT_SECONDS))

    @asynccontextmanager
    async def _transaction(self) -> AsyncIterator[Any]:
        """Give the driver's own connection, whose statements can have a deadline."""
        async with maintaining(self._url, writing=True) as connection:
            session: Any = (await connection.get_raw_connection()).driver_connection
            try:
                limit = f"SET LOCAL idle_in_transaction_session_timeout = '{_SILENT_SECONDS}s'"
                await session.execute(
                    f"BEGIN ISOLATION LEVEL READ COMMITTED; {limit}", timeout=_ANSWER_SECONDS
                )
                yield session
            finally:
                session.terminate()  # a polite close would wait for a server that may be gone
                await connection.invalidate()
                await connection.rollback()

    async def _wait_until_free(self, session: Any, shards: Sequence[Shard], seconds: float) -> None:
        free_at, logged = time.monotonic() + seconds, False
        while time.monotonic() < free_at:
            if rival := await self._rival(session, shards):
                if not logged:
                    log.warning(
                        "Another process runs shard %d of %d, so this one waits until it stops.", *rival
                    )
                free_at, logged = time.monotonic() + _FREE_AFTER_A_HOLDER_SECONDS, True
            await asyncio.sleep(_BEAT_SECONDS)

    async def _mark(self, session: Any, shards: Sequence[Shard]) -> None:
        keys = [shard.out_of * MOST_SHARDS + shard.number for shard in shards]
        await session.execute(_MARK, _HOLDER, [self._holder], timeout=_ANSWER_SECONDS)
        await session.execute(_MARK, _SHARD, keys, timeout=_ANSWER_SECONDS)

    async def _rival(self, session: Any, shards: Sequence[Shard]) -> Shard | None:
        """Return a shard of another process that overlaps one of these."""
        marks = await session.fetch(_MARKS_OF_OTHERS, _SHARD, _HOLDER, self._holder, timeout=_ANSWER_SECONDS)
        others = (Shard(key % MOST_SHARDS, key // MOST_SHARDS) for (key,) in marks)
        return next((other for other in others if any(map(other.overlaps, shards))), None)


async def _keep_alive(session: Any) -> None:
    """Raise once the connection is lost. A query without parameters holds back no vacuum."""
    while True:
        await session.execute("SELECT 1", timeout=_ANSWER_SECONDS)
        await asyncio.sleep(_BEAT_SECONDS)
