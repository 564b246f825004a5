import asyncio
import sys

import pytest

from bot.runtime import tuning
from engines.worlds.bundled import BUILT_IN
from services.adventure.worlds import bundled_edition
from services.race.venues import MAX_RACES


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
    assert parsed == [len(BUILT_IN)]


def test_a_thinking_thread_gives_way_to_the_loop_sooner_than_by_default():
    default, intervals = 0.005, []
    sys.setswitchinterval(default)  # a test of the CLI may have tuned this process

    async def work():
        intervals.append(sys.getswitchinterval())

    tuning.run_tuned(work())
    assert intervals[0] <= default / 4


@pytest.mark.parametrize(("ceiling", "at_least"), [(500_000, 2 * MAX_RACES), (1500, 1500)])
def test_there_are_sockets_for_every_race_as_far_as_the_system_allows(monkeypatch, ceiling, at_least):
    resource, limits = pytest.importorskip("resource"), [(1024, ceiling)]
    monkeypatch.setattr(resource, "getrlimit", lambda _: limits[-1])
    monkeypatch.setattr(resource, "setrlimit", lambda _, new: limits.append(new))
    tuning.run_tuned(asyncio.sleep(0))
    assert at_least <= limits[-1][0] <= limits[-1][1] == ceiling
