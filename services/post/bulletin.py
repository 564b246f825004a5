"""What a daily post says."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy.ext.asyncio import AsyncConnection

from engines.common.messages import Message, Wording, msg
from engines.raid.rules import Raid, Strike, weakness
from services.common import days
from services.leaderboard.boards import RAID, GameKind, Leaderboard
from services.leaderboard.season_points import table_of
from storage.records import leaderboard, servers
from storage.records.leaderboard import Ranking, Span
from storage.records.post import DailyPost
from storage.records.raid import RAIDS, RaidKey
from storage.records.season import seasons
from storage.records.season.seasons import Laureate, SeasonKey

_NAMES_SHOWN = 2


@dataclass(frozen=True, slots=True)
class Winners:
    """Those who share first place on a board."""

    board: Leaderboard
    names: tuple[Wording, ...]
    unnamed: int
    figure: Message


@dataclass(frozen=True, slots=True)
class Bulletin:
    guild_id: int
    post: DailyPost
    day: int
    played: int
    """How many did yesterday."""
    winners: tuple[Winners, ...]
    streak: int
    raid: Raid
    weak_to: Strike
    champions: tuple[Winners, ...] = ()
    """On a Monday, last week's in the raid and in each game, on its most played board."""
    last_bosses: Sequence[Raid] = ()
    """On a Monday, those of last week that were struck."""
    podium: Sequence[Laureate] = ()
    """In a month's first post, that of the season before."""
    season_leader: Winners | None = None

    @property
    def weekday(self) -> int:
        return days.date_of(self.day).weekday()


async def read_bulletin(
    connection: AsyncConnection, guild_id: int, post: DailyPost, day: int, raid: Raid
) -> Bulletin:
    weekday = days.date_of(day).weekday()
    streak = (await servers.streak_of(connection, guild_id)).as_of(day, days.now())
    season = SeasonKey(guild_id, Span.MONTH.period(day))
    yesterday = await leaderboard.busiest_boards(connection, guild_id, Span.DAY, day - 1)
    keys = sorted(set(yesterday) - {RAID.key})
    winners = [await _winners(connection, Ranking(guild_id, key, Span.DAY, day - 1)) for key in keys]
    champions, last_bosses = (
        await _last_week(connection, guild_id, raid.week - 1) if weekday == 0 else ((), ())
    )
    return Bulletin(
        guild_id,
        post,
        day,
        await servers.head_count(connection, guild_id, day - 1, day - 1),
        tuple(filter(None, winners)),
        streak.length,
        raid,
        weakness(raid.week, weekday),
        champions,
        last_bosses,
        await season_to_crown(connection, guild_id, post, day),
        await _winners(connection, table_of(season)),
    )


async def season_to_crown(
    connection: AsyncConnection, guild_id: int, post: DailyPost, day: int
) -> list[Laureate]:
    """Return the podium of the latest season that has ended since the last post, if there is one."""
    month = Span.MONTH.period(day)
    since = Span.MONTH.period(post.set_day - 1 if post.posted_day is None else post.posted_day)
    ended = await seasons.hall_of_fame(connection, guild_id, range(since, month)) if since < month else []
    return [laureate for laureate in ended if laureate.month == ended[0].month]


async def _last_week(
    connection: AsyncConnection, guild_id: int, week: int
) -> tuple[tuple[Winners, ...], Sequence[Raid]]:
    boards = await leaderboard.busiest_boards(connection, guild_id, Span.WEEK, week)
    busiest = {Leaderboard(key).game: key for key in reversed(boards) if key != RAID.key}
    keys = [*(busiest[game] for game in GameKind if game in busiest), RAID.key]
    champions = [await _winners(connection, Ranking(guild_id, key, Span.WEEK, week)) for key in keys]
    saved = (await RAIDS.load(connection, [RaidKey(guild_id, week)])).get(RaidKey(guild_id, week), ())
    return tuple(filter(None, champions)), [raid for raid, _ in saved if raid.hp < raid.max_hp]


async def _winners(connection: AsyncConnection, ranking: Ranking) -> Winners | None:
    """Return those who share first place. Nobody wins with no points."""
    top = await leaderboard.rows(connection, ranking, 0, _NAMES_SHOWN)
    if not top or top[0].points <= 0:
        return None
    first, board = top[0], Leaderboard(ranking.board)
    named = [row.player_id for row in top if row[1:] == first[1:]]
    known = await leaderboard.nicknames_of(connection, ranking.guild_id, named)
    names = tuple(known.get(player_id, msg("Someone")) for player_id in named)
    tied = await leaderboard.equals(connection, ranking, first) if len(named) == _NAMES_SHOWN else len(named)
    return Winners(board, names, tied - len(names), board.figure(first.points, first.tiebreak, ranking.span))
