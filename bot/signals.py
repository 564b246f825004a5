"""What Ctrl-C and SIGTERM do. This is loaded before anything slow, so it imports nothing slow."""

import os
import signal
from collections.abc import Callable


def on_stop(action: Callable[[], object]) -> None:
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: action())  # not loop.add_signal_handler, which Windows lacks


def exit_at_once(code: int) -> None:
    """For while there is nothing to finish. An exception could be swallowed by the import that it hit."""
    on_stop(lambda: os._exit(code))


def act_as_usual() -> None:
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)


def unwind_on_sigterm() -> None:
    """As on Ctrl-C, so that unfinished files are removed."""
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
