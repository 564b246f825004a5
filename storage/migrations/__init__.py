"""Brings a database up to this version's schema. A released revision is never edited."""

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

from storage import files
from storage.connections import file_of, maintaining
from storage.errors import CannotOpen
from storage.faults import name_of
from storage.locks import Chore, take_turn

log = logging.getLogger(__name__)

SCRIPTS = str(resources(__name__))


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
    """None for an empty database. One from a newer version is refused."""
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


async def migrate(url: URL) -> None:
    """All revisions run in one transaction, so a failure leaves the database as it was."""
    if await revision_at(url) == head():
        return
    async with maintaining(url, writing=True) as connection:
        await take_turn(connection, Chore.MIGRATE)
        found = await revision_of(connection)
        if found == head():  # another process was first
            return
        if found and (file := file_of(url)):
            await asyncio.to_thread(_keep_copy, file, found)
        await upgrade(connection)
    log.info("Migrated the database to schema %s.", head())


def _keep_copy(file: Path, revision: str) -> None:
    # One name for each schema, so that a migration that keeps failing does not fill the disk.
    kept = file.with_name(f"{file.name}.schema-{revision}")
    log.warning("Upgrading the database. It is first copied, as it is, to %s.", kept)
    with files.draft(file.parent) as draft:
        files.copy(file, draft)
        draft.replace(kept)
