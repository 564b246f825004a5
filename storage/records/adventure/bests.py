"""The best that each player has done in each world."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.db.id_lists import is_listed
from storage.db.transaction import Store, Write
from storage.db.upsert import Upsert
from storage.records.adventure.saves import WorldKey
from storage.schema.adventure import adventure_bests

_LOAD = select(adventure_bests).where(is_listed(adventure_bests.c.player_id))
_SAVE = Upsert(adventure_bests)


class Best(NamedTuple):
    """A player's best in one world, which no undo or restart takes away."""

    points: int = 0
    won: bool = False
    edition: str = ""
    """The edition that they last scored in."""


Bests = Mapping[WorldKey, Best]


class _Bests(Store[int, Bests]):
    async def load(self, connection: AsyncConnection, keys: Collection[int]) -> Mapping[int, Bests]:
        found: defaultdict[int, dict[WorldKey, Best]] = defaultdict(dict)
        for row in await connection.execute(_LOAD, {"ids": list(keys)}):
            found[row.player_id][WorldKey(row.world_guild_id, row.world)] = Best(
                row.points, row.won, row.edition
            )
        return found

    def writes(self, key: int, record: Bests, previous: Bests | None) -> Iterator[Write]:
        for world, best in record.items() - (previous or {}).items():
            yield (
                _SAVE,
                {"player_id": key, "world_guild_id": world.guild_id, "world": world.name, **best._asdict()},
            )


BESTS = _Bests()
