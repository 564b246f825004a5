"""Finds all that is stored about a player or a server by walking the schema, so that no table is missed."""

from collections.abc import Collection
from typing import Any

from sqlalchemy import (
    JSON,
    Column,
    ColumnElement,
    Table,
    Text,
    TypeDecorator,
    case,
    cast,
    delete,
    or_,
    select,
    union,
)
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.db.transaction import Transaction
from storage.db.upsert import Upsert
from storage.schema import metadata
from storage.schema.admin import departures
from storage.schema.players import players

_MARK_DEPARTED = Upsert(departures)


class JsonText(str):
    """A JSON column's value, not parsed."""

    __slots__ = ()


class _Unparsed(TypeDecorator[JsonText]):
    impl, cache_ok = Text, True

    def process_result_value(self, value: str | None, _dialect: object) -> JsonText | None:
        return None if value is None else JsonText(value)


def _holds_player(column: Column[Any]) -> bool:
    return column is players.c.id or any(_holds_player(key.column) for key in column.foreign_keys)


_COLUMNS = [column for table in metadata.sorted_tables for column in table.c]
SERVER_COLUMNS = [column for column in _COLUMNS if column.name.endswith("guild_id")]


async def player_rows(connection: AsyncConnection, player_id: int) -> dict[str, list[dict[str, Any]]]:
    """Return a player's rows, with their races and duels, and null in place of any other player."""
    found = {}
    for table in metadata.sorted_tables:
        if ties := [*_names(table, player_id), *_joined_by(table, player_id)]:
            shown = [_shown(column, player_id).label(column.name) for column in table.c]
            rows = await connection.execute(select(*shown).where(or_(*ties)).order_by(*table.primary_key))
            found[table.name] = [dict(row) for row in rows.mappings()]
    return {name: rows for name, rows in found.items() if rows}


def _shown(column: Column[Any], player_id: int) -> ColumnElement[Any]:
    if _holds_player(column):
        return case((column == player_id, column))
    return cast(column, _Unparsed) if isinstance(column.type, JSON) else column


def _names(table: Table, player_id: int) -> list[ColumnElement[bool]]:
    return [column == player_id for column in table.c if _holds_player(column)]


def _joined_by(table: Table, player_id: int) -> list[ColumnElement[bool]]:
    """Match the shared rows that the player's own refer to. A row that has an owner is not shared."""
    return [
        key.column.in_(select(key.parent).where(names))
        for child in metadata.sorted_tables
        for key in child.foreign_keys
        if key.column.table is table and not any(map(_holds_player, table.primary_key))
        for names in _names(child, player_id)
    ]


async def stored_servers(connection: AsyncConnection) -> set[int]:
    """Return every server that has a row. 0 and null stand for no server."""
    return set(await connection.scalars(union(*(select(c).where(c > 0).distinct() for c in SERVER_COLUMNS))))


async def departure_times(connection: AsyncConnection) -> dict[int, int]:
    return dict((await connection.execute(select(*departures.c["guild_id", "left_at"]))).all())


def mark_departed(transaction: Transaction, guild_id: int, at: int) -> None:
    transaction.write(_MARK_DEPARTED, {"guild_id": guild_id, "left_at": at})


async def mark_returned(transaction: Transaction, guild_ids: Collection[int]) -> None:
    await transaction.connection.execute(delete(departures).where(departures.c.guild_id.in_(guild_ids)))


async def erase_server(transaction: Transaction, guild_id: int, left_before: float) -> None:
    """Erase a server, unless its mark has gone because the bot was just invited back."""
    connection = transaction.connection
    due = delete(departures).filter_by(guild_id=guild_id).where(departures.c.left_at < left_before)
    if (await connection.execute(due)).rowcount:
        for column in SERVER_COLUMNS:
            await connection.execute(delete(column.table).where(column == guild_id))
