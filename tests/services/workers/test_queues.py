import asyncio
import os
import subprocess
import sys
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from functools import partial

import psutil
import pytest

from engines.common.errors import Refusal
from loopback.model import until
from services.workers import DRAWING, PLAYING, Workers, parsed_worlds, queues
from services.workers.parsed_worlds import NotParsed, WorldId
from tests.services.adventure.worlds import HOUSE
from tests.services.workers import jobs

PATIENT = replace(PLAYING, seconds=60)
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the memory cap")


@pytest.fixture
async def workers():
    ready = Workers()
    ready.start()
    await until(lambda: queues._SLOW_LANE.is_ready and queues._QUICK_LANE.is_ready)
    return ready


@asynccontextmanager
async def slow_lane_taken(workers, gate):
    """Keep server 9's job in the slow lane for the length of the block."""
    holder = asyncio.create_task(workers.run(9, PATIENT, jobs.wait_at, gate))
    await until(gate.exists)
    try:
        yield
    finally:
        gate.rmdir()
        await holder


@pytest.mark.parametrize(
    ("job", "seconds"), [(jobs.hang, 0.1), (jobs.die, 60), pytest.param(jobs.hoard, 60, marks=on_linux)]
)
async def test_a_job_past_a_limit_is_cut_short_and_the_next_one_runs(job, seconds):
    workers = Workers()
    with pytest.raises(Refusal, match="cut short"):
        await workers.run(1, replace(PLAYING, seconds=seconds), job)
    assert await workers.run(1, PATIENT, abs, -2) == 2


@on_linux
@pytest.mark.parametrize(
    ("last_act", "seconds", "cause"),
    [(jobs.die, 600, "its worker ended"), (jobs.hang, 0.5, "it passed its deadline of 0.5 s")],
)
async def test_half_an_answer_is_cut_short_and_logged(workers, caplog, last_act, seconds, cause):
    with pytest.raises(Refusal, match="cut short"):
        async with asyncio.timeout(60):
            await workers.run(7, replace(PLAYING, seconds=seconds), jobs.answer_by_half, last_act)
    assert caplog.messages == [f"A job of server 7 was cut short: {cause}."]
    assert await workers.run(7, PATIENT, abs, -2) == 2


async def test_a_jobs_error_reaches_the_caller_with_its_traceback(workers):
    with pytest.raises(ValueError, match="invalid literal") as raised:
        await workers.run(1, PATIENT, int, "x")
    assert "Traceback" in raised.value.__notes__[0]


async def test_four_slow_servers_wait_for_the_slow_lane_and_hold_up_no_other(workers, tmp_path):
    async with slow_lane_taken(workers, tmp_path / "gate"):
        quick_lane = await workers.run(5, PATIENT, os.getpid)
        slow = [asyncio.create_task(workers.run(n, PATIENT, jobs.spin_in, quick_lane)) for n in range(1, 5)]
        await asyncio.sleep(0)
        await until(lambda: all(workers._is_slow(n, PATIENT) for n in range(1, 5)))
        assert await workers.run(5, PATIENT, os.getpid) == quick_lane  # and it was not killed
        assert not any(task.done() for task in slow)
    assert quick_lane not in await asyncio.gather(*slow)


@on_linux
async def test_a_job_too_large_for_the_quick_lane_is_done_in_the_slow_lane(workers, tmp_path):
    async with slow_lane_taken(workers, tmp_path / "gate"):
        large = asyncio.create_task(workers.run(1, PATIENT, jobs.allocate, 150 << 20))
        await until(lambda: workers._is_slow(1, PATIENT))
    assert await large == 150 << 20


async def test_a_move_of_150_ms_is_not_slow(workers, tmp_path):
    async with slow_lane_taken(workers, tmp_path / "gate"):
        for _ in range(2):
            await asyncio.wait_for(workers.run(1, PATIENT, jobs.compute, 0.15), 60)


async def test_a_server_is_slow_only_in_that_chore_and_until_its_next_quick_job(workers, tmp_path):
    slow_lane = await workers.run(1, PATIENT, jobs.compute, 0.3)
    async with slow_lane_taken(workers, tmp_path / "gate"):
        assert await workers.run(1, replace(DRAWING, seconds=60), os.getpid) != slow_lane
        waiting = asyncio.create_task(workers.run(1, PATIENT, os.getpid))
    assert await waiting == slow_lane
    async with slow_lane_taken(workers, tmp_path / "gate"):
        assert await workers.run(1, PATIENT, os.getpid) != slow_lane


