"""The events already applied, so that a repeat is noticed even across a restart."""

import time
from collections.abc import Collection

from sqlalchemy import delete
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.schema.players import receipts
from storage.upsert import Upsert, keep

KEPT_SECONDS = 3600
"""Well past the 15 minutes for which an interaction can be answered."""

_CLAIM = Upsert(receipts, lambda insert: keep(insert).returning(receipts.c.event_id))


async def claim(connection: AsyncConnection, event_ids: Collection[int]) -> set[int]:
    """Record the events, and return those that are new."""
    if not event_ids:
        return set()
    now = int(time.time())
    rows = [{"event_id": event_id, "at": now} for event_id in event_ids]
    return set(await connection.scalars(_CLAIM.by_dialect[connection.dialect.name], rows))


async def prune(connection: AsyncConnection) -> None:
    await connection.execute(delete(receipts).where(receipts.c.at < time.time() - KEPT_SECONDS))
