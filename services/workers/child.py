"""The main loop of a worker process: it takes jobs from a pipe and holds them to its limits."""

import _thread
import gc
import math
import multiprocessing
import os
import pickle
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from multiprocessing.connection import Connection
from types import FrameType
from typing import Any, NamedTuple

from engines.adventure import bundled_source
from engines.adventure.loading.formats import read_world
from services.workers import parsed_worlds

LONG_JOB_SECONDS = 0.25
"""A job that uses more CPU time than this is long. Time by the clock would count a busy host against it."""
_TICK_SECONDS = 0.01
_PRELOADED = ("engines.adventure.views.mapping", "engines.adventure.moves")
_THREAD_STACK = 256 << 10


class Limits(NamedTuple):
    """What a worker may use. Sizes are in bytes."""

    memory: int
    parsed_worlds: int
    takes_long_jobs: bool


class Answer(NamedTuple):
    """A job's result or error."""

    result: Any
    error: Exception | None
    ran_long: bool


class Outgrown(Exception):
    """The job needs more time or memory than the quick lane gives."""


class _Interrupted(BaseException):
    """Raised inside a long job. It is no `Exception`, so that the job cannot catch it."""


class _Interrupter:
    """Stops a long job without ending the process, which would lose its worlds and a second."""

    def __init__(self) -> None:
        self._due = math.inf
        self._running = threading.Event()
        signal.signal(signal.SIGINT, self._interrupt_if_due)
        threading.Thread(target=self._tick, daemon=True).start()

    def run(self, job: Callable[[], Any]) -> Any:
        self._running.set()
        self._due = time.process_time() + LONG_JOB_SECONDS
        try:
            return job()
        finally:
            self._due = math.inf
            self._running.clear()

    def _tick(self) -> None:
        """Interrupt the main thread now and then, as `setitimer` would. Windows has none."""
        while self._running.wait():
            time.sleep(_TICK_SECONDS)
            _thread.interrupt_main()

    def _interrupt_if_due(self, _: int, frame: FrameType | None) -> None:
        if time.process_time() > self._due and not _is_importing(frame):
            self._due = math.inf
            raise _Interrupted


def _is_importing(frame: FrameType | None) -> bool:
    """Return whether a job is loading a library, which an interruption could leave half loaded."""
    return any(
        each.f_globals.get("__name__") == "importlib._bootstrap" for each, _ in traceback.walk_stack(frame)
    )


def serve(pipe: Connection, limits: Limits) -> None:
    """Say that the worker is ready, and then answer each job until the bot has gone."""
    _settle_in(limits)
    interrupter = None if limits.takes_long_jobs else _Interrupter()
    with suppress(EOFError, ConnectionError):
        pipe.send_bytes(b"")
        while True:
            pipe.send_bytes(_answer(pipe.recv_bytes(), interrupter))


def _answer(request: bytes, interrupter: _Interrupter | None) -> bytes:
    began = math.inf
    try:
        job = pickle.loads(request)  # noqa: S301 - written by the bot
        began = time.process_time()  # after any import that the job needs
        result = interrupter.run(job) if interrupter else job()
        return pickle.dumps(Answer(result, None, _has_run_long(began)))
    except (_Interrupted, MemoryError):
        pass  # the answer is made below, once the job's memory is free
    except Exception as error:  # noqa: BLE001 - raised again in the bot
        error.add_note(traceback.format_exc())
        return pickle.dumps(Answer(None, error, _has_run_long(began)))
    return pickle.dumps(Answer(None, Outgrown() if interrupter else MemoryError(), ran_long=True))


def _has_run_long(began: float) -> bool:
    return time.process_time() - began > LONG_JOB_SECONDS


def _settle_in(limits: Limits) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the bot, which finishes its moves first
    threading.stack_size(_THREAD_STACK)  # a stack counts against the memory cap
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    for module in _PRELOADED:
        import_module(module)
    read_world(bundled_source("cloak"), "cloak")  # loads the reader's tables, so that no job pays for that
    parsed_worlds.budget = limits.parsed_worlds
    gc.freeze()
    gc.set_threshold(20_000)  # at the default, a world is scanned again and again as it is parsed
    if sys.platform == "linux":
        import resource

        _, ceiling = resource.getrlimit(resource.RLIMIT_DATA)
        cap = limits.memory if ceiling == resource.RLIM_INFINITY else min(limits.memory, ceiling)
        resource.setrlimit(resource.RLIMIT_DATA, (cap, ceiling))


def _leave_with_parent() -> None:
    """End this process when the bot ends, however it does, and even in the middle of a job."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
