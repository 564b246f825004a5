"""INSERT ... ON CONFLICT, which SQLAlchemy spells once for each database."""

from collections.abc import Callable, Mapping
from typing import Any

from sqlalchemy import Table
from sqlalchemy.dialects import postgresql, sqlite

Insert = sqlite.Insert | postgresql.Insert
Row = Mapping[str, Any]


def overwrite(insert: Insert) -> Insert:
    table = insert.table
    changes = {column.name: insert.excluded[column.name] for column in table.c if not column.primary_key}
    return insert.on_conflict_do_update(index_elements=table.primary_key, set_=changes)


def keep(insert: Insert) -> Insert:
    return insert.on_conflict_do_nothing()


class Upsert:
    """A statement that writes one row, built once for both databases."""

    def __init__(self, table: Table, on_conflict: Callable[[Insert], Any] = overwrite) -> None:
        self.table = table
        self.by_dialect = {
            "sqlite": on_conflict(sqlite.insert(table)),
            "postgresql": on_conflict(postgresql.insert(table)),
        }
