"""What fits the bot's process for load: settings of the interpreter and the system, and loading ahead."""

import asyncio
import gc
import sys
from collections.abc import Callable, Coroutine
from typing import Any

from engines.worlds.bundled import BUILT_IN
from services.adventure.worlds import bundled_edition

_SWITCH_SECONDS = 0.001
"""While a thread solves a puzzle, each socket or database call waits this long, and a move makes dozens."""
_OPEN_FILES = 8192
"""When Discord is slow, each race's frame holds a socket, and most systems start a process with 1,024."""


def calm_the_collector() -> None:
    """Make garbage collection rarer. By default a batch's objects are scanned again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


def run_tuned(work: Coroutine[Any, Any, None]) -> None:
    for name in BUILT_IN:
        bundled_edition(name)  # or its first player's command would hold up everyone while it is parsed
    calm_the_collector()
    sys.setswitchinterval(_SWITCH_SECONDS)
    _allow_more_sockets()
    with asyncio.Runner(loop_factory=_fastest_loop()) as runner:
        runner.run(work)


def _allow_more_sockets() -> None:
    if sys.platform != "win32":
        import resource

        allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= allowed < _OPEN_FILES:
            wanted = _OPEN_FILES if ceiling == resource.RLIM_INFINITY else min(_OPEN_FILES, ceiling)
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, ceiling))


def _fastest_loop() -> Callable[[], asyncio.AbstractEventLoop] | None:
    try:
        import uvloop
    except ImportError:  # it is installed only where it needs no compiler
        return None
    return uvloop.new_event_loop
