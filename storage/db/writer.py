"""Group commit: one writer takes all the moves that are waiting and saves them in one transaction."""

import asyncio
import itertools
import logging
import secrets
import time
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.exc import TimeoutError as PoolTimeout
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from storage.db import receipts
from storage.db.errors import Overloaded, Repeated, TooSlow, Unavailable, Unconfirmed, Unreadable
from storage.db.faults import cause_of, is_damage, is_outage, leaves_doubt
from storage.db.row_locks import erase_players, lock_players, lock_servers
from storage.db.sqlite_driver import OneHopConnection
from storage.db.transaction import Batch, RecordKey, Transaction

T = TypeVar("T")
log = logging.getLogger(__name__)

MAX_BATCH = 250
MAX_WAITING = 2000
MAX_WAIT_SECONDS = 4.0
INQUIRY_SECONDS = 20.0
"""How long to keep asking whether an interrupted commit took effect."""
_IDLE_SHARE = 0.1
"""A process that uses less of a core than this during a long commit is waiting for the database."""


@dataclass(slots=True)
class Job(Generic[T]):
    work: Callable[[Transaction], Awaitable[T]]
    players: Sequence[int]
    event_id: int | None
    reads: Sequence[RecordKey]
    alone: bool
    servers: Sequence[int] = field(default=(), kw_only=True)
    queued_at: float = field(default_factory=lambda: time.monotonic())
    outcome: asyncio.Future[T] = field(default_factory=asyncio.Future)

    def settle(self, outcome: T | Exception) -> None:
        if self.outcome.done():  # the caller was cancelled
            return
        if isinstance(outcome, Exception):
            self.outcome.set_exception(outcome)
        else:
            self.outcome.set_result(outcome)


@dataclass(slots=True)
class Tally:
    commits: int = 0
    changes: int = 0
    turned_away: int = 0


class _Moment(NamedTuple):
    """The clock and the process's CPU time, in seconds."""

    clock: float
    cpu: float


def _now() -> _Moment:
    return _Moment(time.monotonic(), time.process_time())


