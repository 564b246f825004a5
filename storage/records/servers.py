"""A server's row, which is its lock and its streak, and who played there on which day."""

from sqlalchemy import case, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.db.transaction import Transaction
from storage.db.upsert import Insert, Upsert, keep
from storage.schema.servers import attendance, servers


def _extend_streak(insert: Insert) -> Insert:
    """Extend a streak on conflict. A day far back means a wrong clock, and keeps the streak too."""
    old, new = servers.c, insert.excluded
    gap, one_day = new.played_day - old.played_day, new.streak  # the row always brings a streak of 1
    streak = case((gap > one_day, one_day), else_=old.streak + one_day)
    return insert.on_conflict_do_update(
        index_elements=servers.primary_key,
        set_={"played_day": new.played_day, "streak": streak},
        where=(gap >= one_day) | (gap < -one_day),
    )


_EXTEND_STREAK, _ATTEND = Upsert(servers, _extend_streak), Upsert(attendance, keep)


def attend(transaction: Transaction, guild_id: int, player_id: int, day: int) -> None:
    transaction.write(_EXTEND_STREAK, {"guild_id": guild_id, "played_day": day, "streak": 1})
    transaction.write(_ATTEND, {"guild_id": guild_id, "day": day, "player_id": player_id})


async def streak_of(connection: AsyncConnection, guild_id: int) -> tuple[int, int]:
    """Return the last day on which anyone played, and the days in a row up to it."""
    query = select(servers.c.played_day, servers.c.streak).filter_by(guild_id=guild_id)
    played_day, streak = (await connection.execute(query)).first() or (0, 0)
    return played_day, streak


async def head_count(connection: AsyncConnection, guild_id: int, first_day: int, last_day: int) -> int:
    query = select(func.count(attendance.c.player_id.distinct())).where(
        attendance.c.guild_id == guild_id, attendance.c.day.between(first_day, last_day)
    )
    return await connection.scalar(query) or 0
