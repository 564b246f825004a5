"""Opening a server's raid and landing a strike on it, inside a transaction that holds the server."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from engines.common.errors import Refusal
from engines.common.messages import msg
from engines.raid import rules
from engines.raid.bosses import Boss, boss_of
from engines.raid.rules import WEEK, Raid, Strike
from services.common import days
from services.common.caller import Caller
from services.leaderboard.boards import RAID
from services.leaderboard.entries import introduce, rank
from services.leaderboard.service import LeaderboardPage, read_page
from storage.db.transaction import Transaction
from storage.records import raid as raids
from storage.records import servers
from storage.records.daily import erased_tries
from storage.records.daily.erased_tries import ERASED_TRIES, Try
from storage.records.leaderboard import Span, Standing
from storage.records.raid import RAIDS, STRIKES, RaiderKey, RaidKey, SavedRaid, SavedStrike, SavedStrikes

LEADERS_SHOWN = 3
_RECENT_DAYS = 7
_JOINING = "joining"
_MADE = {
    Strike.FIGHT: msg("You have fought for the raid today. Your strikes come back at midnight UTC."),
    Strike.RACE: msg("You have raced for the raid today. Your strikes come back at midnight UTC."),
    Strike.TALE: msg(
        "You have struck today with a riddle or an adventure. Your strikes come back at midnight UTC."
    ),
}


class Turnout(NamedTuple):
    """One player's part in a server's raid on one day."""

    caller: Caller
    day: int

    @property
    def weekday(self) -> int:
        return days.date_of(self.day).weekday()

    @property
    def raid_key(self) -> RaidKey:
        return RaidKey(self.caller.server, Span.WEEK.period(self.day))

    @property
    def boss(self) -> Boss:
        return boss_of(self.raid_key.week)

    @property
    def weak_to(self) -> Strike:
        return rules.weakness(self.raid_key.week, self.weekday)

    @property
    def key(self) -> RaiderKey:
        return RaiderKey(*self.raid_key, self.caller.id)

    def try_at(self, strike: str) -> Try:
        return _try(self.caller.server, self.caller.id, self.day, strike)

    def landed(self, attempts: SavedStrikes) -> dict[Strike, int]:
        """Return the damage of each strike that they have made that day."""
        return {
            strike: attempt.damage
            for (weekday, strike), attempt in attempts.items()
            if weekday == self.weekday and attempt.damage is not None
        }


@dataclass(frozen=True, slots=True)
class Blow:
    """A strike that landed."""

    raider_id: int
    raider_name: str
    day: int
    """The day that it counts for."""
    strike: Strike
    damage: int
    raid: Raid
    """As it left it."""
    hit_weakness: bool
    is_triple: bool
    grown_by: int = 0
    """The HP that the boss gained just before, because this raider was one more than it was sized for."""


@dataclass(frozen=True, slots=True)
class RaidView:
    """The raid as one player sees it today."""

    raid: Raid
    weak_to: Strike
    day_ends_at: int
    ends_at: int
    leaders: LeaderboardPage
    landed: Mapping[Strike, int]
    """The damage of each of their strikes today."""
    spent: Collection[Strike]
    """Those that have landed, and those that they used before erasing their data."""


async def standing_raid(transaction: Transaction, guild_id: int, day: int) -> Raid:
    """Return that week's raid, which is opened if it has not been."""
    week = Span.WEEK.period(day)
    if saved := await transaction.get(RAIDS, RaidKey(guild_id, week)):
        return saved.raid
    keys = [RaidKey(guild_id, earlier) for earlier in range(week - rules.RAIDS_REMEMBERED, week)]
    await transaction.fetch((RAIDS, key) for key in keys)
    earlier = [saved.raid for key in keys if (saved := await transaction.get(RAIDS, key))]
    recent = await servers.head_count(transaction.connection, guild_id, day - _RECENT_DAYS, day)
    raid = rules.open_raid(week, days.date_of(day).weekday(), earlier, recent)
    transaction.put(RAIDS, RaidKey(guild_id, week), SavedRaid(raid))
    return raid