class Writer:
    def __init__(self, engine: AsyncEngine) -> None:
        self.tally = Tally()
        self.found_damage = False
        """It stays set, since only a restore mends a database, and that takes a restart."""
        self._engine = engine
        self._waiting: deque[Job[Any]] = deque()
        self._task: asyncio.Task[None] | None = None
        self._outage: str | None = None
        self._commit_began = _now()
        # Each commit leaves a receipt of its own. Negative, so never the id of an event.
        self._stamps = itertools.count(-secrets.randbits(62) - 1, -1)

    @property
    def backlog(self) -> int:
        return len(self._waiting)

    def submit(self, job: Job[T]) -> asyncio.Future[T]:
        waiting = self._waiting
        if len(waiting) >= MAX_WAITING:
            raise self._refuse_for_delay()
        if waiting and waiting[0].queued_at < job.queued_at - MAX_WAIT_SECONDS:
            raise self._refuse_for_delay()
        waiting.append(job)
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._drain(), name="database writer")
        return job.outcome

    async def finish(self) -> None:
        if self._task:
            await asyncio.wait([self._task])

    def note_damage(self, error: Exception) -> Unavailable:
        """Tell the host once, and give the refusal for the player."""
        if not self.found_damage:
            self.found_damage = True
            log.error(
                "The database is damaged (%s), and commands that need that part are refused. "
                "Stop Tricade, and load your latest backup with tricade restore.",
                cause_of(error),
            )
        return self._turn_away(Unreadable)

    def refuse_read(self, error: Exception) -> Unavailable:
        """Give the refusal for a read that failed. A wait for a free connection is no outage by itself."""
        return Overloaded() if isinstance(error, PoolTimeout) and not self._outage else Unavailable()

    async def empty_log(self) -> None:
        """Truncate SQLite's log on the one writing connection, between two commits."""
        async with self._engine.connect() as connection:
            driver = (await connection.get_raw_connection()).driver_connection
            if isinstance(driver, OneHopConnection):
                await driver.empty_log()

    async def _drain(self) -> None:
        self._commit_began = _now()
        while self._waiting:
            await self._gather()
            if jobs := self._take():
                self._commit_began = _now()
                await self._run(jobs)

    async def _gather(self) -> None:
        """Let in the moves that have already arrived. A batch costs much the same whatever its size."""
        seen = 0
        while seen < len(self._waiting) < MAX_BATCH:
            seen = len(self._waiting)
            await asyncio.sleep(0)

    def _take(self) -> list[Job[Any]]:
        jobs: list[Job[Any]] = []
        too_old = time.monotonic() - MAX_WAIT_SECONDS
        while self._waiting and len(jobs) < MAX_BATCH:
            if jobs and (jobs[0].alone or self._waiting[0].alone):
                break
            job = self._waiting.popleft()
            if job.queued_at < too_old:
                job.settle(self._refuse_for_delay())
            else:
                jobs.append(job)
        return jobs

    async def _run(self, jobs: list[Job[Any]]) -> None:
        try:
            outcomes = await self._commit(jobs)
        except Unconfirmed:
            log.warning("The database never confirmed a commit of %d changes.", len(jobs))
            outcomes = [Unconfirmed() for _ in jobs]
        except Exception as error:  # noqa: BLE001 - every failure is handed to the jobs
            if is_outage(error) and not is_damage(error):
                self._note_outage(cause_of(error))
                outcomes = [self._turn_away() for _ in jobs]
            elif len(jobs) == 1:
                outcomes = [self.note_damage(error) if is_damage(error) else error]
            else:
                # Some are at fault, or need a damaged page; the others must not pay for it.
                middle = len(jobs) // 2
                await self._run(jobs[:middle])
                await self._run(jobs[middle:])
                return
        else:
            self.tally.commits += 1
            self.tally.changes += len(jobs)
            self._note_outage(None)
        for job, outcome in zip(jobs, outcomes, strict=True):
            job.settle(outcome)

    async def _commit(self, jobs: list[Job[Any]]) -> list[Any]:
        """Commit a batch. Any error but `Unconfirmed` means that nothing was saved."""
        stamp, outcomes = next(self._stamps), None
        try:
            async with self._engine.begin() as connection:
                outcomes = await _apply(connection, jobs, stamp)
        except Exception as error:
            if outcomes is None or not leaves_doubt(error) or not await self._was_saved(stamp):
                raise
        return outcomes

    async def _was_saved(self, stamp: int) -> bool:
        """Return whether a commit took effect. Claiming its receipt waits for it, so this is final."""
        deadline = time.monotonic() + INQUIRY_SECONDS
        while True:
            try:
                async with self._engine.connect() as connection:  # rolled back
                    if not await receipts.claim(connection, [stamp]):
                        return True
                # After a failed fsync SQLite could yet recover the commit, until another is written over it.
                async with self._engine.begin() as connection:
                    await receipts.claim(connection, [next(self._stamps)])
                return False
            except Exception as error:
                if time.monotonic() >= deadline:
                    raise Unconfirmed from error
            await asyncio.sleep(0.25)

    def _refuse_for_delay(self) -> Unavailable:
        """Give the refusal for a change that would wait too long, which names what holds it up."""
        if self._outage:
            return self._turn_away()
        now, began = _now(), self._commit_began
        lasted = now.clock - began.clock
        is_waiting = lasted > MAX_WAIT_SECONDS and now.cpu - began.cpu < lasted * _IDLE_SHARE
        return self._turn_away(TooSlow if is_waiting else Overloaded)

    def _turn_away(self, why: type[Unavailable] = Unavailable) -> Unavailable:
        self.tally.turned_away += 1
        return why()

    def _note_outage(self, cause: str | None) -> None:
        """Log when an outage begins, changes and ends, not for each move."""
        if cause == self._outage:
            return
        self._outage = cause
        if cause:
            log.warning("The database is refusing changes: %s.", cause)
        else:
            log.info("The database is taking changes again.")


async def _apply(connection: AsyncConnection, jobs: list[Job[Any]], stamp: int) -> list[Any]:
    players = {player for job in jobs for player in job.players}
    newcomers = await lock_players(connection, players)
    await lock_servers(connection, {server for job in jobs for server in job.servers})
    events = {job.event_id for job in jobs if job.event_id is not None}
    fresh = await receipts.claim(connection, [stamp, *events])
    batch = Batch(connection, players)
    await batch.fetch(slot for job in jobs for slot in job.reads)
    outcomes: list[Any] = []
    for job in jobs:
        if job.event_id is not None:
            if job.event_id not in fresh:
                outcomes.append(Repeated())
                continue
            fresh.remove(job.event_id)
        transaction = Transaction(batch)
        try:
            outcomes.append(await job.work(transaction))
        except Exception as error:
            # Rolling back is the only way to undo direct writes, or to go on after an SQL error.
            if job.alone or isinstance(error, SQLAlchemyError) or is_outage(error):
                raise
            outcomes.append(error)
        else:
            transaction.join_batch()
            newcomers.difference_update(job.players)
    await batch.flush()
    # Someone whose only move was refused has not become a player.
    await erase_players(connection, newcomers)
    return outcomes
