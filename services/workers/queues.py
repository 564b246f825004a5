"""Shares two workers among servers. Long jobs run on only one of them, which is the slow lane."""

import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass
from typing import ClassVar, TypeVar

from cachetools import LRUCache, TTLCache

from engines.common.errors import Refusal
from engines.common.messages import Message, msg
from services.workers.child import Limits, Outgrown
from services.workers.fair_queue import FairQueue
from services.workers.process import CutShort, Worker

T = TypeVar("T")
log = logging.getLogger(__name__)

_SLOW_LANE = Worker(Limits(memory=340 << 20, parsed_worlds=230 << 20, takes_long_jobs=True))
_QUICK_LANE = Worker(Limits(memory=100 << 20, parsed_worlds=30 << 20, takes_long_jobs=False))
_REMEMBERED = 10_000
_SLOW_FOR_SECONDS = 600


@dataclass(frozen=True, slots=True)
class JobKind:
    """A kind of job, and its limits."""

    seconds: float
    per_server: int
    """How many may be running or waiting."""
    in_all: int
    when_full: Message
    when_cut_short: Message


PLAYING = JobKind(
    seconds=5,
    per_server=25,
    in_all=500,
    when_full=msg("Too many moves are waiting, so that one was not played. Try again in a moment."),
    when_cut_short=msg("That move took too much time or memory, so it was cut short. Nothing has changed."),
)
DRAWING = JobKind(
    seconds=10,
    per_server=5,
    in_all=50,
    when_full=msg("Too many maps are being drawn. Ask again in a moment."),
    when_cut_short=msg("That map took too much time or memory to draw."),
)
UPLOADING = JobKind(
    seconds=90,
    per_server=3,
    in_all=8,
    when_full=msg("Other files are still being checked, so that one was not saved. Try again in a minute."),
    when_cut_short=msg("That file took too much time or memory to check, so it was not saved."),
)


class Workers:
    """The queue in front of this process's workers."""

    _idle: ClassVar = [_SLOW_LANE, _QUICK_LANE]

    def __init__(self) -> None:
        self._queue = FairQueue(self._idle)
        self._last_used: LRUCache[int, Worker] = LRUCache(_REMEMBERED)
        # By chore, so that a long upload does not send the server's moves to the slow lane.
        self._ran_long: TTLCache[tuple[int, JobKind], bool] = TTLCache(_REMEMBERED, _SLOW_FOR_SECONDS)

    def start(self) -> None:
        """Start any worker that is not running. One takes about a second to get ready."""
        _SLOW_LANE.start()
        _QUICK_LANE.start()

    async def run(self, server: int, chore: JobKind, job: Callable[..., T], *args: object) -> T:
        """Run one job in the server's turn. It may be begun twice, so it must change nothing."""
        async with self.turn(server, chore):
            return await self.use(server, chore, lambda worker: worker.run(chore.seconds, job, *args))

    @asynccontextmanager
    async def turn(self, server: int, chore: JobKind) -> AsyncIterator[None]:
        """Wait behind the server's earlier jobs. A full queue, or a job cut short, is a `Refusal`."""
        with self.place(server, chore):
            try:
                async with self._queue.turn(server):
                    yield
            except CutShort as error:
                log.warning("A job of server %d was cut short: %s.", server, error)
                raise Refusal(chore.when_cut_short) from error

    @contextmanager
    def place(self, server: int, chore: JobKind) -> Iterator[None]:
        """Hold a place in a queue without waiting for a turn, as while a job's file is fetched."""
        # Slow servers leave half of the places to the others.
        in_all = chore.in_all // 2 if self._is_slow(server, chore) else chore.in_all
        if self._queue.is_full(server, chore, per_server=chore.per_server, in_all=in_all):
            raise Refusal(chore.when_full)
        with self._queue.place(server, chore):
            yield

    async def use(self, server: int, chore: JobKind, work: Callable[[Worker], Awaitable[T]]) -> T:
        """Give `work` a worker, in the server's turn. Work that outgrows the quick lane is begun again."""
        self.start()
        if not self._is_slow(server, chore):
            with suppress(Outgrown):
                return await self._lend(server, chore, work, _for_quick_jobs)
        return await self._lend(server, chore, work, lambda: [_SLOW_LANE])

    def _is_slow(self, server: int, chore: JobKind) -> bool:
        return self._ran_long.get((server, chore), False)

    async def _lend(
        self,
        server: int,
        chore: JobKind,
        work: Callable[[Worker], Awaitable[T]],
        suitable: Callable[[], Sequence[Worker]],
    ) -> T:
        async with self._queue.borrow(suitable, self._last_used.get(server)) as worker:
            self._last_used[server] = worker
            try:
                return await work(worker)
            finally:
                self._ran_long[server, chore] = worker.ran_long


def _for_quick_jobs() -> list[Worker]:
    """Return the workers for a quick job. The slow lane's keeps more worlds, so it comes first."""
    return [_SLOW_LANE, _QUICK_LANE] if _SLOW_LANE.is_ready else [_QUICK_LANE]
