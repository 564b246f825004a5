"""The events already applied, so that a repeat is noticed even across a restart."""

import time
from collections.abc import Collection

from sqlalchemy import BigInteger, bindparam, delete
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.db.id_lists import IDS
from storage.db.upsert import Upsert, keep
from storage.schema.players import receipts

KEPT_SECONDS = 3600
"""Well past the 15 minutes for which an interaction can be answered."""

_EVENTS = IDS.add_columns(bindparam("now", type_=BigInteger))
_CLAIM = Upsert(
    receipts,
    lambda insert: keep(insert.from_select(list(receipts.c), _EVENTS)).returning(receipts.c.event_id),
)


async def claim(connection: AsyncConnection, event_ids: Collection[int]) -> set[int]:
    """Record the events, and return those that are new."""
    events = {"ids": list(event_ids), "now": int(time.time())}
    return set((await connection.scalars(_CLAIM.by_dialect[connection.dialect.name], events)).all())


async def prune(connection: AsyncConnection) -> None:
    await connection.execute(delete(receipts).where(receipts.c.at < time.time() - KEPT_SECONDS))
