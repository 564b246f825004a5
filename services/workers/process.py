"""The bot's end of one worker process, which is started on demand and killed at a job's deadline."""

import asyncio
import multiprocessing
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from types import ModuleType
from typing import TypeVar, cast

from services.workers.child import Answer, Limits, serve

T = TypeVar("T")

_STARTING_SECONDS = 60
_SPAWN = multiprocessing.get_context("spawn")
"""A fork would inherit the bot's sockets, locks and memory."""


class CutShort(Exception):
    """The job ran out of time or memory, or its process was killed. The text says which, for the log."""


class _Child:
    """One life of a worker. Its pipe is its own and has no lock, so its death ends any read or write."""

    def __init__(self, limits: Limits) -> None:
        self.pipe, far_end = _SPAWN.Pipe()
        self.process = _SPAWN.Process(target=serve, args=(far_end, limits), daemon=True)
        self.has_greeted = False
        # Spawning would run the program's main script again in the child, which needs nothing from it.
        main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
        try:
            self.process.start()
        finally:
            sys.modules["__main__"] = main
            far_end.close()

    def exchange(self, job: Callable[[], object]) -> Answer:
        self.pipe.send(job)
        return cast(Answer, self.pipe.recv())


class Worker:
    """Runs one job at a time in a process that lasts, so that the worlds parsed there are kept."""

    def __init__(self, limits: Limits) -> None:
        self.ran_long = False
        """Whether the latest job was long, or was stopped before its end."""
        self._limits = limits
        self._child: _Child | None = None
        self._thread = ThreadPoolExecutor(1, "worker's pipe")

    @property
    def is_ready(self) -> bool:
        child = self._child
        return child is not None and child.process.is_alive() and (child.has_greeted or child.pipe.poll())

    def start(self) -> _Child:
        if self._child is None or not self._child.process.is_alive():
            self._child = _Child(self._limits)
        return self._child

    async def run(self, seconds: float, job: Callable[..., T], *args: object) -> T:
        """Run a job. It and its arguments, result and errors must pickle. Cancelling kills the process."""
        child, self.ran_long = self.start(), True
        if not child.has_greeted:
            await self._await(child, _STARTING_SECONDS, child.pipe.recv_bytes)
            child.has_greeted = True
        answer = await self._await(child, seconds, partial(child.exchange, partial(job, *args)))
        self.ran_long = answer.ran_long
        if isinstance(answer.error, MemoryError):
            raise CutShort("it ran out of memory")
        if answer.error:
            raise answer.error
        return cast(T, answer.result)

    async def _await(self, child: _Child, seconds: float, use_pipe: Callable[[], T]) -> T:
        """Use the pipe under the event loop's deadline, which fires whatever the process is doing."""
        try:
            async with asyncio.timeout(seconds):
                return await asyncio.wrap_future(self._thread.submit(use_pipe))
        except BaseException as error:
            child.process.kill()
            self._child = None
            if isinstance(error, TimeoutError):
                raise CutShort(f"it passed its deadline of {seconds:g} s") from None
            if isinstance(error, EOFError | OSError):
                raise CutShort("its worker ended") from None
            raise
