"""Players' streaks, to and from rows."""

from collections.abc import Collection, Iterator

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from engines.common.streaks import Streak
from storage.db.transaction import Store, Write
from storage.db.upsert import Upsert
from storage.schema.daily import streaks

_SAVE = Upsert(streaks)


class _Streaks(Store[int, Streak]):
    async def load(self, connection: AsyncConnection, keys: Collection[int]) -> dict[int, Streak]:
        rows = await connection.execute(select(streaks).where(streaks.c.player_id.in_(keys)))
        return {player_id: Streak(*streak) for player_id, *streak in rows}

    def writes(self, key: int, record: Streak, _: Streak | None) -> Iterator[Write]:
        yield _SAVE, {"player_id": key, **record._asdict()}


STREAKS = _Streaks()
