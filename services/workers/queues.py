"""Shares the workers fairly. A server has one job in hand at a time, so it can never hold them all."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass
from typing import TypeVar
from weakref import WeakValueDictionary

from cachetools import LRUCache

from engines.errors import Refusal
from engines.wording import msg
from services.workers.process import CutShort, Worker

T = TypeVar("T")

_WORKERS = (Worker(), Worker())
_LOYALTY_SECONDS = 0.1
"""How long a server waits for the worker that has its worlds, before it takes any."""


@dataclass(frozen=True, slots=True)
class Chore:
    """A kind of job, and its limits."""

    seconds: float
    per_server: int
    """How many may be running or waiting."""
    in_all: int
    when_full: str
    when_cut_short: str


PLAYING = Chore(
    seconds=5,
    per_server=25,
    in_all=500,
    when_full=msg("Too many moves are waiting, so that one was not played. Try again in a moment."),
    when_cut_short=msg("That move took too much time or memory, so it was cut short. Nothing has changed."),
)
DRAWING = Chore(
    seconds=10,
    per_server=5,
    in_all=50,
    when_full=msg("Too many maps are being drawn. Ask again in a moment."),
    when_cut_short=msg("That map took too much time or memory to draw."),
)
UPLOADING = Chore(
    seconds=90,
    per_server=3,
    in_all=8,
    when_full=msg("Other files are still being checked, so that one was not saved. Try again in a minute."),
    when_cut_short=msg("That file took too much time or memory to check, so it was not saved."),
)


class Workers:
    """The queues in front of this process's workers."""

    def __init__(self) -> None:
        self._queued: Counter[tuple[Chore, int]] = Counter()
        self._queued_in_all: Counter[Chore] = Counter()
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._idle = list(_WORKERS)
        self._freed = asyncio.Condition()
        self._last_used: LRUCache[int, Worker] = LRUCache(10_000)

    def start(self) -> None:
        """Start any worker that is not running. One takes about a second to get ready."""
        for worker in _WORKERS:
            worker.start()

    async def run(self, server: int, chore: Chore, job: Callable[..., T], *args: object) -> T:
        async with self.turn(server, chore), self.borrow(server) as worker:
            return await worker.run(chore.seconds, job, *args)

    @asynccontextmanager
    async def turn(self, server: int, chore: Chore) -> AsyncIterator[None]:
        """Wait behind the server's earlier jobs. A full queue, or a job cut short, is a `Refusal`."""
        with self.place(server, chore):
            try:
                async with self._turns.setdefault(server, asyncio.Lock()):
                    yield
            except CutShort as error:
                raise Refusal(chore.when_cut_short) from error

    @contextmanager
    def place(self, server: int, chore: Chore) -> Iterator[None]:
        """Hold a place in a queue without waiting for a turn, as while a job's file is fetched."""
        if self._queued[chore, server] >= chore.per_server or self._queued_in_all[chore] >= chore.in_all:
            raise Refusal(chore.when_full)
        self._queued[chore, server] += 1
        self._queued_in_all[chore] += 1
        try:
            yield
        finally:
            self._queued -= Counter([(chore, server)])  # which drops a count of zero
            self._queued_in_all[chore] -= 1

    @asynccontextmanager
    async def borrow(self, server: int) -> AsyncIterator[Worker]:
        """A worker, for a server whose turn it is. Those who wait are served in order."""
        self.start()  # the spare too, so that it is ready when its neighbour is held up
        async with self._freed:
            if usual := self._last_used.get(server):
                with suppress(TimeoutError):
                    async with asyncio.timeout(_LOYALTY_SECONDS):
                        await self._freed.wait_for(lambda: usual in self._idle)
            await self._freed.wait_for(lambda: self._idle)
            worker = self._last_used[server] = usual if usual in self._idle else self._idle[0]
            self._idle.remove(worker)
        try:
            yield worker
        finally:
            self._idle.append(worker)
            async with self._freed:
                self._freed.notify_all()
