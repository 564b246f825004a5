"""Marking and deleting rows that have outlived their use, without holding up anyone's move."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Delete, Table, Update, bindparam, delete, select, update

from storage.db.database import Database
from storage.db.transaction import Transaction

_ROWS_A_STEP = 500


class Outdated(NamedTuple):
    """The rows of a table that can go."""

    table: Table
    condition: ColumnElement[bool]


async def prune(database: Database, outdated: Outdated) -> None:
    await _in_steps(database, *outdated, delete(outdated.table))


async def update_in_steps(
    database: Database, table: Table, condition: ColumnElement[bool], **values: object
) -> None:
    await _in_steps(database, table, condition, update(table).values(**values))


async def _in_steps(
    database: Database, table: Table, condition: ColumnElement[bool], change: Delete | Update
) -> None:
    """Change rows in small steps. A reader searches, so the writer only works by key."""
    async with database.reading() as connection:
        keys = (await connection.execute(select(*table.primary_key).where(condition))).all()
    by_key = change.where(condition, *(c == bindparam(f"key_{c.name}") for c in table.primary_key))
    names = [f"key_{column.name}" for column in table.primary_key]
    for start in range(0, len(keys), _ROWS_A_STEP):
        step = [dict(zip(names, key, strict=True)) for key in keys[start : start + _ROWS_A_STEP]]
        await database.change(partial(_execute, by_key, step), alone=True)


async def _execute(
    statement: Delete | Update, keys: Sequence[dict[str, Any]], transaction: Transaction
) -> None:
    await transaction.connection.execute(statement, keys)
