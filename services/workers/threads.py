"""Runs the bot's own searches and drawings off the event loop, so that other players' commands go on."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from engines.common.errors import Refusal
from engines.common.messages import msg
from services.workers.fair_queue import FairQueue

A = TypeVar("A")
T = TypeVar("T")

MAX_SERVER_THREAD_JOBS = 50
_THREADS = range(2)
"""A server uses one at a time, which leaves one for the others. More would only compete with the loop."""


class Threads:
    """Runs such jobs on threads, fairly among servers. An `origin` is a `Caller`'s."""

    def __init__(self) -> None:
        self._queue = FairQueue(list(_THREADS))

    async def run(self, solve: Callable[[A], T], question: A, origin: int) -> T:
        with self._queue.place(origin):
            async with self._queue.turn(origin), self._queue.borrow(lambda: _THREADS):
                return await asyncio.to_thread(solve, question)

    def check_room(self, most: int, origin: int) -> None:
        """Refuse if the queue is full. Call it before saving anything that needs the answer."""
        if self._queue.is_full(origin, per_server=MAX_SERVER_THREAD_JOBS, in_all=most):
            raise Refusal(
                msg("I have too many puzzles on my mind, so nothing was changed, try again in a moment.")
            )


MAX_THREAD_JOBS = 200
