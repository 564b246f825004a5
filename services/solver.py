"""Runs the bot's own searches and drawings off the event loop, so that other players' commands go on."""

import asyncio
from collections import Counter
from collections.abc import Callable
from typing import TypeVar
from weakref import WeakValueDictionary

from engines.errors import Refusal
from engines.wording import msg

A = TypeVar("A")
T = TypeVar("T")

MAX_SERVER_THINKING = 50
_THREADS = 2
"""A server uses one at a time, which leaves one for the others. More would only compete with the loop."""


class Solver:
    """A queue of such jobs that is fair among servers. An `origin` is a `Caller`'s."""

    def __init__(self) -> None:
        self._threads = asyncio.Semaphore(_THREADS)
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._thinking: Counter[int] = Counter()

    async def think(self, solve: Callable[[A], T], question: A, origin: int) -> T:
        self._thinking[origin] += 1
        try:
            async with self._turns.setdefault(origin, asyncio.Lock()), self._threads:
                return await asyncio.to_thread(solve, question)
        finally:
            self._thinking -= Counter([origin])  # which drops a count of zero

    def check_room(self, most: int, origin: int) -> None:
        """Call it before saving anything that would be wasted without an answer."""
        if self._thinking[origin] >= MAX_SERVER_THINKING or self._thinking.total() >= most:
            raise Refusal(
                msg("I have too many puzzles on my mind, so nothing was changed, try again in a moment.")
            )
