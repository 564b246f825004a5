import asyncio

import pytest

from bot.runtime import duties
from storage.db.connections import parse_url
from storage.maintenance.copies import Copies
from storage.maintenance.shard_lock import Shard


@pytest.mark.parametrize(
    ("url", "shard", "keep", "expected"),
    [
        ("postgresql:///games", 0, 7, [(7, True)]),
        ("postgresql:///games", 1, 7, [(7, False)]),
        ("sqlite:///games.db", 1, 3, [(3, True)]),
        ("sqlite:///games.db", 0, 0, []),
    ],
)
async def test_one_process_makes_the_backups_unless_they_are_off(monkeypatch, url, shard, keep, expected):
    asked = []

    async def hold(_lock, _shards, on_taken):
        assert not asked
        on_taken()

    async def keep_backed_up(_copies, keep, *, makes_them):
        asked.append((keep, makes_them))

    monkeypatch.setattr(duties.ShardLock, "hold", hold)
    monkeypatch.setattr(duties, "keep_backed_up", keep_backed_up)
    async with duties.Duties(Copies(parse_url(url)), keep) as running:
        await running.take([Shard(shard, 2)])
        await asyncio.sleep(0)
    assert asked == expected
