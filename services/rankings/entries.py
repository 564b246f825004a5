"""Entering a result, inside the transaction of the move that earned it."""

from services import days
from services.caller import Caller
from services.rankings.boards import Board
from storage import rankings, servers
from storage.rankings import PERSONAL, Ranking, Span, Standing
from storage.transaction import Transaction


def rank(
    transaction: Transaction, guild_id: int | None, board: Board, result: Standing, day: int | None = None
) -> None:
    """Put a result on a server's leaderboards, for today unless it belongs to another `day`."""
    if guild_id is None:
        return
    today = days.today()
    day = today if day is None else day
    servers.attend(transaction, guild_id, result.player_id, today)
    rankings.mark_played(transaction, guild_id, board.key)
    for span in board.spans:
        ranking = Ranking(guild_id, board.key, span, span.period(day))
        rankings.enter(transaction, ranking, result, adds_up=board.adds_up)


def remember(transaction: Transaction, board: Board, result: Standing) -> None:
    """Put a result in the player's own records, which their profile shows everywhere."""
    rankings.enter(transaction, Ranking(PERSONAL, board.key, Span.ALL, 0), result, adds_up=board.adds_up)


def introduce(transaction: Transaction, caller: Caller) -> None:
    """Note the name by which this server's leaderboards show the caller."""
    if caller.guild_id is not None:
        rankings.save_nickname(transaction, caller.guild_id, caller.id, caller.name)
