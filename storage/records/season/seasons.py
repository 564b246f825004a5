"""Which seasons are open, and the podiums of those that are closed."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from sqlalchemy import delete, exists, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.db.id_lists import is_listed
from storage.db.pruning import Outdated
from storage.db.transaction import Store, Transaction, Write
from storage.db.upsert import Upsert, keep
from storage.records.leaderboard import Span, Standing
from storage.schema.admin import settings
from storage.schema.leaderboard import nicknames, standings
from storage.schema.season import podiums, seasons

_LOAD = select(seasons).where(is_listed(seasons.c.guild_id))
_OPEN, _SAVE, _SAVE_PLACE = Upsert(seasons, keep), Upsert(seasons), Upsert(podiums)


class SeasonKey(NamedTuple):
    guild_id: int
    month: int


class Laureate(NamedTuple):
    """Someone on a closed season's podium."""

    month: int
    place: int
    player_id: int
    points: int
    name: str | None


class _Closed(Store[SeasonKey, bool]):
    async def load(self, connection: AsyncConnection, keys: Collection[SeasonKey]) -> dict[SeasonKey, bool]:
        rows = await connection.execute(_LOAD, {"ids": list({key.guild_id for key in keys})})
        return {SeasonKey(guild_id, month): is_closed for guild_id, month, is_closed in rows}

    def writes(self, key: SeasonKey, record: bool, _: bool | None) -> Iterator[Write]:
        yield _SAVE, key._asdict() | {"is_closed": record}


CLOSED = _Closed()


def open_season(transaction: Transaction, key: SeasonKey) -> None:
    """Note that a month has points, unless that is known."""
    transaction.write(_OPEN, key._asdict() | {"is_closed": False})


async def open_before(
    connection: AsyncConnection, month: int, guild_id: int | None = None
) -> list[tuple[SeasonKey, str | None]]:
    """Return the earlier seasons that are still open, of one server or all, each with its zone's name."""
    query = select(seasons.c.guild_id, seasons.c.month, settings.c.timezone)
    query = query.outerjoin(settings, settings.c.guild_id == seasons.c.guild_id)
    query = query.where(seasons.c.is_closed.is_(False), seasons.c.month < month).order_by(seasons.c.month)
    rows = await connection.execute(query.where(seasons.c.guild_id == guild_id) if guild_id else query)
    return [(SeasonKey(server, earlier), zone) for server, earlier, zone in rows]


def save_podium(transaction: Transaction, key: SeasonKey, top: Sequence[Standing]) -> None:
    for place, standing in enumerate(top, 1):
        transaction.write(_SAVE_PLACE, key._asdict() | standing._asdict() | {"place": place})


async def latest_closed(connection: AsyncConnection, guild_id: int) -> int | None:
    query = select(func.max(seasons.c.month)).filter_by(guild_id=guild_id, is_closed=True)
    month: int | None = await connection.scalar(query)
    return month


async def podium_of(connection: AsyncConnection, key: SeasonKey) -> list[Laureate]:
    return await hall_of_fame(connection, key.guild_id, range(key.month, key.month + 1))


async def months_with_podiums(connection: AsyncConnection, guild_id: int) -> list[int]:
    """Return them with the latest first."""
    query = select(podiums.c.month).filter_by(guild_id=guild_id).distinct().order_by(podiums.c.month.desc())
    return list(await connection.scalars(query))


async def hall_of_fame(connection: AsyncConnection, guild_id: int, months: range) -> list[Laureate]:
    """Return the podiums of those months, the latest first."""
    named = (nicknames.c.guild_id == podiums.c.guild_id) & (nicknames.c.player_id == podiums.c.player_id)
    query = select(podiums.c.month, podiums.c.place, podiums.c.player_id, podiums.c.points, nicknames.c.name)
    query = query.outerjoin(nicknames, named)
    query = query.where(podiums.c.guild_id == guild_id, podiums.c.month.between(months[0], months[-1]))
    rows = await connection.execute(query.order_by(podiums.c.month.desc(), podiums.c.place))
    return [Laureate(*row) for row in rows]


async def trophies_of(connection: AsyncConnection, player_id: int) -> list[tuple[int, int]]:
    """Return the month and the place of each of a player's podiums, on any server, the latest first."""
    query = select(*podiums.c["month", "place"]).filter_by(player_id=player_id)
    rows = await connection.execute(query.order_by(podiums.c.month.desc(), podiums.c.place))
    return [(month, place) for month, place in rows]


async def strike_off(transaction: Transaction, guild_id: int, player_id: int) -> int:
    """Take a player off a server's podiums, and return how many they were on."""
    theirs = delete(podiums).filter_by(guild_id=guild_id, player_id=player_id)
    return (await transaction.connection.execute(theirs)).rowcount


def tables_before(month: int) -> Outdated:
    """Return the points of earlier seasons. One that has yet to be closed keeps them, however old."""
    is_open = exists().where(
        seasons.c.guild_id == standings.c.guild_id,
        seasons.c.month == standings.c.period,
        seasons.c.is_closed.is_(False),
    )
    return Outdated(standings, (standings.c.span == Span.MONTH) & (standings.c.period < month) & ~is_open)
