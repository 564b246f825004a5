"""What a champion keeps from one expedition to the next, to and from rows."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import asdict, dataclass
from typing import NamedTuple

from sqlalchemy import func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from engines.expedition import Species
from storage.db.id_lists import is_listed
from storage.db.transaction import Store, Transaction, Write
from storage.db.upsert import Insert, Upsert
from storage.schema.duel import duel_ratings
from storage.schema.expedition import bestiary, heroes, trophies


def _add_up(insert: Insert) -> Insert:
    totals = {name: trophies.c[name] + insert.excluded[name] for name in ("times", "experience")}
    return insert.on_conflict_do_update(index_elements=trophies.primary_key, set_=totals)


_SAVE_GROWTH, _SAVE_KIND, _ADD_TROPHY = Upsert(heroes), Upsert(bestiary), Upsert(trophies, _add_up)


@dataclass(frozen=True, slots=True)
class Growth:
    """A player's tally of expeditions."""

    experience: int = 0
    open_rank: int = 1
    runs: int = 0
    wins: int = 0


class Trophy(NamedTuple):
    name: str
    times: int
    experience: int


class _Growth(Store[int, Growth]):
    async def load(self, connection: AsyncConnection, keys: Collection[int]) -> dict[int, Growth]:
        query = select(heroes).where(is_listed(heroes.c.player_id))
        rows = await connection.execute(query, {"ids": list(keys)})
        return {player_id: Growth(*record) for player_id, *record in rows}

    def writes(self, key: int, record: Growth, previous: Growth | None) -> Iterator[Write]:
        if record != previous:
            yield _SAVE_GROWTH, {"player_id": key, **asdict(record)}


Bestiary = Mapping[Species, int]
"""The kinds that a player has met, and how many of each they have beaten."""


class _Bestiaries(Store[int, Bestiary]):
    async def load(self, connection: AsyncConnection, keys: Collection[int]) -> Mapping[int, Bestiary]:
        found: defaultdict[int, dict[Species, int]] = defaultdict(dict)
        query = select(bestiary).where(is_listed(bestiary.c.player_id))
        for player_id, kind, beaten in await connection.execute(query, {"ids": list(keys)}):
            found[player_id][Species[kind]] = beaten
        return found

    def writes(self, key: int, record: Bestiary, previous: Bestiary | None) -> Iterator[Write]:
        for kind, beaten in record.items():
            if beaten != (previous or {}).get(kind):
                yield _SAVE_KIND, {"player_id": key, "kind": kind.name, "beaten": beaten}


def add_trophy(transaction: Transaction, player_id: int, trophy: Trophy) -> None:
    transaction.write(_ADD_TROPHY, {"player_id": player_id, **trophy._asdict()})


async def trophies_of(connection: AsyncConnection, player_id: int) -> tuple[Trophy, ...]:
    query = select(*trophies.c[Trophy._fields]).filter_by(player_id=player_id).order_by(trophies.c.name)
    return tuple(Trophy(*row) for row in await connection.execute(query))


async def duels_fought(connection: AsyncConnection, player_id: int) -> int:
    """Count a player's rated duels, on every server."""
    fought = func.sum(duel_ratings.c.wins + duel_ratings.c.losses + duel_ratings.c.draws)
    return int(await connection.scalar(select(fought).where(duel_ratings.c.player_id == player_id)) or 0)


GROWTH, BESTIARIES = _Growth(), _Bestiaries()
