"""A queue that shares threads or worker processes fairly among servers."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Callable, Hashable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass, field
from typing import Generic, TypeVar
from weakref import WeakValueDictionary

R = TypeVar("R")

_RECONSIDER_SECONDS = 0.1
"""How long a job waits for its usual runner before it takes another, and how often it looks again."""


@dataclass(eq=False, slots=True)
class _Request(Generic[R]):
    """A job that waits for a runner."""

    suitable: Callable[[], Sequence[R]]
    usual: R | None
    granted: asyncio.Future[R] = field(default_factory=asyncio.Future)


class FairQueue(Generic[R]):
    """Lends runners, which are threads or workers, in the order of asking.

    A job holds a `place`, waits for its server's `turn`, and then `borrow`s. So a server has one job in
    hand at a time, and its others wait behind that one, not in front of another server's.
    """

    def __init__(self, idle: list[R]) -> None:
        self._idle = idle
        self._requests: list[_Request[R]] = []
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._places: Counter[tuple[Hashable, int]] = Counter()
        self._places_in_all: Counter[Hashable] = Counter()

    def is_full(self, server: int, kind: Hashable = None, *, per_server: int, in_all: int) -> bool:
        """Tell whether the server, or all servers together, hold that many places for a kind of job."""
        return self._places[kind, server] >= per_server or self._places_in_all[kind] >= in_all

    @contextmanager
    def place(self, server: int, kind: Hashable = None) -> Iterator[None]:
        """Count a job as running or waiting."""
        self._places[kind, server] += 1
        self._places_in_all[kind] += 1
        try:
            yield
        finally:
            self._places -= Counter([(kind, server)])  # which drops a count of zero
            self._places_in_all[kind] -= 1

    def turn(self, server: int) -> asyncio.Lock:
        """Return the lock that puts a server's jobs in order."""
        return self._turns.setdefault(server, asyncio.Lock())

    @asynccontextmanager
    async def borrow(self, suitable: Callable[[], Sequence[R]], usual: R | None = None) -> AsyncIterator[R]:
        """Lend the first idle runner that is `suitable` at that moment, after a short wait for `usual`."""
        request = _Request(suitable, usual)
        self._requests.append(request)
        try:
            while not self._serve(request):
                await asyncio.wait([request.granted], timeout=_RECONSIDER_SECONDS)
                request.usual = None
            yield request.granted.result()
        finally:
            self._requests.remove(request)
            if request.granted.done():
                self._idle.append(request.granted.result())
                for waiting in self._requests:
                    self._serve(waiting)

    def _serve(self, request: _Request[R]) -> bool:
        """Grant the request a runner if one is idle, and tell whether it has one."""
        if self._idle and not request.granted.done():
            suitable = request.suitable()
            wanted = [runner for runner in suitable if runner == request.usual] or suitable
            if free := [runner for runner in wanted if runner in self._idle]:
                self._idle.remove(free[0])
                request.granted.set_result(free[0])
        return request.granted.done()
