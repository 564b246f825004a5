"""Adding what a result has earned to its server's season."""

from engines.season.points import Earning, within_cap
from services.common import days
from services.common.achievements import Achievement, Earned, award
from services.leaderboard.boards import SEASON
from storage.db.transaction import Transaction
from storage.records import leaderboard
from storage.records.leaderboard import Ranking, Span
from storage.records.season import seasons
from storage.records.season.seasons import CLOSED, SeasonKey
from storage.records.season.tallies import TALLIES, TallyKey

_ALL_ROUND = 5


def table_of(key: SeasonKey) -> Ranking:
    return Ranking(key.guild_id, SEASON.key, Span.MONTH, key.month)


async def earn(transaction: Transaction, key: TallyKey, earning: Earning, today: int) -> Earned:
    """Add points within the cap of the result's own date. They go to the season that is running today."""
    if not earning.points:
        return ()
    tally = await transaction.get_along(TALLIES, key, lambda player: TallyKey(player, *key[1:])) or {}
    points = within_cap(tally, earning)
    if not points:
        return ()
    tally = {**tally, earning.pursuit: tally.get(earning.pursuit, 0) + points}
    transaction.put(TALLIES, key, tally)
    season = await _running_season(transaction, key.guild_id, today)
    seasons.open_season(transaction, season)
    leaderboard.add_in_order(transaction, table_of(season), key.player_id, points)
    return await award(transaction, key.player_id, {Achievement.ALL_ROUNDER: len(tally) >= _ALL_ROUND})


async def _running_season(transaction: Transaction, guild_id: int, today: int) -> SeasonKey:
    """Return today's season, or the next if a change of zone has gone back into one that is closed."""
    this, soon = (SeasonKey(guild_id, Span.MONTH.period(day)) for day in (today, today + days.DATES_APART))
    return soon if soon != this and await transaction.get(CLOSED, this) else this
