"""Copies a database, and brings it up to this version's schema. A released revision is never edited."""

import asyncio
import logging
from functools import cache
from importlib.resources import files as resources
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.db import files
from storage.db.connections import file_of, maintaining, url_of
from storage.db.errors import CannotOpen, Damaged
from storage.db.faults import explained, name_of
from storage.db.files import Progress, unwatched
from storage.db.locks import SharedTask, take_turn
from storage.maintenance.copies import Copies
from storage.maintenance.copying import copy_rows
from storage.maintenance.inspection import check_intact, tables_in

log = logging.getLogger(__name__)

SCRIPTS = str(resources("storage.migrations"))


def alembic_config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", SCRIPTS.replace("%", "%%"))
    return config


@cache
def _revisions(scripts: str) -> list[str]:
    return [script.revision for script in ScriptDirectory(scripts).walk_revisions()]


def head() -> str:
    return _revisions(SCRIPTS)[0]


async def revision_of(connection: AsyncConnection) -> str | None:
    """Return the schema's revision, or None for an empty database. A newer one is refused."""
    found = await connection.run_sync(lambda sync: MigrationContext.configure(sync).get_current_revision())
    if found is not None and found not in _revisions(SCRIPTS):
        raise CannotOpen(
            f"The database {name_of(connection.engine.url)} was saved by a newer version of Tricade "
            f"(schema {found}, and this one knows {head()}); upgrade Tricade, or restore an older backup."
        )
    return found


async def revision_at(url: URL) -> str | None:
    async with maintaining(url) as connection:
        return await revision_of(connection)


async def upgrade(connection: AsyncConnection, revision: str = "head") -> None:
    await connection.run_sync(lambda sync: command.upgrade(alembic_config(sync), revision))


async def write_copy(url: URL, draft: Path, progress: Progress = unwatched) -> None:
    """Fill an empty file with the database as it is at one moment, at its present schema, and check it."""
    try:
        with explained(url_of(draft)):
            if file := file_of(url):
                await asyncio.to_thread(files.copy, file, draft, progress)
            else:
                await _copy_from_server(url, draft, progress)
        async with maintaining(url_of(draft)) as copy:
            await check_intact(copy)
    except Damaged:
        raise Damaged(name_of(url)) from None


async def _copy_from_server(url: URL, draft: Path, progress: Progress) -> None:
    async with maintaining(url) as source, maintaining(url_of(draft), writing=True) as copy:
        await upgrade(copy, str(await revision_of(source)))
        with explained(url):
            await copy_rows(await tables_in(copy), source, copy, progress)


async def migrate(url: URL, backup_folder: Path | None = None) -> None:
    """Run all revisions in one transaction, so that a failure leaves the database as it was."""
    if await revision_at(url) == head():
        return
    async with maintaining(url, writing=True) as connection:
        await take_turn(connection, SharedTask.MIGRATE)
        found = await revision_of(connection)
        if found == head():  # another process was first
            return
        if found:
            await _keep_copy(url, Copies(url, backup_folder).before_upgrade(found))
        await upgrade(connection)
    log.info("Migrated the database to schema %s.", head())


async def _keep_copy(url: URL, kept: Path) -> None:
    log.warning("Upgrading the database. It is first copied, as it is, to %s.", kept)
    with files.draft_in_own_folder(kept.parent) as draft:
        if file := file_of(url):  # unchecked, so that one damaged page does not keep the bot from starting
            await asyncio.to_thread(files.copy, file, draft)
        else:
            await write_copy(url, draft)
        draft.replace(kept)
