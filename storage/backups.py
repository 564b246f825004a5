"""A backup is a SQLite database, whichever kind it was taken from."""

import asyncio
from pathlib import Path

from sqlalchemy import JSON, URL, Integer, LargeBinary, Table
from sqlalchemy.ext.asyncio import AsyncConnection

from engines.errors import Refusal
from storage import files
from storage.connections import file_of, maintaining, url_of
from storage.errors import CannotOpen, Damaged, WouldOverwrite
from storage.faults import explained, name_of
from storage.files import Progress, unwatched
from storage.inspection import check_intact, count_rows, holds_saves, is_serving, tables_in
from storage.locks import Chore, sole_use, take_turn
from storage.migrations import revision_at, revision_of, upgrade
from storage.schema import metadata
from storage.schema.columns import WHOLE

_ROWS_A_STEP = 2000
_FILES_A_STEP = 20
_STOP_IT = "stop it before you restore"


async def back_up(url: URL, target: Path, progress: Progress = unwatched, *, overwrite: bool = False) -> None:
    """Save the database as it is at one moment. `target` appears whole and checked, or not at all."""
    file = file_of(url)
    _check_target(target, file, overwrite)
    try:
        if (file and not file.is_file()) or await revision_at(url) is None:
            raise Refusal(f"There are no saves at {name_of(url)}; check DATABASE_URL and the current folder.")
        with explained(url_of(target)), files.draft(target.parent) as draft:
            await _copy_out(url, draft, progress)
            async with maintaining(url_of(draft)) as copy:
                await check_intact(copy)
            draft.replace(target)
    except Damaged:
        raise CannotOpen(
            f"The database {name_of(url)} is damaged, so nothing was written to {target}; "
            "stop Tricade, and load your latest backup with tricade restore."
        ) from None


async def _copy_out(url: URL, draft: Path, progress: Progress) -> None:
    if file := file_of(url):
        await asyncio.to_thread(files.copy, file, draft, progress)
        return
    async with maintaining(url) as source, maintaining(url_of(draft), writing=True) as copy:
        await upgrade(copy, str(await revision_of(source)))
        with explained(url):
            await _copy_rows(await tables_in(copy), source, copy, progress)


async def restore(
    url: URL, backup: Path, progress: Progress = unwatched, *, overwrite: bool = False
) -> Path | None:
    """Make the database what the backup holds, or leave it as it was. Returns where an old file was kept."""
    await _check_backup(backup)
    file = file_of(url)
    with explained(url):
        if file:
            return await _restore_file(file, backup, progress, overwrite)
        await _restore_server(url, backup, progress, overwrite)
    return None


def _check_target(target: Path, database: Path | None, overwrite: bool) -> None:
    files.check_writable(target)
    if database and str(target.resolve()).removesuffix("-wal").removesuffix("-shm") == str(database):
        raise Refusal(f"{target} is the database itself; give the backup another name.")
    if target.exists() and not overwrite:
        raise WouldOverwrite(f"{target} already exists.")


async def _check_backup(backup: Path) -> None:
    if not await asyncio.to_thread(backup.is_file):
        raise Refusal(f"There is no file called {backup}.")
    unusable = Refusal(f"{backup} is not a Tricade backup, or it is damaged.")
    try:
        async with maintaining(url_of(backup)) as connection:
            if await revision_of(connection) is None:
                raise unusable
            await check_intact(connection)
    except Damaged:
        raise unusable from None


async def _restore_file(file: Path, backup: Path, progress: Progress, overwrite: bool) -> Path | None:
    files.check_writable(file)
    with sole_use(file, _STOP_IT), files.draft(file.parent) as draft:
        occupied = await _is_occupied(file)
        if occupied and not overwrite:
            raise WouldOverwrite(f"The database {file} already holds data.")
        await _stage(backup, draft, progress)
        kept = files.dated(file, "replaced")
        files.move(file, kept)
        draft.replace(file)
        if not occupied:
            files.remove(kept)
    return kept if occupied else None


async def _is_occupied(file: Path) -> bool:
    if not await asyncio.to_thread(file.exists):
        return False
    try:
        async with maintaining(url_of(file)) as connection:
            return await holds_saves(connection)
    except CannotOpen:  # damaged, which is when a backup is needed most
        return True


async def _restore_server(url: URL, backup: Path, progress: Progress, overwrite: bool) -> None:
    async with maintaining(url, writing=True) as target:
        await take_turn(target, Chore.MIGRATE)
        if await is_serving(target):
            raise CannotOpen(f"Tricade is running on the database {name_of(url)}; {_STOP_IT}.")
        await revision_of(target)
        if await holds_saves(target) and not overwrite:
            raise WouldOverwrite(f"The database {name_of(url)} already holds data.")
        await upgrade(target)
        names = map(target.dialect.identifier_preparer.format_table, metadata.sorted_tables)
        await target.exec_driver_sql(f"TRUNCATE {', '.join(names)}")
        with files.draft(None) as draft:
            await _stage(backup, draft, unwatched)
            async with maintaining(url_of(draft)) as source:
                with explained(url):
                    await _copy_rows(await tables_in(source), source, target, progress)


async def _stage(backup: Path, draft: Path, progress: Progress) -> None:
    """A copy at this version's schema. The backup itself is never changed."""
    await asyncio.to_thread(files.copy, backup, draft, progress)
    async with maintaining(url_of(draft), writing=True) as connection:
        await upgrade(connection)


async def _copy_rows(
    tables: list[Table], source: AsyncConnection, target: AsyncConnection, progress: Progress
) -> None:
    done, total = 0, sum([await count_rows(source, table) for table in tables])
    for table in tables:
        _make_portable(table)
        holds_files = any(isinstance(column.type, LargeBinary) for column in table.c)
        query = table.select().execution_options(yield_per=_FILES_A_STEP if holds_files else _ROWS_A_STEP)
        async for rows in (await source.stream(query)).mappings().partitions():
            await target.execute(table.insert(), [dict(row) for row in rows])
            done += len(rows)
            progress(done, total)


def _make_portable(table: Table) -> None:
    for column in table.c:
        if isinstance(column.type, JSON):
            # Both NULL and JSON's null are read as None, which is written back as the one that fits.
            column.type = JSON(none_as_null=bool(column.nullable))
        else:
            column.type = WHOLE if isinstance(column.type, Integer) else column.type.as_generic()
