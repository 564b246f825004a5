"""The player's row, which is also the lock on everything that they own."""

from collections.abc import Collection

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.db.id_lists import is_listed
from storage.db.transaction import Lookup
from storage.schema.players import players

_CREATED = select(*players.c["id", "created_us"]).where(is_listed(players.c.id))


async def created(connection: AsyncConnection, ids: Collection[int]) -> dict[int, int]:
    return dict((await connection.execute(_CREATED, {"ids": list(ids)})).all())


CREATED = Lookup(created)
"""When each player's row was made, which tells it from one made anew after an erasure."""
