"""Each player's season points by date, to and from rows."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from sqlalchemy import bindparam, delete, select
from sqlalchemy.ext.asyncio import AsyncConnection

from engines.season.points import Pursuit, Tally
from storage.db.id_lists import is_listed
from storage.db.pruning import Outdated
from storage.db.transaction import Store, Transaction, Write
from storage.db.upsert import Upsert
from storage.schema.season import season_tallies

_LOAD = select(season_tallies).where(
    is_listed(season_tallies.c.player_id), season_tallies.c.day.between(bindparam("first"), bindparam("last"))
)
_SAVE = Upsert(season_tallies)


class TallyKey(NamedTuple):
    player_id: int
    guild_id: int
    day: int


class _Tallies(Store[TallyKey, Tally]):
    async def load(self, connection: AsyncConnection, keys: Collection[TallyKey]) -> Mapping[TallyKey, Tally]:
        found: defaultdict[TallyKey, dict[Pursuit, int]] = defaultdict(dict)
        players, _, days = zip(*keys, strict=True)
        wanted = {"ids": list(set(players)), "first": min(days), "last": max(days)}
        for player_id, guild_id, day, pursuit, points in await connection.execute(_LOAD, wanted):
            found[TallyKey(player_id, guild_id, day)][Pursuit(pursuit)] = points
        return found

    def writes(self, key: TallyKey, record: Tally, previous: Tally | None) -> Iterator[Write]:
        for pursuit, points in record.items() - (previous or {}).items():
            yield _SAVE, key._asdict() | {"pursuit": pursuit, "points": points}


TALLIES = _Tallies()


async def strike_off(transaction: Transaction, guild_id: int, player_id: int) -> None:
    await transaction.connection.execute(
        delete(season_tallies).filter_by(guild_id=guild_id, player_id=player_id)
    )


def before(day: int) -> Outdated:
    return Outdated(season_tallies, season_tallies.c.day < day)
