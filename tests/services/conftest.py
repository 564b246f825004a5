import asyncio
from types import SimpleNamespace

import pytest

from services.races import clocks, live


@pytest.fixture
def pass_time(monkeypatch):
    """Moves the races' clock, and lets a few frames go by."""
    clock = SimpleNamespace(now=0.0, monotonic=lambda: clock.now)
    for module in (clocks, live):
        monkeypatch.setattr(module, "time", clock)

    async def go(seconds):
        for _ in range(seconds + 1):
            await asyncio.sleep(0.005)
            clock.now += 1
        clock.now -= 1

    return go
