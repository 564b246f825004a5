import asyncio
import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import JSON, BigInteger, Boolean, Double, Integer, LargeBinary, Text, func, select

from engines.common.errors import Refusal
from storage.db import files
from storage.db.connections import maintaining, parse_url
from storage.db.errors import CannotOpen, WouldOverwrite
from storage.maintenance import copying
from storage.maintenance.backups import back_up, restore
from storage.maintenance.copies import Copies
from storage.maintenance.migrating import migrate, revision_at
from storage.opening import open_database
from storage.records.host_secret import host_secret
from storage.schema import metadata
from tests.storage.moves import step, turns

SAMPLES = {
    BigInteger: (2**62 + 1, 0),
    Double: (0.1 + 0.2, 40.0),
    Boolean: (True, False),
    Text: ('O\'Neil "é" 🐉\n%s :x', "007"),
    LargeBinary: (bytes(range(256)), b""),
    JSON: ({"seen": ["é", 1.5, None]}, []),
}


@pytest.fixture
def file(tmp_path):
    return tmp_path / "backup"


@pytest.fixture
def url(database_url):
    return parse_url(database_url)


async def fill(url):
    """Two rows in every table: one full, and one with nulls wherever they are allowed."""
    await migrate(url)
    async with maintaining(url, writing=True) as connection:
        for table in metadata.sorted_tables:
            await connection.execute(table.insert(), {c.name: SAMPLES[type(c.type)][0] for c in table.c})
            sparse = {c.name: SAMPLES[type(c.type)][1] for c in table.c if not c.nullable}
            await connection.execute(table.insert(), sparse)


async def contents(url):
    async with maintaining(url) as connection:
        return {
            table.name: sorted(map(repr, await connection.execute(select(table, *map(is_null, table.c)))))
            for table in metadata.sorted_tables
        }


def is_null(column):
    return column.is_(None)


async def play(database_url, player=1):
    async with open_database(database_url) as database:
        await step(database, player)
        return await turns(database)


async def test_every_table_comes_back_as_it_was(url, file, tmp_path):
    await fill(url)
    await back_up(url, file)
    other = parse_url(f"sqlite:///{tmp_path}/other.db")
    await restore(other, file)
    assert await contents(other) == await contents(url)
    assert file.stat().st_mode & 0o077 == 0
    assert not list(tmp_path.glob("backup?*")) + list(tmp_path.glob("*.partial*"))


async def test_a_host_can_move_from_sqlite_to_postgres(sqlite_url, postgres_url, file, monkeypatch):
    monkeypatch.setattr(copying, "_ROWS_A_STEP", 1)
    old, new, seen = parse_url(sqlite_url), parse_url(postgres_url), []
    await fill(old)
    await back_up(old, file)
    await restore(new, file, lambda done, total: seen.append(done / total))
    assert await contents(new) == await contents(old)
    assert seen == sorted(set(seen))
    assert seen[0] < seen[-1] == 1


def test_every_whole_number_is_as_wide_in_postgres_as_in_sqlite():
    narrow = [str(c) for table in metadata.sorted_tables for c in table.c if type(c.type) is Integer]
    assert narrow == [], "use WHOLE from storage/schema/columns.py"


async def test_a_released_save_with_a_huge_score_moves_to_postgres(postgres_url, file):
    shutil.copy(Path(__file__).parents[2] / "released" / "databases" / "0001.db", file)
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute("UPDATE adventures SET score = 3000000000")
    await restore(parse_url(postgres_url), file)
    async with maintaining(parse_url(postgres_url)) as connection:
        assert set(await connection.scalars(select(metadata.tables["adventures"].c.score))) == {3 * 10**9}


def test_no_key_comes_from_a_sequence_which_a_restore_would_leave_behind():
    assert not [table.name for table in metadata.sorted_tables if table.autoincrement_column is not None]


async def test_a_backup_is_of_one_moment_while_moves_go_on(database_url, url, file, monkeypatch):
    monkeypatch.setattr(files, "_PAGES_A_STEP", 1)
    monkeypatch.setattr(copying, "_ROWS_A_STEP", 1)
    await play(database_url, 0)
    loop, newcomers = asyncio.get_running_loop(), iter(range(1, 1000))

    def move_meanwhile(*_):
        asyncio.run_coroutine_threadsafe(step(database, next(newcomers)), loop).result(10)

    async with open_database(database_url, sole=True) as database:
        await asyncio.to_thread(asyncio.run, back_up(url, file, move_meanwhile))
        assert len(await turns(database)) > 1
    async with open_database(f"sqlite:///{file}") as copy, copy.reading() as connection:
        assert await turns(copy) == {0: 1}
        assert await connection.scalar(select(func.count()).select_from(metadata.tables["players"])) == 1


