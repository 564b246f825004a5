"""A damaged page, and a disk that is full from the start."""

import asyncio
import errno
import shutil
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest

from bot.runtime.monitor import Vitals
from storage.db.connections import parse_url
from storage.db.errors import CannotOpen, NotAnswering, Unreadable
from storage.maintenance import migrating
from storage.maintenance.backups import back_up
from storage.opening import open_database
from storage.records.daily.tries import DAILIES, DailyKey, DailyRecord
from tests.storage.moves import step, turns


@pytest.fixture
async def saved(sqlite_url, tmp_path):
    async def try_daily(transaction):
        transaction.put(DAILIES, DailyKey(1, 7), DailyRecord(7))

    async with open_database(sqlite_url) as database:
        await step(database, 1, then=try_daily)
    return tmp_path / "games.db"


def overwrite_page(file, name, spoil):
    with closing(sqlite3.connect(file)) as connection:
        [(size,)] = connection.execute("PRAGMA page_size")
        [(page,)] = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [name])
    data, start = file.read_bytes(), (page - 1) * size
    file.write_bytes(data[:start] + spoil(data[start : start + size]) + data[start + size :])


def wreck_the_dailies(file):
    overwrite_page(file, "dailies", lambda page: b"\xff" * len(page))


def change_a_key_in_an_index(file):
    overwrite_page(file, "sqlite_autoindex_adventures_1", lambda page: page.replace(b"mansion", b"mangled"))


@pytest.mark.parametrize("spoil", [wreck_the_dailies, change_a_key_in_an_index])
async def test_a_damaged_database_never_replaces_a_good_backup(saved, sqlite_url, tmp_path, spoil):
    url, backup = parse_url(sqlite_url), tmp_path / "backup"
    await back_up(url, backup)
    good = backup.read_bytes()
    spoil(saved)
    with pytest.raises(CannotOpen, match=r"games\.db is damaged.*tricade restore"):
        await back_up(url, backup, overwrite=True)
    assert backup.read_bytes() == good
    assert not list(tmp_path.glob("*.partial*"))


async def test_a_damaged_page_fails_only_the_moves_that_need_it(saved, sqlite_url, caplog):
    wreck_the_dailies(saved)
    async with open_database(sqlite_url) as database:
        moves = [
            step(
                database,
                player,
                then=(lambda it: it.get(DAILIES, DailyKey(1, 7))) if player in (1, 4) else None,
            )
            for player in range(6)
        ]
        outcomes = await asyncio.gather(*moves, return_exceptions=True)
        assert list(map(type, outcomes)) == [int, Unreadable, int, int, Unreadable, int]
        assert await turns(database) == {0: 1, 1: 1, 2: 1, 3: 1, 5: 1}
    assert caplog.text.count("tricade restore") == 1


async def test_damage_that_a_reader_finds_makes_the_bot_unhealthy_from_then_on(saved, sqlite_url):
    wreck_the_dailies(saved)
    async with open_database(sqlite_url) as database:
        vitals = Vitals(SimpleNamespace(is_ready=lambda: True, shards={}), database, None)
        assert (await vitals.health(None)).status == 200
        with pytest.raises(Unreadable, match="restore a backup"):
            async with database.reading() as connection:
                await DAILIES.load(connection, [DailyKey(1, 7)])
        await step(database, 2)
        assert (await vitals.health(None)).status == 503


def sqlite_error(code):
    error = sqlite3.OperationalError("disk I/O error")
    error.sqlite_errorcode = code
    return error


@pytest.mark.parametrize(
    ("error", "free", "is_full"),
    [
        (sqlite_error(sqlite3.SQLITE_FULL), 1 << 30, True),
        (sqlite_error(sqlite3.SQLITE_IOERR_SHMSIZE), 0, True),
        (sqlite_error(sqlite3.SQLITE_CANTOPEN), 0, True),
        (OSError(errno.ENOSPC, "No space left on device"), 0, True),
        (sqlite_error(sqlite3.SQLITE_IOERR_READ), 1 << 30, False),
    ],
)
async def test_a_full_disk_at_the_start_is_named_and_worth_a_restart(
    sqlite_url, monkeypatch, error, free, is_full
):
    async def fail(_):
        raise error

    monkeypatch.setattr(migrating, "revision_of", fail)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=free))
    with pytest.raises(CannotOpen) as refusal:
        async with open_database(sqlite_url):
            pass
    assert ("is full; make room" in str(refusal.value)) == is_full
    assert isinstance(refusal.value, NotAnswering) == is_full
