"""Copies rows from one database to another, which may be of the other kind."""

from sqlalchemy import JSON, Integer, LargeBinary, Table
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.db.files import Progress
from storage.maintenance.inspection import count_rows
from storage.schema.columns import WHOLE

_ROWS_A_STEP = 2000
_FILES_A_STEP = 20


async def copy_rows(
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
