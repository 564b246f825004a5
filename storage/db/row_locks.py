"""Locks players and servers for a transaction, by upserting their rows."""

import time
from collections.abc import Collection

from sqlalchemy import BigInteger, bindparam, delete, literal
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.db.id_lists import IDS
from storage.db.upsert import Upsert
from storage.schema.players import players
from storage.schema.servers import servers

_ROWS = IDS.add_columns(bindparam("now", type_=BigInteger))

_LOCK_PLAYERS = Upsert(
    players,
    lambda insert: (
        insert.from_select(list(players.c), _ROWS)
        .on_conflict_do_update(index_elements=[players.c.id], set_={"created_us": players.c.created_us})
        .returning(players.c.id, players.c.created_us)
    ),
)


async def lock_players(connection: AsyncConnection, ids: Collection[int]) -> set[int]:
    """Hold these players until the commit, and return those that had to be created.

    Only an upsert also locks a row that does not exist yet. Sorting rules out deadlock between processes.
    """
    if not ids:
        return set()
    now = time.time_ns() // 1000
    locked = await connection.execute(
        _LOCK_PLAYERS.by_dialect[connection.dialect.name], {"ids": sorted(ids), "now": now}
    )
    return {player_id for player_id, created in locked.all() if created == now}


async def erase_players(connection: AsyncConnection, ids: Collection[int]) -> None:
    if ids:
        await connection.execute(delete(players).where(players.c.id.in_(ids)))


_LOCK_SERVERS = Upsert(
    servers,
    lambda insert: insert.from_select(
        list(servers.c), IDS.add_columns(literal(0), literal(0), literal(0))
    ).on_conflict_do_update(index_elements=servers.primary_key, set_={"streak": servers.c.streak}),
)


async def lock_servers(connection: AsyncConnection, guild_ids: Collection[int]) -> None:
    """Hold these servers until the commit. To rule out deadlock, lock any players first."""
    if guild_ids:
        await connection.execute(
            _LOCK_SERVERS.by_dialect[connection.dialect.name], {"ids": sorted(guild_ids)}
        )
