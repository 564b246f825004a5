"""INSERT ... ON CONFLICT, which SQLAlchemy spells once for each database."""

from collections.abc import Callable, Mapping, Sequence
from operator import itemgetter
from typing import Any, NamedTuple

from sqlalchemy import JSON, Dialect, Table
from sqlalchemy.dialects import postgresql, sqlite

Insert = sqlite.Insert | postgresql.Insert
Row = Mapping[str, Any]
Statement = tuple[str, list[tuple[Any, ...]]]
"""SQL as the driver takes it, and the rows to run it with."""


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
        self._prepared: dict[str, _Prepared] = {}

    def bind(self, dialect: Dialect, rows: Sequence[Row]) -> Statement:
        """Turn whole rows into the driver's tuples, without SQLAlchemy's work on each."""
        if dialect.name not in self._prepared:
            self._prepared[dialect.name] = self._prepare(dialect)
        sql, pick, encoders = self._prepared[dialect.name]
        if encoders:
            rows = [{**row, **{name: encode(row[name]) for name, encode in encoders}} for row in rows]
        return sql, list(map(pick, rows))

    def _prepare(self, dialect: Dialect) -> "_Prepared":
        compiled = self.by_dialect[dialect.name].compile(dialect=dialect)
        encoders = [
            (column.name, column.type.dialect_impl(dialect).bind_processor(dialect))
            for column in self.table.c
            if isinstance(column.type, JSON)
        ]
        return _Prepared(compiled.string, itemgetter(*compiled.positiontup), encoders)


class _Prepared(NamedTuple):
    sql: str
    pick: Callable[[Row], tuple[Any, ...]]
    encoders: Sequence[tuple[str, Any]]
    """For the JSON columns. The drivers take every other type as it is."""
