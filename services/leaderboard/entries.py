"""Entering a result, inside the transaction of the move that earned it."""

from collections.abc import Iterable

from engines.season.points import Earning
from services.common import days
from services.common.achievements import Earned
from services.common.caller import Caller
from services.common.zones import zone_in
from services.leaderboard.boards import Leaderboard
from services.leaderboard.season_points import earn
from storage.db.transaction import Transaction
from storage.records import leaderboard, servers
from storage.records.leaderboard import PERSONAL, Ranking, Span, Standing
from storage.records.season.tallies import TALLIES, TallyKey


async def rank(
    transaction: Transaction,
    guild_id: int | None,
    board: Leaderboard,
    result: Standing,
    earning: Earning,
    day: int | None = None,
) -> Earned:
    """Put a result on a server's leaderboards and in its season, for today unless it has another `day`.

    Call this while holding the player.
    """
    if guild_id is None:
        return ()
    day = days.today(await zone_in(transaction, guild_id)) if day is None else day
    leaderboard.mark_played(transaction, guild_id, board.key)
    for span in board.spans:
        ranking = Ranking(guild_id, board.key, span, span.period(day))
        leaderboard.enter(transaction, ranking, result, adds_up=board.adds_up)
    return await take_part(transaction, guild_id, result.player_id, earning, day)


async def take_part(
    transaction: Transaction, guild_id: int | None, player_id: int, earning: Earning, day: int | None = None
) -> Earned:
    """Count the player among a server's players of today, and add their points to its season."""
    if guild_id is None:
        return ()
    now = days.now()
    today = days.day_at(now, await zone_in(transaction, guild_id))
    servers.attend(transaction, guild_id, player_id, today, now)
    return await earn(
        transaction, TallyKey(player_id, guild_id, today if day is None else day), earning, today
    )


async def fetch_tallies(transaction: Transaction, guild_id: int, player_ids: Iterable[int]) -> None:
    """Read in one query what `rank` needs for several players."""
    today = days.today(await zone_in(transaction, guild_id))
    await transaction.fetch((TALLIES, TallyKey(player_id, guild_id, today)) for player_id in player_ids)


def remember(transaction: Transaction, board: Leaderboard, result: Standing) -> None:
    """Put a result in the player's own records, which their profile shows everywhere."""
    leaderboard.enter(transaction, Ranking(PERSONAL, board.key, Span.ALL, 0), result, adds_up=board.adds_up)


def introduce(transaction: Transaction, caller: Caller) -> None:
    """Note the name by which this server's leaderboards show the caller."""
    if caller.guild_id is not None:
        leaderboard.save_nickname(transaction, caller.guild_id, caller.id, caller.name)
