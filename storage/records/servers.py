"""A server's row, which is its lock and its streak, and who played there on which day."""

from sqlalchemy import case, func, literal_column, select
from sqlalchemy.ext.asyncio import AsyncConnection

from engines.common.streaks import GRACE_SECONDS, WRONG_CLOCK_DAYS, Streak
from storage.db.transaction import Transaction
from storage.db.upsert import Insert, Upsert, keep
from storage.schema.servers import attendance, last_servers, servers


def _extend_streak(insert: Insert) -> Insert:
    """Do what `Streak.extended` does, in SQL, so that a result need not lock its server and read it."""
    old, new = servers.c, insert.excluded
    gap, one = new.played_day - old.played_day, new.streak  # the row always brings a streak of 1
    is_counted = gap.between(literal_column(str(-WRONG_CLOCK_DAYS)), literal_column("0"))
    holds = (gap <= one) | (new.played_at - old.played_at < literal_column(str(GRACE_SECONDS)))
    return insert.on_conflict_do_update(
        index_elements=servers.primary_key,
        set_={
            "played_day": case((is_counted, old.played_day), else_=new.played_day),
            "streak": case((is_counted, old.streak), (holds, old.streak + one), else_=one),
            "played_at": new.played_at,
        },
    )


_EXTEND_STREAK, _ATTEND = Upsert(servers, _extend_streak), Upsert(attendance, keep)
_SAVE_LAST_SERVER = Upsert(last_servers)


def attend(transaction: Transaction, guild_id: int, player_id: int, day: int, now: int) -> None:
    transaction.write(
        _EXTEND_STREAK, {"guild_id": guild_id, "played_day": day, "streak": 1, "played_at": now}
    )
    transaction.write(_ATTEND, {"guild_id": guild_id, "day": day, "player_id": player_id})
    note_playing(transaction, guild_id, player_id)


def note_playing(transaction: Transaction, guild_id: int, player_id: int) -> None:
    transaction.write(_SAVE_LAST_SERVER, {"player_id": player_id, "guild_id": guild_id})


async def last_played_in(connection: AsyncConnection, player_id: int) -> int | None:
    guild_id: int | None = await connection.scalar(
        select(last_servers.c.guild_id).filter_by(player_id=player_id)
    )
    return guild_id


async def streak_of(connection: AsyncConnection, guild_id: int) -> Streak:
    query = select(*servers.c["played_day", "streak", "played_at"]).filter_by(guild_id=guild_id)
    day, length, played_at = (await connection.execute(query)).first() or (0, 0, 0)
    return Streak(day, length, played_at=played_at)


async def head_count(connection: AsyncConnection, guild_id: int, first_day: int, last_day: int) -> int:
    query = select(func.count(attendance.c.player_id.distinct())).where(
        attendance.c.guild_id == guild_id, attendance.c.day.between(first_day, last_day)
    )
    return await connection.scalar(query) or 0
