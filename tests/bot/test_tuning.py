import sys

import pytest

from bot import tuning
from engines.adventure import BUNDLED_WORLDS
from services.worlds import bundled_edition


@pytest.fixture(autouse=True)
def untuned_afterwards(monkeypatch):
    monkeypatch.setattr(tuning, "calm_the_collector", lambda: None)
    interval = sys.getswitchinterval()
    yield
    sys.setswitchinterval(interval)


def test_the_bundled_worlds_are_parsed_before_the_loop_runs(monkeypatch):
    bundled_edition.cache_clear()
    parsed = []

    async def work():
        parsed.append(bundled_edition.cache_info().currsize)

    tuning.run_tuned(work())
    assert parsed == [len(BUNDLED_WORLDS)]


def test_a_thinking_thread_gives_way_to_the_loop_sooner_than_by_default():
    default, intervals = 0.005, []
    sys.setswitchinterval(default)  # a test of the CLI may have tuned this process

    async def work():
        intervals.append(sys.getswitchinterval())

    tuning.run_tuned(work())
    assert intervals[0] <= default / 4
