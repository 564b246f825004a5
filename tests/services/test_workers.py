import asyncio
import os
import subprocess
import sys
from contextlib import suppress
from dataclasses import replace

import psutil
import pytest

from engines.errors import Refusal
from loopback.model import until
from services.workers import PLAYING, Workers, parsed_worlds
from services.workers.parsed_worlds import NotParsed, WorldId
from tests.services import jobs
from tests.services.worlds import HOUSE

PATIENT = replace(PLAYING, seconds=60)
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the memory cap")


@pytest.mark.parametrize(
    ("job", "seconds"), [(jobs.hang, 0.1), (jobs.die, 60), pytest.param(jobs.hoard, 60, marks=on_linux)]
)
async def test_a_job_past_a_limit_is_cut_short_and_the_next_one_runs(job, seconds):
    workers = Workers()
    with pytest.raises(Refusal, match="cut short"):
        await workers.run(1, replace(PLAYING, seconds=seconds), job)
    assert await workers.run(1, PATIENT, abs, -2) == 2


async def test_a_worker_that_is_killed_while_idle_is_replaced():
    workers = Workers()
    killed = await workers.run(1, PATIENT, os.getpid)
    psutil.Process(killed).kill()
    await until(lambda: not psutil.pid_exists(killed))
    with suppress(Refusal):  # one job may be handed over before its pool has noticed
        await workers.run(1, PATIENT, os.getpid)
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

    async def work(server):
        async with workers.turn(server, PATIENT), workers.borrow(server):
            order.append(server)
            await asyncio.sleep(0)

    await asyncio.gather(*map(work, [1, 2] * 10 + [3]))
    assert order.index(3) == 2


def test_a_worker_in_the_middle_of_a_job_goes_with_its_killed_parent(tmp_path):
    # With no `if __name__` guard, as a host's script may be written.
    script = tmp_path / "parent.py"
    script.write_text(
        "import asyncio, dataclasses\n"
        "from services.workers import PLAYING, Workers\n"
        "from tests.services import jobs\n"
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
    monkeypatch.setattr(parsed_worlds, "gc", type("gc", (), {"collect": list, "freeze": list}))


def test_a_server_with_many_worlds_pushes_out_only_its_own(empty_worker, monkeypatch):
    padded = HOUSE + b" " * 500_000
    monkeypatch.setattr(parsed_worlds, "_BUDGET", 9 * len(padded))
    parsed_worlds.parse(WorldId(2, "quiet", "a"), padded)
    for number in range(6):
        parsed_worlds.parse(WorldId(1, f"loud-{number}", "a"), padded)
    assert jobs.parsed_names() == ["quiet", "loud-3", "loud-4", "loud-5"]


def test_a_new_edition_takes_the_place_of_the_old(empty_worker):
    for edition in "ab":
        parsed_worlds.parse(WorldId(1, "house", edition), HOUSE)
    assert parsed_worlds.consult(WorldId(1, "house", "b"), lambda world: world.start) == "hall"
    with pytest.raises(NotParsed):
        parsed_worlds.consult(WorldId(1, "house", "a"), id)
