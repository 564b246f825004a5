"""Raids and their strikes, to and from rows."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import asdict, replace
from typing import NamedTuple

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from engines.raid.bosses import Boss
from engines.raid.rules import Raid, Strike
from storage.db.id_lists import covering
from storage.db.pruning import Outdated
from storage.db.transaction import Store, Write
from storage.db.upsert import Upsert
from storage.schema.raid import raids, strikes
from storage.schema.servers import attendance

_SAVE_RAID, _SAVE_STRIKE = Upsert(raids), Upsert(strikes)


class RaidKey(NamedTuple):
    guild_id: int
    week: int


class RaiderKey(NamedTuple):
    guild_id: int
    week: int
    player_id: int


class SavedRaid(NamedTuple):
    raid: Raid
    unpaid_in: int | None = None
    """The channel of the last blow, until the raiders have their spoils."""


class SavedStrike(NamedTuple):
    """A strike, which has no damage until it lands."""

    moves: str = ""
    damage: int | None = None
    last_blow: bool = False
    seed: str = ""
    """What its fight or riddle was dealt from, until it lands."""
    tier: int = 1
    """Of the boss that it hit, or else that stood when it was dealt."""

    @property
    def is_begun(self) -> bool:
        """Whether the player has done more than look."""
        return bool(self.moves) or self.damage is not None


SavedStrikes = Mapping[tuple[int, Strike], SavedStrike]
"""A player's week, by weekday and kind."""


SavedWeek = tuple[SavedRaid, ...]
"""A week's bosses, by tier. The last one stands."""


class _Raids(Store[RaidKey, SavedWeek]):
    async def load(self, connection: AsyncConnection, keys: Collection[RaidKey]) -> dict[RaidKey, SavedWeek]:
        found: defaultdict[RaidKey, SavedWeek] = defaultdict(tuple)
        query = select(raids).where(*covering(raids, keys)).order_by(raids.c.tier)
        for guild_id, week, tier, boss, *figures, unpaid_in in await connection.execute(query):
            raid = replace(Raid(week, Boss[boss], *figures), tier=tier)
            found[RaidKey(guild_id, week)] += (SavedRaid(raid, unpaid_in),)
        return dict(found)

    def writes(self, key: RaidKey, record: SavedWeek, previous: SavedWeek | None) -> Iterator[Write]:
        for raid, unpaid_in in (saved for saved in record if saved not in (previous or ())):
            yield _SAVE_RAID, asdict(raid) | key._asdict() | {"boss": raid.boss.name, "unpaid_in": unpaid_in}


class _Strikes(Store[RaiderKey, SavedStrikes]):
    async def load(
        self, connection: AsyncConnection, keys: Collection[RaiderKey]
    ) -> dict[RaiderKey, SavedStrikes]:
        found: defaultdict[RaiderKey, dict[tuple[int, Strike], SavedStrike]] = defaultdict(dict)
        for guild_id, week, player_id, weekday, kind, *attempt in await connection.execute(
            select(strikes).where(*covering(strikes, keys))
        ):
            found[RaiderKey(guild_id, week, player_id)][weekday, Strike(kind)] = SavedStrike(*attempt)
        return dict(found)

    def writes(self, key: RaiderKey, record: SavedStrikes, previous: SavedStrikes | None) -> Iterator[Write]:
        for (weekday, kind), attempt in record.items() - (previous or {}).items():
            yield _SAVE_STRIKE, key._asdict() | {"weekday": weekday, "kind": kind} | attempt._asdict()


RAIDS, STRIKES = _Raids(), _Strikes()


async def unpaid(connection: AsyncConnection) -> list[tuple[RaidKey, int]]:
    """Return the week and the tier of each fallen boss whose spoils are owed."""
    query = select(raids.c.guild_id, raids.c.week, raids.c.tier).where(raids.c.unpaid_in.is_not(None))
    query = query.order_by(*raids.primary_key)
    return [(RaidKey(guild_id, week), tier) for guild_id, week, tier in await connection.execute(query)]


async def raiders_of(connection: AsyncConnection, key: RaidKey, tier: int) -> set[int]:
    """Return all who have begun a strike at a boss, whether it has landed or not."""
    is_begun = (strikes.c.moves != "") | strikes.c.damage.is_not(None)
    query = select(strikes.c.player_id).filter_by(**key._asdict(), tier=tier).where(is_begun)
    return set(await connection.scalars(query))


async def attempts_by_server(
    connection: AsyncConnection, player_id: int, week: int
) -> dict[int, SavedStrikes]:
    query = select(strikes.c.guild_id).filter_by(player_id=player_id, week=week).distinct()
    keys = [RaiderKey(guild_id, week, player_id) for guild_id in await connection.scalars(query)]
    found = await STRIKES.load(connection, keys) if keys else {}
    return {key.guild_id: attempts for key, attempts in found.items()}


async def slayer_of(connection: AsyncConnection, key: RaidKey, tier: int) -> int | None:
    query = select(strikes.c.player_id).filter_by(**key._asdict(), tier=tier, last_blow=True)
    slayer: int | None = await connection.scalar(query)
    return slayer


def raids_before(week: int) -> Outdated:
    return Outdated(raids, raids.c.week < week)


def strikes_before(week: int) -> Outdated:
    return Outdated(strikes, strikes.c.week < week)


def attendance_before(day: int) -> Outdated:
    return Outdated(attendance, attendance.c.day < day)
