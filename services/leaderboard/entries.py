"""Entering a result, inside the transaction of the move that earned it."""

from services.common import days
from services.common.caller import Caller
from services.leaderboard.boards import Leaderboard
from storage.db.transaction import Transaction
from storage.records import leaderboard, servers
from storage.records.leaderboard import PERSONAL, Ranking, Span, Standing


def rank(
    transaction: Transaction,
    guild_id: int | None,
    board: Leaderboard,
    result: Standing,
    day: int | None = None,
) -> None:
    """Put a result on a server's leaderboards, for today unless it belongs to another `day`."""
    if guild_id is None:
        return
    today = days.today()
    day = today if day is None else day
    servers.attend(transaction, guild_id, result.player_id, today)
    leaderboard.mark_played(transaction, guild_id, board.key)
    for span in board.spans:
        ranking = Ranking(guild_id, board.key, span, span.period(day))
        leaderboard.enter(transaction, ranking, result, adds_up=board.adds_up)


def remember(transaction: Transaction, board: Leaderboard, result: Standing) -> None:
    """Put a result in the player's own records, which their profile shows everywhere."""
    leaderboard.enter(transaction, Ranking(PERSONAL, board.key, Span.ALL, 0), result, adds_up=board.adds_up)


def introduce(transaction: Transaction, caller: Caller) -> None:
    """Note the name by which this server's leaderboards show the caller."""
    if caller.guild_id is not None:
        leaderboard.save_nickname(transaction, caller.guild_id, caller.id, caller.name)
