"""Whose time zone decides the date: the server's or, outside one, that of the player's last server."""

from zoneinfo import ZoneInfo

from sqlalchemy.ext.asyncio import AsyncConnection

from services.common import days
from services.common.caller import Caller
from storage.db.database import Database
from storage.db.transaction import Transaction
from storage.records import servers
from storage.records.admin.settings import SETTINGS, ServerSettings


def zone_of(settings: ServerSettings | None) -> ZoneInfo:
    return ZoneInfo(settings.timezone) if settings and settings.timezone else days.UTC


async def zone_in(transaction: Transaction, guild_id: int | None) -> ZoneInfo:
    """Return a server's zone, as the moves that share the transaction see it."""
    return zone_of(await transaction.get(SETTINGS, guild_id) if guild_id else None)


async def read_zone(connection: AsyncConnection, guild_id: int | None) -> ZoneInfo:
    return zone_of((await SETTINGS.load(connection, [guild_id])).get(guild_id) if guild_id else None)


async def read_own_zone(connection: AsyncConnection, player_id: int, guild_id: int | None) -> ZoneInfo:
    """Return the zone of the server where a player is, or else of the one where they last played."""
    return await read_zone(connection, guild_id or await servers.last_played_in(connection, player_id))


async def today_for(connection: AsyncConnection, caller: Caller) -> int:
    return days.today(await read_own_zone(connection, caller.id, caller.guild_id))


async def read_today(database: Database, caller: Caller) -> int:
    async with database.reading() as connection:
        return await today_for(connection, caller)
