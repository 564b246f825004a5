import asyncio
from contextlib import asynccontextmanager
from itertools import product

import pytest
from sqlalchemy import text

from loopback import PATIENCE_SECONDS, until
from storage.db.connections import maintaining, parse_url
from storage.maintenance import shard_lock
from storage.maintenance.shard_lock import Shard, ShardLock, ShardsTaken
from tests.storage.pooler import pooler
from tests.storage.relay import relay_to

WAITS = "so this one waits"
MARKS = """FROM pg_locks JOIN pg_stat_activity USING (pid)
    WHERE locktype = 'advisory' AND datname = current_database()"""


@pytest.fixture(autouse=True)
def hurried(monkeypatch):
    monkeypatch.setattr(shard_lock, "_BEAT_SECONDS", 0.02)
    monkeypatch.setattr(shard_lock, "_FREE_SECONDS", 0.05)
    monkeypatch.setattr(shard_lock, "_FREE_AFTER_A_HOLDER_SECONDS", 1)


@pytest.fixture(params=["direct", "pooled"])
def url(request, postgres_url):
    if request.param == "direct":
        yield postgres_url
    else:
        with pooler(postgres_url) as (pooled, _):
            yield pooled


@asynccontextmanager
async def process(url, *shards):
    taken = asyncio.Event()
    task = asyncio.create_task(ShardLock(parse_url(url)).hold([Shard(*shard) for shard in shards], taken.set))
    task.has_shards = taken.is_set
    try:
        yield task
    finally:
        task.cancel()
        await asyncio.wait([task])


async def ask(url, query):
    async with maintaining(parse_url(url)) as connection:
        return set(await connection.scalars(text(query)))


def test_shards_overlap_if_some_server_is_on_both():
    shards = [Shard(number, count) for count in range(1, 7) for number in range(count)]
    for one, other in product(shards, repeat=2):
        shared = any(n % one.out_of == one.number and n % other.out_of == other.number for n in range(60))
        assert one.overlaps(other) == shared


async def test_a_process_waits_for_overlapping_shards_alone(url, caplog):
    async with process(url, (0, 2)) as first:
        await until(first.has_shards)
        async with process(url, (1, 4)) as apart, process(url, (2, 4), (3, 4)) as second:
            await until(lambda: apart.has_shards() and "runs shard 0 of 2" in caplog.text)
            assert not second.has_shards()
            first.cancel()
            await until(second.has_shards)


async def test_of_processes_that_start_together_one_takes_the_shard(url, caplog):
    async with process(url, (0, 1)) as a, process(url, (0, 1)) as b, process(url, (0, 1)) as c:
        await until(lambda: a.has_shards() or b.has_shards() or c.has_shards())
        await asyncio.sleep(1.2)
        assert a.has_shards() + b.has_shards() + c.has_shards() == 1


async def test_a_holder_keeps_its_shards_through_a_lost_connection(url, postgres_url, caplog):
    async with process(url, (0, 1)) as first:
        await until(first.has_shards)
        async with process(url, (0, 1)) as second:
            await until(lambda: WAITS in caplog.text)
            assert True in await ask(postgres_url, f"SELECT pg_terminate_backend(pid) {MARKS}")
            await asyncio.sleep(1.5)
            assert (first.done(), second.has_shards()) == (False, False)


async def test_a_holder_is_no_rival_to_its_own_lingering_connection(postgres_url, monkeypatch):
    async with process(postgres_url, (0, 1)) as first:
        await until(first.has_shards)
        [holder] = await ask(postgres_url, f"SELECT objid::int {MARKS} AND classid = {shard_lock._HOLDER}")
        monkeypatch.setattr(shard_lock, "randbits", lambda _: holder)
        async with process(postgres_url, (0, 1)) as again:
            await until(again.has_shards)


async def test_a_holder_that_was_cut_off_for_long_gives_way(postgres_url):
    async with relay_to(postgres_url) as relay, process(relay.url, (0, 1)) as first:
        await until(first.has_shards)
        relay.refusing = True
        relay.cut()
        async with process(postgres_url, (0, 1)) as second:
            await until(second.has_shards)
            relay.refusing = False
            with pytest.raises(ShardsTaken):
                await asyncio.wait_for(first, PATIENCE_SECONDS)
            assert not second.done()


async def test_the_server_frees_the_shards_of_a_machine_that_vanished(postgres_url, monkeypatch):
    monkeypatch.setattr(shard_lock, "_SILENT_SECONDS", 1)
    monkeypatch.setattr(shard_lock, "_ANSWER_SECONDS", 600)
    async with relay_to(postgres_url) as relay, process(relay.url, (0, 1)) as first:
        await until(first.has_shards)
        relay.silent = True
        relay.refusing = True
        async with process(postgres_url, (0, 1)) as second:
            await until(second.has_shards)


async def test_the_open_transaction_holds_back_no_vacuum(postgres_url):
    async with process(postgres_url, (0, 1)) as first:
        await until(first.has_shards)
        held_back = f"SELECT coalesce(backend_xmin, backend_xid)::text {MARKS}"
        async with asyncio.timeout(PATIENCE_SECONDS):
            while await ask(postgres_url, held_back) != {None}:  # noqa: ASYNC110 - a beat may be under way
                await asyncio.sleep(0.01)
