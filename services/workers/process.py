"""One worker process: started on demand, held to a deadline and a memory cap, and gone with its parent."""

import asyncio
import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool
from importlib import import_module
from multiprocessing.context import SpawnContext, SpawnProcess
from types import ModuleType
from typing import TypeVar

from pebble import ProcessExpired, ProcessPool

T = TypeVar("T")

MEMORY_CAP = 340 << 20

_PRELOADED = ("engines.adventure.mapping", "engines.adventure.moves", "services.workers.parsed_worlds")
_starting = threading.Lock()


class CutShort(Exception):
    """The job ran out of time or memory, or its process was killed."""


class Worker:
    """A pool of one, so that a job can be sent to the process that holds its world."""

    def __init__(self) -> None:
        self._pool: ProcessPool | None = None

    def start(self) -> ProcessPool:
        # A pool whose process was killed while idle takes no more jobs.
        if self._pool is None or not self._pool.active:
            self._pool = ProcessPool(1, initializer=_settle_in, context=_Context())
            _ = self._pool.active  # asking starts the process
        return self._pool

    async def run(self, seconds: float, job: Callable[..., T], *args: object) -> T:
        """`job` and its arguments, result and errors must pickle. Cancelling kills the process."""
        try:
            return await asyncio.wrap_future(self.start().schedule(job, args, timeout=seconds))
        except (TimeoutError, MemoryError, ProcessExpired, BrokenProcessPool) as error:
            raise CutShort from error


class _Process(SpawnProcess):
    def start(self) -> None:
        """Spawning would run the program's main script again in the child, which needs nothing from it."""
        with _starting:
            main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
            try:
                super().start()
            finally:
                sys.modules["__main__"] = main


class _Context(SpawnContext):
    """Not a fork, which would inherit the bot's sockets, locks and memory."""

    Process = _Process


def _settle_in() -> None:
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # a handler would wait for a long C call to return
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    for module in _PRELOADED:
        import_module(module)
    gc.set_threshold(20_000)  # at the default, a world is scanned again and again as it is parsed
    if sys.platform == "linux":
        import resource

        _, ceiling = resource.getrlimit(resource.RLIMIT_DATA)
        cap = MEMORY_CAP if ceiling == resource.RLIM_INFINITY else min(MEMORY_CAP, ceiling)
        resource.setrlimit(resource.RLIMIT_DATA, (cap, ceiling))


def _leave_with_parent() -> None:
    """However the parent ends, and even in the middle of a job."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
