"""Players' daily tries and streaks, to and from rows."""

from collections.abc import Collection, Iterator
from dataclasses import asdict, dataclass, fields

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.db.transaction import Store, Write
from storage.db.upsert import Upsert
from storage.schema.daily import dailies

_SAVE = Upsert(dailies)


@dataclass(frozen=True, slots=True)
class DailyRecord:
    day: int
    streak: int = 0
    best_streak: int = 0
    puzzle_tried: bool = False
    puzzle_points: int | None = None
    race_tried: bool = False
    race_points: int | None = None
    tried_at: int | None = None
    """When the latest try began, even if that was on an earlier day."""
    shared: int | None = None
    """How many results were in the line last shared that day."""
    expedition_tried: bool = False
    expedition_points: int | None = None
    expedition_paths: str | None = None
    """The way to each fight that it won."""


class _Dailies(Store[int, DailyRecord]):
    async def load(self, connection: AsyncConnection, keys: Collection[int]) -> dict[int, DailyRecord]:
        columns = dailies.c[("player_id", *(field.name for field in fields(DailyRecord)))]
        rows = await connection.execute(select(*columns).where(dailies.c.player_id.in_(keys)))
        return {player_id: DailyRecord(*record) for player_id, *record in rows}

    def writes(self, key: int, record: DailyRecord, _: DailyRecord | None) -> Iterator[Write]:
        yield _SAVE, {"player_id": key, **asdict(record)}


DAILIES = _Dailies()
