"""Players' tries at each date's games, to and from rows."""

from collections.abc import Collection, Iterator
from dataclasses import asdict, dataclass
from typing import NamedTuple

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.db.id_lists import covering
from storage.db.pruning import Outdated
from storage.db.transaction import Store, Write
from storage.db.upsert import Upsert
from storage.schema.daily import dailies

_SAVE = Upsert(dailies)


class DailyKey(NamedTuple):
    player_id: int
    day: int


@dataclass(frozen=True, slots=True)
class DailyRecord:
    day: int
    puzzle_tried: bool = False
    puzzle_points: int | None = None
    race_tried: bool = False
    race_points: int | None = None
    shared: int | None = None
    """How many results were in the line last shared that day."""
    expedition_tried: bool = False
    expedition_points: int | None = None
    expedition_paths: str | None = None
    """The way to each fight that it won."""


class _Dailies(Store[DailyKey, DailyRecord]):
    async def load(
        self, connection: AsyncConnection, keys: Collection[DailyKey]
    ) -> dict[DailyKey, DailyRecord]:
        rows = await connection.execute(select(dailies).where(*covering(dailies, keys)))
        return {DailyKey(player_id, day): DailyRecord(day, *rest) for player_id, day, *rest in rows}

    def writes(self, key: DailyKey, record: DailyRecord, _: DailyRecord | None) -> Iterator[Write]:
        yield _SAVE, {"player_id": key.player_id, **asdict(record)}


DAILIES = _Dailies()


def before(day: int) -> Outdated:
    return Outdated(dailies, dailies.c.day < day)
