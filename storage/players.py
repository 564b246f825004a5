"""The player's row, which is also the lock on everything that they own."""

import time
from collections.abc import Collection

from sqlalchemy import BigInteger, bindparam, delete, select
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.id_lists import IDS, is_listed
from storage.schema.players import players
from storage.transaction import Lookup
from storage.upsert import Upsert

_ROWS = IDS.add_columns(bindparam("now", type_=BigInteger))
_LOCK = Upsert(
    players,
    lambda insert: (
        insert.from_select(list(players.c), _ROWS)
        .on_conflict_do_update(index_elements=[players.c.id], set_={"created_us": players.c.created_us})
        .returning(players.c.id, players.c.created_us)
    ),
)
_CREATED = select(*players.c["id", "created_us"]).where(is_listed(players.c.id))


async def lock(connection: AsyncConnection, ids: Collection[int]) -> set[int]:
    """Hold these players until the commit, and return those that had to be created.

    Only an upsert also locks a row that does not exist yet. Sorting rules out deadlock between processes.
    """
    if not ids:
        return set()
    now = time.time_ns() // 1000
    locked = await connection.execute(
        _LOCK.by_dialect[connection.dialect.name], {"ids": sorted(ids), "now": now}
    )
    return {player_id for player_id, created in locked.all() if created == now}


async def created(connection: AsyncConnection, ids: Collection[int]) -> dict[int, int]:
    return dict((await connection.execute(_CREATED, {"ids": list(ids)})).all())


CREATED = Lookup(created)
"""When each player's row was made, which tells it from one made anew after an erasure."""


async def erase(connection: AsyncConnection, ids: Collection[int]) -> None:
    if ids:
        await connection.execute(delete(players).where(players.c.id.in_(ids)))