async def test_slow_servers_leave_half_of_the_queue_to_others(workers):
    chore = replace(PATIENT, in_all=2)
    await workers.run(1, chore, jobs.compute, 0.3)
    with workers.place(1, chore):
        with pytest.raises(Refusal, match="Too many moves"):
            await workers.run(1, chore, abs, 0)
        assert await workers.run(2, chore, abs, -1) == 1


async def test_a_worker_that_is_killed_while_idle_is_replaced(workers):
    killed = await workers.run(1, PATIENT, os.getpid)
    psutil.Process(killed).kill()
    await until(lambda: not (queues._SLOW_LANE.is_ready and queues._QUICK_LANE.is_ready))
    assert await workers.run(1, PATIENT, os.getpid) != killed


async def test_one_servers_full_queue_answers_at_once_and_holds_up_no_other(tmp_path):
    workers, chore, gate = Workers(), replace(PATIENT, per_server=3), tmp_path / "gate"
    held = [asyncio.create_task(workers.run(1, chore, jobs.wait_at, gate))]
    held += [asyncio.create_task(workers.run(1, chore, abs, -n)) for n in (1, 2)]
    await until(gate.exists)
    with pytest.raises(Refusal, match="Too many moves"):
        await workers.run(1, chore, abs, 0)
    assert await workers.run(2, chore, abs, -5) == 5
    assert not any(task.done() for task in held)
    gate.rmdir()
    assert await asyncio.gather(*held) == ["Through.", 1, 2]


async def test_the_queue_of_all_servers_together_is_bounded():
    workers, chore = Workers(), replace(PATIENT, in_all=2)
    async with workers.turn(1, chore), workers.turn(2, chore):
        with pytest.raises(Refusal, match="Too many moves"):
            await workers.run(3, chore, abs, 0)
    assert await workers.run(3, chore, abs, -1) == 1


async def test_busy_servers_take_turns_with_a_newcomer():
    workers, order = Workers(), []

    async def note(server, _worker):
        order.append(server)
        await asyncio.sleep(0)

    async def work(server):
        async with workers.turn(server, PATIENT):
            await workers.use(server, PATIENT, partial(note, server))

    await asyncio.gather(*map(work, [1, 2] * 10 + [3]))
    assert order.index(3) < 4  # behind one or two jobs of each, not ten


def test_a_worker_in_the_middle_of_a_job_goes_with_its_killed_parent(tmp_path):
    # With no `if __name__` guard, as a host's script may be written.
    script = tmp_path / "parent.py"
    script.write_text(
        "import asyncio, dataclasses\n"
        "from services.workers import PLAYING, Workers\n"
        "from tests.services.workers import jobs\n"
        "chore = dataclasses.replace(PLAYING, seconds=600)\n"
        f"asyncio.run(Workers().run(1, chore, jobs.wait_at, {str(tmp_path / 'gate')!r}))\n"
    )
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    with subprocess.Popen([sys.executable, script], env=environment, stderr=subprocess.DEVNULL) as parent:
        try:
            asyncio.run(until((tmp_path / "gate").exists))
            children = psutil.Process(parent.pid).children(recursive=True)
        finally:
            parent.kill()
    assert len(children) >= 2
    asyncio.run(until(lambda: not any(map(is_alive, children))))


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


@pytest.fixture
def empty_worker(monkeypatch):
    monkeypatch.setattr(parsed_worlds, "_parsed", {})
    monkeypatch.setattr(parsed_worlds, "budget", 1 << 30)
    monkeypatch.setattr(parsed_worlds, "gc", type("gc", (), {"collect": list, "freeze": list}))


def test_a_server_with_many_worlds_pushes_out_only_its_own(empty_worker, monkeypatch):
    padded = HOUSE + b" " * 500_000
    monkeypatch.setattr(parsed_worlds, "budget", 9 * len(padded))
    parsed_worlds.parse(WorldId(2, "quiet", "a"), padded)
    for number in range(6):
        parsed_worlds.parse(WorldId(1, f"loud-{number}", "a"), padded)
    assert jobs.parsed_names() == ["quiet", "loud-3", "loud-4", "loud-5"]


def test_a_new_edition_takes_the_place_of_the_old(empty_worker):
    for edition in "ab":
        parsed_worlds.parse(WorldId(1, "house", edition), HOUSE)
    assert parsed_worlds.consult(WorldId(1, "house", "b"), lambda world: world.world.start) == "hall"
    with pytest.raises(NotParsed):
        parsed_worlds.consult(WorldId(1, "house", "a"), id)
