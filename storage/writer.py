"""Group commit: one writer takes all the moves that are waiting and saves them in one transaction."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from storage import players, receipts
from storage.connections import is_outage
from storage.errors import Repeated, Unavailable
from storage.transaction import Batch, Slot, Transaction

T = TypeVar("T")
log = logging.getLogger(__name__)

MAX_BATCH = 250
MAX_WAITING = 2000
MAX_WAIT_SECONDS = 4.0


@dataclass(slots=True)
class Job(Generic[T]):
    work: Callable[[Transaction], Awaitable[T]]
    players: Sequence[int]
    event_id: int | None
    reads: Sequence[Slot]
    alone: bool
    queued_at: float = field(default_factory=lambda: time.monotonic())
    outcome: asyncio.Future[T] = field(default_factory=asyncio.Future)

    def settle(self, outcome: T | Exception) -> None:
        if self.outcome.done():  # the caller was cancelled
            return
        if isinstance(outcome, Exception):
            self.outcome.set_exception(outcome)
        else:
            self.outcome.set_result(outcome)


class Writer:
    def __init__(self, engine: AsyncEngine) -> None:
        self._engine = engine
        self._waiting: deque[Job[Any]] = deque()
        self._task: asyncio.Task[None] | None = None

    def submit(self, job: Job[T]) -> asyncio.Future[T]:
        if len(self._waiting) >= MAX_WAITING:
            raise Unavailable("I'm overloaded")
        self._waiting.append(job)
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._drain(), name="database writer")
        return job.outcome

    async def finish(self) -> None:
        if self._task:
            await asyncio.wait([self._task])

    async def _drain(self) -> None:
        while self._waiting:
            if jobs := self._take():
                await self._run(jobs)

    def _take(self) -> list[Job[Any]]:
        jobs: list[Job[Any]] = []
        too_old = time.monotonic() - MAX_WAIT_SECONDS
        while self._waiting and len(jobs) < MAX_BATCH:
            if jobs and (jobs[0].alone or self._waiting[0].alone):
                break
            job = self._waiting.popleft()
            if job.queued_at < too_old:
                job.settle(Unavailable())
            else:
                jobs.append(job)
        return jobs

    async def _run(self, jobs: list[Job[Any]]) -> None:
        try:
            async with self._engine.begin() as connection:
                outcomes = await _apply(connection, jobs)
        except Exception as error:  # noqa: BLE001 - every failure is handed to the jobs
            if is_outage(error):
                log.warning("The database refused %d changes: %s", len(jobs), getattr(error, "orig", error))
                outcomes = [Unavailable() for _ in jobs]
            elif len(jobs) == 1:
                outcomes = [error]
            else:
                # One of them is at fault; the others must not pay for it.
                for job in jobs:
                    await self._run([job])
                return
        for job, outcome in zip(jobs, outcomes, strict=True):
            job.settle(outcome)


async def _apply(connection: AsyncConnection, jobs: list[Job[Any]]) -> list[Any]:
    newcomers = await players.lock(connection, {player for job in jobs for player in job.players})
    fresh = await receipts.claim(connection, {job.event_id for job in jobs if job.event_id is not None})
    batch = Batch(connection)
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
    await players.erase(connection, newcomers)
    return outcomes
