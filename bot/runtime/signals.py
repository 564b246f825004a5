"""What Ctrl-C and SIGTERM do. This is loaded before anything slow, so it imports nothing slow."""

import os
import signal
import sys
import time
from collections.abc import Callable
from functools import cache

_WINDOW_CLOSED, _SHUTDOWN = 2, 6
_WINDOWS_PATIENCE_SECONDS = 20
"""More than Windows gives a process before it kills it."""


def on_stop(action: Callable[[], object]) -> None:
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: action())  # not loop.add_signal_handler, which Windows lacks
    if sys.platform == "win32":
        _watch_the_window()


def exit_at_once(code: int) -> None:
    """Make a signal end the process outright. An import could swallow an exception."""
    on_stop(lambda: os._exit(code))


def act_as_usual() -> None:
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)


def unwind_on_sigterm() -> None:
    """Treat SIGTERM as Ctrl-C, so that unfinished files are removed."""
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))


@cache  # which also keeps the callback from being collected
def _watch_the_window() -> object:
    """Register a handler for the closing of a Windows console, which sends no signal."""
    import ctypes

    handler = ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)(_on_console_event)  # type: ignore[attr-defined, unused-ignore]
    ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, 1)  # type: ignore[attr-defined, unused-ignore]
    return handler


def _on_console_event(event: int) -> bool:
    stop = signal.getsignal(signal.SIGTERM)
    if event not in (_WINDOW_CLOSED, _SHUTDOWN) or not callable(stop):
        return False
    stop(signal.SIGTERM, None)
    time.sleep(_WINDOWS_PATIENCE_SECONDS)  # the process is killed as soon as this returns
    return True
