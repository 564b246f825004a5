"""Finds all that is stored about a player or a server by walking the schema, so that no table is missed."""

from collections.abc import Collection
from typing import Any

from sqlalchemy import Column, delete, or_, select, union
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.schema import metadata
from storage.schema.players import players
from storage.schema.servers import departures
from storage.transaction import Transaction
from storage.upsert import Upsert, keep

_MARK_DEPARTED = Upsert(departures, keep)


def _holds_player(column: Column[Any]) -> bool:
    return column is players.c.id or any(_holds_player(key.column) for key in column.foreign_keys)


_COLUMNS = [column for table in metadata.sorted_tables for column in table.c]
PLAYER_COLUMNS = [column for column in _COLUMNS if _holds_player(column)]
SERVER_COLUMNS = [column for column in _COLUMNS if column.name.endswith("guild_id")]


async def player_rows(connection: AsyncConnection, player_id: int) -> dict[str, list[dict[str, Any]]]:
    found = {}
    for table in dict.fromkeys(column.table for column in PLAYER_COLUMNS):
        theirs = or_(*(column == player_id for column in PLAYER_COLUMNS if column.table is table))
        rows = await connection.execute(select(table).where(theirs).order_by(*table.primary_key))
        found[table.name] = [dict(row) for row in rows.mappings()]
    return {name: rows for name, rows in found.items() if rows}


async def stored_servers(connection: AsyncConnection) -> set[int]:
    """0 and null stand for no server."""
    return set(await connection.scalars(union(*(select(c).where(c > 0).distinct() for c in SERVER_COLUMNS))))


async def departure_times(connection: AsyncConnection) -> dict[int, int]:
    return dict((await connection.execute(select(*departures.c["guild_id", "left_at"]))).all())


def mark_departed(transaction: Transaction, guild_id: int, at: int) -> None:
    """An earlier mark stands."""
    transaction.write(_MARK_DEPARTED, {"guild_id": guild_id, "left_at": at})


async def mark_returned(transaction: Transaction, guild_ids: Collection[int]) -> None:
    await transaction.connection.execute(delete(departures).where(departures.c.guild_id.in_(guild_ids)))


async def erase_server(transaction: Transaction, guild_id: int) -> None:
    for column in SERVER_COLUMNS:
        await transaction.connection.execute(delete(column.table).where(column == guild_id))
