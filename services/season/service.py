"""Showing a server's season and its hall of fame."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from math import ceil

from sqlalchemy.ext.asyncio import AsyncConnection

from engines.common.messages import Message, msg
from engines.season.points import Tally
from services.common import days
from services.common.caller import Caller
from services.common.zones import read_zone
from services.leaderboard.boards import SEASON
from services.leaderboard.names import Nicknames
from services.leaderboard.service import LeaderboardPage, read_page
from services.season.closing import close_due
from services.season.roles import ChampionRoles
from storage.db.database import Database
from storage.records.leaderboard import Span
from storage.records.season import seasons
from storage.records.season.seasons import Laureate
from storage.records.season.tallies import TALLIES, TallyKey

_SEASONS_A_PAGE = 4
_MONTHS = (
    msg("January {year}"),
    msg("February {year}"),
    msg("March {year}"),
    msg("April {year}"),
    msg("May {year}"),
    msg("June {year}"),
    msg("July {year}"),
    msg("August {year}"),
    msg("September {year}"),
    msg("October {year}"),
    msg("November {year}"),
    msg("December {year}"),
)


@dataclass(frozen=True, slots=True)
class SeasonView:
    """The running season, as one player sees it today."""

    month: int
    ends_at: int
    day_ends_at: int
    table: LeaderboardPage
    tally: Tally


@dataclass(frozen=True, slots=True)
class HallOfFame:
    """One page of past podiums, the latest first."""

    laureates: Sequence[Laureate]
    number: int
    pages: int


class Seasons:
    def __init__(self, database: Database, names: Nicknames) -> None:
        self._database = database
        self._names = names
        self.roles = ChampionRoles(database)

    async def look(self, caller: Caller) -> SeasonView:
        guild_id = caller.server
        await self._names.refresh()
        async with self._database.browsing() as connection:
            zone = await read_zone(connection, guild_id)
            key = TallyKey(caller.id, guild_id, days.today(zone))
            month = await running_month(connection, guild_id, key.day)
            return SeasonView(
                month,
                days.time_on(first_day_of(month + 1), zone),
                days.time_on(key.day + 1, zone),
                await read_page(connection, caller, SEASON, Span.MONTH, first_day_of(month)),
                (await TALLIES.load(connection, [key])).get(key, {}),
            )

    async def hall_of_fame(self, caller: Caller, number: int = 1) -> HallOfFame:
        """Return a page, or the last if there are fewer."""
        guild_id = caller.server
        await close_due(self._database, guild_id)
        async with self._database.browsing() as connection:
            months = await seasons.months_with_podiums(connection, guild_id)
            if not months:
                return HallOfFame([], 1, 1)
            pages = ceil(len(months) / _SEASONS_A_PAGE)
            number = min(max(number, 1), pages)
            shown = months[(number - 1) * _SEASONS_A_PAGE :][:_SEASONS_A_PAGE]
            laureates = await seasons.hall_of_fame(connection, guild_id, range(shown[-1], shown[0] + 1))
        return HallOfFame(laureates, number, pages)

    async def close_due(self) -> None:
        await close_due(self._database)


async def running_month(connection: AsyncConnection, guild_id: int, today: int) -> int:
    """Return today's month, or the next if a change of zone has gone back into one that is closed."""
    month = Span.MONTH.period(today)
    return month + (await seasons.latest_closed(connection, guild_id) == month)


def first_day_of(month: int) -> int:
    year, number = divmod(month, len(_MONTHS))
    return (date(year, number + 1, 1) - days.date_of(0)).days


def month_title(month: int) -> Message:
    year, number = divmod(month, len(_MONTHS))
    return _MONTHS[number].format(year=year)
