"""The names of the achievements that each player has earned."""

import time
from collections import defaultdict
from collections.abc import Collection, Iterator

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.db.id_lists import is_listed
from storage.db.transaction import Store, Write
from storage.db.upsert import Upsert, keep
from storage.schema.players import achievements

_LOAD = select(*achievements.c["player_id", "name"]).where(is_listed(achievements.c.player_id))
_SAVE = Upsert(achievements, keep)


class _Earned(Store[int, frozenset[str]]):
    async def load(self, connection: AsyncConnection, keys: Collection[int]) -> dict[int, frozenset[str]]:
        names = defaultdict(set)
        for player_id, name in await connection.execute(_LOAD, {"ids": list(keys)}):
            names[player_id].add(name)
        return {player_id: frozenset(earned) for player_id, earned in names.items()}

    def writes(self, key: int, record: frozenset[str], previous: frozenset[str] | None) -> Iterator[Write]:
        for name in record.difference(previous or ()):
            yield _SAVE, {"player_id": key, "name": name, "earned_at": int(time.time())}


EARNED = _Earned()
