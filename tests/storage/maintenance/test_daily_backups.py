import asyncio
import logging
import os
import time
from types import SimpleNamespace

import pytest

from loopback import until
from storage.db.connections import parse_url
from storage.db.errors import CannotOpen
from storage.maintenance import backup_process, daily_backups
from storage.maintenance.copies import DAY_SECONDS, Copies
from storage.opening import open_database
from tests.storage.moves import step, turns


@pytest.fixture
def copies(sqlite_url):
    return Copies(parse_url(sqlite_url))


@pytest.fixture
def one_round(monkeypatch):
    """Run the bot's loop until it goes back to sleep, and return for how long it would."""

    async def run(copies, *, makes_them=True):
        waits = []

        async def sleep(seconds):
            waits.append(seconds)
            if len(waits) > 1:
                raise StopAsyncIteration

        monkeypatch.setattr(
            daily_backups, "asyncio", SimpleNamespace(sleep=sleep, to_thread=asyncio.to_thread)
        )
        with pytest.raises(StopAsyncIteration):
            await daily_backups.keep_backed_up(copies, 7, makes_them=makes_them)
        assert waits[0] < 60
        return waits[1]

    return run


def aged(file, days):
    file.parent.mkdir(exist_ok=True)
    file.touch()
    os.utime(file, (time.time() - days * DAY_SECONDS,) * 2)
    return file


def dailies(copies, *ages):
    return [aged(copies.new_daily(), days) for days in ages]


async def test_a_backup_is_made_once_a_day_and_seven_are_kept(database, database_url, one_round):
    copies = Copies(parse_url(database_url))
    await step(database, 1)
    old = dailies(copies, 1.01, 2, 3, 4, 5, 6, 7)
    for _ in range(2):
        await one_round(copies)
    [new] = set(copies.folder.iterdir()) - set(old)
    assert [file.exists() for file in old] == [True] * 6 + [False]
    assert new.stat().st_mode & 0o077 == 0
    async with open_database(f"sqlite:///{new}") as saved:
        assert await turns(saved) == {1: 1}


async def test_the_next_one_is_made_when_it_is_due(copies, one_round):
    dailies(copies, 1 - 100 / DAY_SECONDS)
    assert 40 < await one_round(copies) <= 100


def test_a_backup_from_a_clock_that_ran_ahead_is_not_the_newest(copies):
    ahead, right = dailies(copies, -300, 2)
    assert copies.newest_age() == pytest.approx(2 * DAY_SECONDS, abs=60)
    copies.delete_old(keep=1)
    assert (ahead.exists(), right.exists()) == (False, True)


async def test_old_copies_go_and_the_hosts_own_files_stay(copies, one_round, tmp_path):
    left = [
        "games.db.schema-0001",
        "games.db.replaced-20200101-000000",
        "games.db.replaced-20200101-000000-wal",
    ]
    left += ["tricade-a1b2c3_4.partial", "backups/tricade-a1b2c3_4.partial"]
    own = [
        "games.db",
        "games.db.schema-0001.mine",
        "other.db.schema-0001",
        "film.partial",
        "backups/monday.db",
    ]
    own += ["backups/other.db.daily-20200101-000000", "backups/games.db.daily-20200101-000000.gz"]
    for name in left + own:
        aged(tmp_path / name, 7.01)
    young = {aged(tmp_path / "games.db.schema-0008", 6.9), aged(tmp_path / "tricade-in_use_1.partial", 0.01)}
    await one_round(copies, makes_them=False)
    assert set(tmp_path.rglob("*.*")) == young | {tmp_path / name for name in own}


def spoil(file):
    with file.open("r+b") as opened:
        opened.seek(8192)
        opened.write(b"\xff" * 8192)


@pytest.mark.parametrize(("fault", "cause"), [(spoil, "is damaged"), (os.unlink, "no saves")])
async def test_a_failed_backup_leaves_the_good_ones_alone(
    copies, sqlite_url, one_round, tmp_path, caplog, fault, cause
):
    async with open_database(sqlite_url):
        pass
    fault(tmp_path / "games.db")
    dailies(copies, *range(2, 11))
    aged(tmp_path / "games.db.schema-0001", 30)
    before = set(tmp_path.rglob("*"))
    assert await one_round(copies) == 15 * 60
    assert set(tmp_path.rglob("*")) == before
    assert [record.levelno for record in caplog.records if cause in record.message] == [logging.ERROR]


async def test_a_folder_that_cannot_be_made_is_logged(sqlite_url, one_round, tmp_path, caplog):
    await one_round(Copies(parse_url(sqlite_url), aged(tmp_path / "a-file", 0) / "backups"))
    assert "set BACKUP_DIR" in caplog.text


async def test_a_backup_stops_short_of_filling_the_disk(database, database_url, tmp_path, monkeypatch):
    await step(database, 1)
    monkeypatch.setattr("shutil.disk_usage", lambda _: SimpleNamespace(free=99 << 20))
    with pytest.raises(CannotOpen, match="under 100 MB free"):
        await backup_process._write(parse_url(database_url), aged(tmp_path / "draft", 0))


async def test_a_stop_in_mid_backup_leaves_an_empty_private_folder(copies, one_round):
    backing_up = asyncio.create_task(one_round(copies))
    await until(lambda: any(copies.folder.glob("*.partial")))
    backing_up.cancel()
    await asyncio.wait([backing_up])
    assert not list(copies.folder.iterdir())
    assert copies.folder.stat().st_mode & 0o077 == 0


def test_backups_left_in_the_usual_folder_age_out_once_another_is_named(sqlite_url, tmp_path):
    name = "games.db.daily-20200101-000000"
    left, kept = aged(tmp_path / "backups" / name, 7.01), aged(tmp_path / "elsewhere" / name, 7.01)
    Copies(parse_url(sqlite_url), tmp_path / "elsewhere" / ".." / "backups").delete_old(7)
    assert left.exists()
    Copies(parse_url(sqlite_url), kept.parent).delete_old(7)
    assert (left.exists(), kept.exists()) == (False, True)


async def test_only_its_owner_can_read_a_new_database(tmp_path):
    async with open_database(f"sqlite+aiosqlite:///{tmp_path / 'new.db'}") as database:
        await database.change(lambda _: asyncio.sleep(0))
        modes = {file.name: file.stat().st_mode & 0o777 for file in tmp_path.glob("new.db*")}
    assert (modes["new.db"], modes["new.db-wal"]) == (0o600, 0o600)
