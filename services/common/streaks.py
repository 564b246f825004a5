"""A player's streak, to which a daily try, a raid strike or a studied card adds its date."""

from sqlalchemy.ext.asyncio import AsyncConnection

from engines.common.messages import Message, plural
from engines.common.streaks import Streak
from services.common import days
from services.common.achievements import Earned, award, streak_feats
from storage.db.transaction import Transaction
from storage.records.daily.streaks import STREAKS


async def read_streak(connection: AsyncConnection, player_id: int, day: int) -> Streak:
    return (await STREAKS.load(connection, [player_id])).get(player_id, Streak()).as_of(day, days.now())


async def extend_streak(transaction: Transaction, player_id: int, day: int) -> None:
    streak = await transaction.get(STREAKS, player_id) or Streak()
    transaction.put(STREAKS, player_id, streak.extended(day, days.now()))


async def reward_streak(transaction: Transaction, player_id: int) -> Earned:
    streak = await transaction.get(STREAKS, player_id) or Streak()
    return await award(transaction, player_id, streak_feats(streak.length))


def describe_streak(streak: Streak) -> Message:
    length, best = streak.length, streak.best
    if best > length:
        return plural("{count:,} day (best {best})", "{count:,} days (best {best})", length, best=best)
    return plural("{count:,} day", "{count:,} days", length)
