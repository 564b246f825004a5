"""A backup is a SQLite database, whichever kind it was taken from."""

import asyncio
from pathlib import Path

from sqlalchemy import URL
from sqlalchemy.ext.asyncio import AsyncConnection

from engines.common.errors import EnglishRefusal
from storage.db import files
from storage.db.connections import file_of, maintaining, url_of
from storage.db.errors import CannotOpen, Damaged, WouldOverwrite
from storage.db.faults import explained, name_of
from storage.db.files import Progress, unwatched
from storage.db.locks import SharedTask, sole_use, take_turn
from storage.maintenance.copies import Copies
from storage.maintenance.copying import copy_rows
from storage.maintenance.inspection import check_intact, holds_saves, is_serving, tables_in
from storage.maintenance.migrating import revision_at, revision_of, upgrade, write_copy
from storage.schema import metadata

_STOP_IT = "stop it before you restore"


async def back_up(url: URL, target: Path, progress: Progress = unwatched, *, overwrite: bool = False) -> None:
    """Save the database as it is at one moment. `target` appears whole and checked, or not at all."""
    _check_target(target, file_of(url), overwrite)
    try:
        await check_exists(url)
        with explained(url_of(target)), files.draft(target.parent) as draft:
            await write_copy(url, draft, progress)
            draft.replace(target)
    except Damaged:
        raise CannotOpen(
            f"The database {name_of(url)} is damaged, so nothing was written to {target}; "
            "stop Tricade, and load your latest backup with tricade restore."
        ) from None


async def check_exists(url: URL) -> None:
    """Refuse a database that is missing or has no tables, whose copy would pass for a backup."""
    file = file_of(url)
    if (file and not file.is_file()) or await revision_at(url) is None:
        raise EnglishRefusal(
            f"There are no saves at {name_of(url)}; check DATABASE_URL and the current folder."
        )


async def restore(
    url: URL,
    backup: Path,
    progress: Progress = unwatched,
    *,
    overwrite: bool = False,
    backup_folder: Path | None = None,
) -> Path | None:
    """Make the database what the backup holds, or leave it as it was. Returns where the old data is kept."""
    await _check_backup(backup)
    kept = Copies(url, backup_folder).before_restore()
    with explained(url):
        if file := file_of(url):
            return await _restore_file(file, backup, kept, progress, overwrite)
        return await _restore_server(url, backup, kept, progress, overwrite)


def _check_target(target: Path, database: Path | None, overwrite: bool) -> None:
    files.check_writable(target)
    if database and str(target.resolve()).removesuffix("-wal").removesuffix("-shm") == str(database):
        raise EnglishRefusal(f"{target} is the database itself; give the backup another name.")
    if target.exists() and not overwrite:
        raise WouldOverwrite(f"{target} already exists.")


async def _check_backup(backup: Path) -> None:
    if not await asyncio.to_thread(backup.is_file):
        raise EnglishRefusal(f"There is no file called {backup}.")
    unusable = EnglishRefusal(f"{backup} is not a Tricade backup, or it is damaged.")
    try:
        async with maintaining(url_of(backup)) as connection:
            if await revision_of(connection) is None:
                raise unusable
            await check_intact(connection)
    except Damaged:
        raise unusable from None


async def _restore_file(
    file: Path, backup: Path, kept: Path, progress: Progress, overwrite: bool
) -> Path | None:
    files.check_writable(file)
    with sole_use(file, _STOP_IT), files.draft(file.parent) as draft:
        occupied = await _is_occupied(file)
        if occupied and not overwrite:
            raise WouldOverwrite(f"The database {file} already holds data.")
        await _stage(backup, draft, progress)
        files.move(file, kept)
        draft.replace(file)
        if occupied:
            await asyncio.to_thread(kept.chmod, 0o600)
            await asyncio.to_thread(kept.touch)  # its days are counted from now, not from its last move
        else:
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


async def _restore_server(
    url: URL, backup: Path, kept: Path, progress: Progress, overwrite: bool
) -> Path | None:
    async with maintaining(url, writing=True) as target:
        await take_turn(target, SharedTask.MIGRATE)
        if await is_serving(target):
            raise CannotOpen(f"Tricade is running on the database {name_of(url)}; {_STOP_IT}.")
        revision, occupied = await revision_of(target), await holds_saves(target)
        if occupied and not overwrite:
            raise WouldOverwrite(f"The database {name_of(url)} already holds data.")
        if not (occupied and revision):
            await _replace_rows(target, backup, progress)
            return None
        with files.draft_in_own_folder(kept.parent) as draft:
            try:
                await write_copy(url, draft)
            except Damaged:
                mend = "restore into a new, empty database"
                raise CannotOpen(f"{name_of(url)} is too damaged to keep a copy of; {mend}.") from None
            await _replace_rows(target, backup, progress)
            return draft.replace(kept)


async def _replace_rows(target: AsyncConnection, backup: Path, progress: Progress) -> None:
    await upgrade(target)
    names = map(target.dialect.identifier_preparer.format_table, metadata.sorted_tables)
    await target.exec_driver_sql(f"TRUNCATE {', '.join(names)}")
    with files.draft(None) as draft:
        await _stage(backup, draft, unwatched)
        async with maintaining(url_of(draft)) as source:
            with explained(target.engine.url):
                await copy_rows(await tables_in(source), source, target, progress)


async def _stage(backup: Path, draft: Path, progress: Progress) -> None:
    """Copy a backup, and bring the copy to this version's schema."""
    await asyncio.to_thread(files.copy, backup, draft, progress)
    async with maintaining(url_of(draft), writing=True) as connection:
        await upgrade(connection)
