"""Questions about a whole database, which change nothing in it."""

from collections.abc import AsyncIterator

from sqlalchemy import MetaData, Table, func, select, text
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.db.connections import APPLICATION_NAME
from storage.db.errors import CannotOpen, Damaged
from storage.db.faults import name_of
from storage.db.postgres import is_pooled
from storage.records.admin.uploads import UploadKind
from storage.schema.admin import uploads
from storage.schema.host import secrets
from storage.schema.players import receipts


async def tables_in(connection: AsyncConnection) -> list[Table]:
    """Return the tables as they are there, parents first. They may be of an older schema."""
    found = MetaData()
    await connection.run_sync(found.reflect)
    return [table for table in found.sorted_tables if table.name != "alembic_version"]


async def count_rows(connection: AsyncConnection, table: Table) -> int:
    return await connection.scalar(select(func.count()).select_from(table)) or 0


async def holds_saves(connection: AsyncConnection) -> bool:
    """Say whether there is more than a bot writes by merely starting."""
    for table in await tables_in(connection):
        if table.name not in (receipts.name, secrets.name) and await connection.scalar(
            select(table.select().exists())
        ):
            return True
    return False


async def check_intact(connection: AsyncConnection) -> None:
    """Run SQLite's full check. The quick one would miss an index that has lost rows."""
    check = text("PRAGMA integrity_check(1)")
    if connection.dialect.name == "sqlite" and await connection.scalar(check) != "ok":
        raise Damaged(name_of(connection.engine.url))


async def is_serving(connection: AsyncConnection) -> bool:
    """Return whether a bot or a console is connected to this PostgreSQL database."""
    if is_pooled(connection):
        raise CannotOpen(
            f"The database {name_of(connection.engine.url)} is behind a pooler, which hides whether Tricade "
            "is running; give DATABASE_URL its direct address for this command."
        )
    query = """SELECT 1 FROM pg_stat_activity
        WHERE datname = current_database() AND split_part(application_name, ':', 1) = :name"""
    return bool(await connection.scalar(text(query), {"name": APPLICATION_NAME}))


async def uploaded_worlds(connection: AsyncConnection) -> AsyncIterator[tuple[int, str, bytes]]:
    """Yield each one's server, name and file."""
    query = select(*uploads.c["guild_id", "name", "data"]).filter_by(kind=UploadKind.WORLD)
    async for row in await connection.stream(query.execution_options(yield_per=1)):
        yield row.guild_id, row.name, row.data
