import asyncio
import logging
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from storage.db.connections import parse_url
from storage.db.errors import CannotOpen
from storage.maintenance import migrating
from storage.opening import open_database
from storage.schema import metadata
from tests.storage.moves import step, turns


async def test_the_revisions_build_exactly_the_schema(database):
    async with database.reading() as connection:
        differences = await connection.run_sync(
            lambda sync: compare_metadata(MigrationContext.configure(sync), metadata)
        )
    assert differences == []


async def played(url):
    async with open_database(url) as database:
        await step(database, 1)


async def turns_in(url):
    async with open_database(url) as database:
        return await turns(database)


async def test_of_processes_that_start_together_one_migrates(postgres_url, caplog):
    caplog.set_level(logging.INFO, migrating.log.name)
    assert await asyncio.gather(*(turns_in(postgres_url) for _ in range(3))) == [{}] * 3
    assert caplog.text.count("Migrated") == 1


async def test_a_database_from_a_newer_version_is_refused(database_url, next_version, monkeypatch):
    next_version()
    await played(database_url)
    monkeypatch.undo()
    with pytest.raises(CannotOpen, match="newer version"):
        await played(database_url)


async def test_a_failed_migration_leaves_the_database_as_it_was(database_url, next_version, monkeypatch):
    await played(database_url)
    next_version("op.drop_table('adventures')\nop.drop_table('no_such_table')")
    with pytest.raises(CannotOpen, match="no_such_table"):
        await played(database_url)
    monkeypatch.undo()
    assert await turns_in(database_url) == {1: 1}


async def test_a_database_is_copied_before_it_is_migrated(database_url, tmp_path, next_version):
    await played(database_url)
    assert not list(tmp_path.rglob("*.schema-*"))
    older = migrating.head()
    next_version("op.execute('UPDATE adventures SET turn = 7')")
    assert await turns_in(database_url) == {1: 7}
    [kept] = tmp_path.rglob(f"*.db.schema-{older}")
    assert kept.stat().st_mode & 0o077 == 0
    with closing(sqlite3.connect(kept)) as copy:
        assert copy.execute("SELECT turn, version_num FROM adventures, alembic_version").fetchall() == [
            (1, older)
        ]


async def test_a_server_is_not_migrated_without_a_copy(postgres_url, tmp_path, next_version):
    await played(postgres_url)
    (tmp_path / "backups").touch()
    next_version()
    with pytest.raises(CannotOpen, match="set BACKUP_DIR"):
        await played(postgres_url)
    assert await migrating.revision_at(parse_url(postgres_url)) != "next"


async def test_rebuilding_a_table_keeps_the_rows_that_refer_to_it(sqlite_url, next_version):
    await played(sqlite_url)
    next_version(
        "with op.batch_alter_table('players', recreate='always') as t: t.add_column(sa.Column('x', sa.Text))"
    )
    assert await turns_in(sqlite_url) == {1: 1}


async def test_a_newer_console_does_not_migrate_under_a_running_bot(sqlite_url, next_version):
    async with open_database(sqlite_url, sole=True):
        next_version()
        with pytest.raises(CannotOpen, match="older version"):
            await played(sqlite_url)