async def test_nothing_is_overwritten_unasked(database_url, url, file):
    await play(database_url, 1)
    await back_up(url, file)
    await play(database_url, 2)
    for work in (back_up, restore):
        with pytest.raises(WouldOverwrite):
            await work(url, file)
    assert await play(database_url, 3) == {1: 1, 2: 1, 3: 1}
    await restore(url, file, overwrite=True)
    assert await play(database_url, 1) == {1: 2}


async def secret_of(database_url):
    async with open_database(database_url) as database:
        return await host_secret(database)


async def test_a_database_that_was_only_started_takes_a_restore_and_its_secret(
    database_url, url, file, monkeypatch
):
    await play(f"sqlite:///{file}")
    backed_up = await secret_of(f"sqlite:///{file}")
    monkeypatch.setattr("storage.records.host_secret.token_hex", lambda: "07" * 32)
    assert await secret_of(database_url) != backed_up
    assert await restore(url, file) is None
    assert await secret_of(database_url) == backed_up
    assert await turns_at(database_url) == {1: 1}


async def turns_at(database_url):
    async with open_database(database_url) as database:
        return await turns(database)


async def test_a_restore_keeps_what_it_replaces(database_url, url, file, tmp_path):
    await play(database_url, 1)
    await back_up(url, file)
    await play(database_url, 2)
    for path in tmp_path.glob("games.db"):
        os.utime(path, (0, 0))  # a bot that was last played long ago
    kept = await restore(url, file, overwrite=True, backup_folder=tmp_path / "copies")
    Copies(url, tmp_path / "copies").delete_old(keep=7)
    assert kept.is_file()
    assert await turns_at(f"sqlite:///{kept}") == {1: 1, 2: 1}
    assert await turns_at(database_url) == {1: 1}


async def test_a_restore_waits_for_the_bot_to_be_stopped(database_url, url, file):
    async with open_database(database_url, sole=True):
        await back_up(url, file)
        with pytest.raises(CannotOpen, match="stop it before"):
            await restore(url, file, overwrite=True)


async def test_an_interrupted_restore_or_backup_changes_nothing(database_url, url, file, tmp_path):
    def interrupt(*_):
        raise InterruptedError

    await play(database_url, 1)
    await back_up(url, file)
    await play(database_url, 2)
    before = file.read_bytes(), await contents(url)
    for work in (back_up, restore):
        with pytest.raises(CannotOpen):
            await work(url, file, interrupt, overwrite=True)
    assert (file.read_bytes(), await contents(url)) == before
    assert not [*tmp_path.rglob("*.partial*"), *tmp_path.rglob("*.replaced-*")]


async def test_a_later_version_backs_up_and_restores_an_older_schema(database_url, url, file, next_version):
    await play(database_url)
    older = await revision_at(url)
    next_version("op.execute('UPDATE adventures SET turn = 7')")
    await back_up(url, file)
    assert await revision_at(url) == older
    await restore(url, file, overwrite=True)
    assert await play(database_url) == {1: 8}
    assert await revision_at(parse_url(f"sqlite:///{file}")) == older


async def test_a_damaged_file_is_kept_when_it_is_replaced(sqlite_url, file, tmp_path):
    await play(f"sqlite:///{file}")
    (tmp_path / "games.db").write_text("Damaged. " * 20)
    kept = await restore(parse_url(sqlite_url), file, overwrite=True)
    assert kept.read_text().startswith("Damaged.")
    assert await play(sqlite_url) == {1: 2}


def from_the_future(file):
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: file.unlink(), "no file"),
        (lambda file: file.write_bytes(b""), "not a Tricade backup"),
        (lambda file: file.write_text("A letter. " * 20), "not a Tricade backup"),
        (lambda file: file.write_bytes(file.read_bytes()[:-8192]), "damaged"),
        (from_the_future, "newer version"),
    ],
)
async def test_a_bad_backup_is_refused(sqlite_url, file, spoil, cause):
    await play(sqlite_url)
    await back_up(parse_url(sqlite_url), file)
    spoil(file)
    with pytest.raises(Refusal, match=cause):
        await restore(parse_url(sqlite_url), file, overwrite=True)
    assert await play(sqlite_url) == {1: 2}


async def test_a_backup_needs_saves_and_a_place_of_its_own(sqlite_url, file, tmp_path):
    url = parse_url(sqlite_url)
    with pytest.raises(Refusal, match="no saves"):
        await back_up(url, file)
    assert not list(tmp_path.iterdir())
    await play(sqlite_url)
    with pytest.raises(Refusal, match="the database itself"):
        await back_up(url, tmp_path / "games.db", overwrite=True)
