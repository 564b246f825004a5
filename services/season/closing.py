"""Ending a season once its month is over on its server."""

from contextlib import suppress
from functools import partial
from zoneinfo import ZoneInfo

from engines.common.errors import Refusal
from engines.common.messages import msg
from engines.season.points import PODIUM
from services.common import days
from services.common.achievements import Achievement, award
from services.leaderboard.season_points import table_of
from storage.db.database import Database
from storage.db.transaction import Transaction
from storage.records import leaderboard
from storage.records.leaderboard import Span, Standing
from storage.records.season import roles, seasons
from storage.records.season.seasons import CLOSED, SeasonKey


class _Changed(Exception):
    """The top of the table has changed since it was read. Raising it brings no erased player back."""


async def close_due(database: Database, guild_id: int | None = None) -> None:
    """Close the seasons whose months are over, on one server or on all. Any process may, and one does."""
    async with database.reading() as connection:
        found = await seasons.open_before(connection, Span.MONTH.period(days.open_days()[-1]), guild_id)
    for key, zone in found:
        if key.month < Span.MONTH.period(days.today(ZoneInfo(zone) if zone else days.UTC)):
            await _close(database, key)


async def check_zone_change(transaction: Transaction, guild_id: int, old: ZoneInfo, new: ZoneInfo) -> None:
    """Refuse a change that would end a season early, which nothing could undo."""
    month, later = (Span.MONTH.period(days.today(zone)) for zone in (old, new))
    if later > month and await transaction.get(CLOSED, SeasonKey(guild_id, month)) is False:
        raise Refusal(
            msg("There it is already next month, so the season would end early. Try again tomorrow.")
        )


async def _close(database: Database, key: SeasonKey) -> None:
    """Read the podium first, since its players must be locked before the server is."""
    while True:
        async with database.reading() as connection:
            top = await leaderboard.rows(connection, table_of(key), 0, PODIUM)
        with suppress(_Changed):
            players = [standing.player_id for standing in top]
            return await database.change(
                partial(_crown, key=key, top=top), players=players, servers=[key.guild_id], alone=True
            )


async def _crown(transaction: Transaction, key: SeasonKey, top: list[Standing]) -> None:
    if top != await leaderboard.rows(transaction.connection, table_of(key), 0, PODIUM):
        raise _Changed
    if await transaction.get(CLOSED, key) is not False:
        return
    transaction.put(CLOSED, key, record=True)
    seasons.save_podium(transaction, key, top)
    for standing in top:
        feats = {Achievement.LAUREATE: True, Achievement.CROWNED: standing == top[0]}
        await award(transaction, standing.player_id, feats)
    await roles.mark_due(transaction, key.guild_id)
