"""Rating a duel that has ended."""

import time
from dataclasses import replace
from typing import NamedTuple

from engines.duel import rules
from engines.season.points import FOR_A_LOSS, FOR_A_WIN, Earning, Pursuit
from services.common.achievements import Earned, award, duel_feats
from services.common.days import DAY_SECONDS
from services.leaderboard.boards import DUELS
from services.leaderboard.entries import rank
from storage.db.transaction import Transaction
from storage.records.duel.duels import RATINGS, Rated, Rating, SavedDuel, count_wins, save_win
from storage.records.leaderboard import Standing

WINS_FADE_DAYS = 30


class Conclusion(NamedTuple):
    saved: SavedDuel
    earned: Earned = ()
    repeats: int = 0
    """The winner's earlier wins that made this one count for less."""


async def conclude(transaction: Transaction, saved: SavedDuel) -> Conclusion:
    """Rate and rank a duel. Every win or draw passes here once."""
    winner, keys = saved.duel.winner, [(saved.guild_id, player_id) for player_id in saved.players]
    records = [await transaction.get(RATINGS, key) or Rating() for key in keys]
    repeats, earned = 0, Earned()
    if winner is not None:
        now, seats = time.time(), (saved.players[winner], saved.players[1 - winner])
        since = now - WINS_FADE_DAYS * DAY_SECONDS
        repeats = await count_wins(transaction.connection, saved.guild_id, *seats, since)
        save_win(transaction, saved, *seats, now)
        feats = duel_feats(saved.duel, records[winner].rating, records[1 - winner].rating)
        earned = await award(transaction, saved.players[winner], feats)
    gain = rules.rating_change(records[0].rating, records[1].rating, winner, repeats)
    rated = []
    for seat, (key, record, change) in enumerate(zip(keys, records, (gain, -gain), strict=True)):
        wins, losses = record.wins + (winner == seat), record.losses + (winner == 1 - seat)
        transaction.put(
            RATINGS, key, Rating(record.rating + change, wins, losses, record.draws + (winner is None))
        )
        earning = Earning(Pursuit.BATTLE, FOR_A_WIN if winner == seat else FOR_A_LOSS)
        new = await rank(
            transaction, saved.guild_id, DUELS, Standing(saved.players[seat], change, 1), earning
        )
        earned += new if winner == seat else ()  # the card tells only of the winner's
        rated.append(Rated(record.rating + change, change))
    return Conclusion(replace(saved, ratings=tuple(rated)), earned, repeats)
