"""Rewarding all who took part, once a boss has fallen."""

from dataclasses import dataclass

from engines.raid.rules import Raid, stars
from services.common.achievements import Achievement, award
from services.expedition import grant_trophy
from services.leaderboard.boards import RAID
from services.raid.striking import LEADERS_SHOWN
from storage.db.row_locks import erase_players, lock_players, lock_servers
from storage.db.transaction import Transaction
from storage.records import leaderboard
from storage.records import raid as raids
from storage.records.leaderboard import Ranking, Span
from storage.records.players.achievements import EARNED
from storage.records.raid import RAIDS, RaidKey, SavedRaid


@dataclass(frozen=True, slots=True)
class Fall:
    """What there is to announce, and where."""

    guild_id: int
    channel_id: int
    raid: Raid
    risen: Raid
    slayer: str | None
    """None if they have erased their data."""
    leaders: tuple[tuple[str, int], ...]
    """Names and damage."""


async def pay(transaction: Transaction, key: RaidKey, tier: int) -> Fall | None:
    """Run it alone. It gives None if another process was first.

    The last blow cannot do this itself, since it holds the server, and players must be locked before that.
    """
    connection = transaction.connection
    raiders = await raids.raiders_of(connection, key, tier)
    erased_since = await lock_players(connection, raiders)
    await erase_players(connection, erased_since)
    await lock_servers(connection, [key.guild_id])
    week = await transaction.get(RAIDS, key)
    if week is None or (channel_id := week[tier - 1].unpaid_in) is None:
        return None
    raid = week[tier - 1].raid
    raiders -= erased_since
    transaction.put(RAIDS, key, (*week[: tier - 1], SavedRaid(raid), *week[tier:]))
    await transaction.fetch((EARNED, player_id) for player_id in raiders if tier > 1)
    for player_id in raiders:
        grant_trophy(transaction, player_id, f"{raid.boss.picture} {stars(tier)}".strip(), raid.experience)
        await award(transaction, player_id, {Achievement.SECOND_WIND: tier > 1})

    slayer = await raids.slayer_of(connection, key, tier)
    top = await leaderboard.rows(
        connection, Ranking(key.guild_id, RAID.key, Span.WEEK, key.week), 0, LEADERS_SHOWN
    )
    names = await leaderboard.nicknames_of(
        connection, key.guild_id, [slayer or 0, *(row.player_id for row in top)]
    )
    leaders = tuple((names[row.player_id], row.points) for row in top if row.player_id in names)
    return Fall(key.guild_id, channel_id, raid, week[tier].raid, names.get(slayer or 0), leaders)
