"""A list of ids as one JSON parameter, `ids`.

With a parameter for each id, the SQL would differ with the length of the list, and be built and
prepared anew for almost every batch.
"""

from collections.abc import Collection
from typing import Any

from sqlalchemy import JSON, BigInteger, ColumnElement, Table, bindparam, cast, select, true
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.functions import FunctionElement


class _Elements(FunctionElement[Any]):
    name = "elements"
    inherit_cache = True


@compiles(_Elements)
def _spell(function: _Elements, compiler: SQLCompiler, **options: Any) -> str:
    name = "json_each" if compiler.dialect.name == "sqlite" else "json_array_elements_text"
    return f"{name}({compiler.process(function.clauses, **options)})"


_listed = _Elements(bindparam("ids", type_=JSON)).table_valued("value")

# Without a WHERE, SQLite would read an ON CONFLICT that follows as part of a join.
IDS = select(cast(_listed.c.value, BigInteger)).where(true())
"""A row for each id, in the list's order."""


class _Among(FunctionElement[Any]):
    name = "among"
    inherit_cache = True


@compiles(_Among)
def _compare(function: _Among, compiler: SQLCompiler, **options: Any) -> str:
    column, ids = (compiler.process(part, **options) for part in function.clauses)
    # With IN, PostgreSQL expects 100 ids, and would rather scan a table of 10,000 rows than look them up.
    return f"{column} IN {ids}" if compiler.dialect.name == "sqlite" else f"{column} = ANY(ARRAY{ids})"


def is_listed(column: ColumnElement[int]) -> ColumnElement[bool]:
    return _Among(column, IDS.scalar_subquery())


def covering(table: Table, keys: Collection[tuple[int | str, ...]]) -> list[ColumnElement[bool]]:
    """Match the rows whose primary key starts with one of `keys`, and perhaps a few more.

    SQLite searches an index for a list in each column, but not for a list of tuples.
    """
    return [
        column.in_(set(ids)) for column, ids in zip(table.primary_key, zip(*keys, strict=True), strict=False)
    ]