async def open_attempt(transaction: Transaction, turnout: Turnout, strike: Strike) -> SavedStrike | None:
    """Return the strike as far as it has got, or None if it has not been dealt. Refuse one that is spent."""
    raid = await standing_raid(transaction, turnout.caller.server, turnout.day)
    if not raid.hp:
        raise Refusal(msg("The boss has fallen. A new one comes each Monday."))
    attempts = await transaction.get(STRIKES, turnout.key) or {}
    attempt = attempts.get((turnout.weekday, strike))
    if attempt and attempt.damage is None:
        return attempt
    if attempt and not days.is_open(turnout.day):
        raise Refusal(msg("That strike has already landed. /raid has today's."))
    is_erased = await transaction.get(ERASED_TRIES, turnout.try_at(strike))
    if attempt or is_erased:
        raise Refusal(_MADE[strike])
    return None


async def save_attempt(
    transaction: Transaction, turnout: Turnout, strike: Strike, attempt: SavedStrike
) -> None:
    attempts = await transaction.get(STRIKES, turnout.key) or {}
    transaction.put(STRIKES, turnout.key, {**attempts, (turnout.weekday, strike): attempt})


async def damage_now(transaction: Transaction, turnout: Turnout, strike: Strike, power: int) -> int:
    """Return what a strike of that power would deal, with the day's bonuses."""
    landed = turnout.landed(await transaction.get(STRIKES, turnout.key) or {})
    return rules.damage_of(strike, power, turnout.weak_to, landed)


async def land(
    transaction: Transaction, turnout: Turnout, strike: Strike, power: int, moves: str = ""
) -> Blow:
    """Land a strike that `open_attempt` has let through."""
    caller, weekday = turnout.caller, turnout.weekday
    raid = await standing_raid(transaction, caller.server, turnout.day)
    attempts = await transaction.get(STRIKES, turnout.key) or {}
    max_hp = raid.max_hp
    if not (_has_joined(attempts) or await transaction.get(ERASED_TRIES, turnout.try_at(_JOINING))):
        raid = rules.join(raid, weekday)
    damage = await damage_now(transaction, turnout, strike, power)
    raid = rules.wound(raid, damage, weekday)
    transaction.put(RAIDS, turnout.raid_key, SavedRaid(raid, None if raid.hp else caller.channel_id))
    await save_attempt(transaction, turnout, strike, SavedStrike(moves, damage, last_blow=not raid.hp))
    introduce(transaction, caller)
    rank(transaction, caller.server, RAID, Standing(caller.id, damage, 1), turnout.day)
    return Blow(
        caller.id,
        caller.name,
        turnout.day,
        strike,
        damage,
        raid,
        hit_weakness=strike is turnout.weak_to,
        is_triple=rules.is_triple(turnout.landed(attempts)),
        grown_by=raid.max_hp - max_hp,
    )


async def read_view(connection: AsyncConnection, turnout: Turnout, raid: Raid) -> RaidView:
    attempts = (await STRIKES.load(connection, [turnout.key])).get(turnout.key, {})
    landed = turnout.landed(attempts)
    erased = await erased_tries.among(connection, [turnout.try_at(strike) for strike in Strike])
    return RaidView(
        raid,
        turnout.weak_to,
        (turnout.day + 1) * days.DAY_SECONDS,
        (turnout.day - turnout.weekday + WEEK) * days.DAY_SECONDS,
        await read_page(connection, turnout.caller, RAID, Span.WEEK, length=LEADERS_SHOWN),
        landed,
        {strike for strike in Strike if strike in landed or turnout.try_at(strike) in erased},
    )


async def tries_used(connection: AsyncConnection, player_id: int, day: int) -> list[Try]:
    """Return what erasing the player must not give back: that day's strikes, and being new to each raid."""
    weekday, used = days.date_of(day).weekday(), []
    by_server = await raids.attempts_by_server(connection, player_id, Span.WEEK.period(day))
    for guild_id, attempts in by_server.items():
        names: list[str] = [kind for (on, kind), made in attempts.items() if on == weekday and made.is_begun]
        if _has_joined(attempts):
            names.append(_JOINING)
        used += [_try(guild_id, player_id, day, name) for name in names]
    return used


def _has_joined(attempts: SavedStrikes) -> bool:
    return any(attempt.damage is not None for attempt in attempts.values())


def _try(guild_id: int, player_id: int, day: int, name: str) -> Try:
    return Try(player_id, day, f"raid {guild_id} {name}")
