"""Opening a server's raid and landing a strike on it, inside a transaction that holds the server."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple
from zoneinfo import ZoneInfo

from sqlalchemy.ext.asyncio import AsyncConnection

from engines.common.errors import Refusal
from engines.common.messages import NOTHING, Message, msg
from engines.raid import rules
from engines.raid.rules import WEEK, Raid, Strike
from engines.season.points import FOR_A_STRIKE, Pursuit, by_merit
from services import daily
from services.common import days
from services.common.achievements import Achievement, Earned, award
from services.common.caller import Caller
from services.common.streaks import extend_streak, reward_streak
from services.common.zones import zone_in
from services.leaderboard.boards import RAID
from services.leaderboard.entries import introduce, rank
from services.leaderboard.service import LeaderboardPage, read_page
from storage.db.transaction import Transaction
from storage.records import raid as raids
from storage.records import servers
from storage.records.daily import erased_tries
from storage.records.daily.erased_tries import ERASED_TRIES, Try
from storage.records.leaderboard import Span, Standing
from storage.records.raid import (
    RAIDS,
    STRIKES,
    RaiderKey,
    RaidKey,
    SavedRaid,
    SavedStrike,
    SavedStrikes,
    SavedWeek,
)

LEADERS_SHOWN = 3
_RECENT_DAYS = 7
_JOINING = "joining"
_MADE = {
    Strike.FIGHT: msg("You have fought for the raid today. Your strikes come back at the server's midnight."),
    Strike.RACE: msg("You have raced for the raid today. Your strikes come back at the server's midnight."),
    Strike.TALE: msg(
        "You have struck today with a riddle or an adventure. "
        "Your strikes come back at the server's midnight."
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
    risen: Raid | None = None
    """The boss that took its place, if it fell."""
    earned: Earned = ()
    late_note: Message = NOTHING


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
    felled: Sequence[Raid] = ()
    """The week's earlier bosses."""


async def standing_raid(transaction: Transaction, guild_id: int, day: int) -> Raid:
    """Return the boss that stands in that week."""
    return (await opened_week(transaction, guild_id, day))[-1].raid


async def opened_week(transaction: Transaction, guild_id: int, day: int) -> SavedWeek:
    """Return that week's bosses. The first is sized now, if there is none yet."""
    week = Span.WEEK.period(day)
    if saved := await transaction.get(RAIDS, RaidKey(guild_id, week)):
        return saved
    keys = [RaidKey(guild_id, earlier) for earlier in range(week - rules.RAIDS_REMEMBERED, week)]
    await transaction.fetch((RAIDS, key) for key in keys)
    earlier = [[each.raid for each in saved] for key in keys if (saved := await transaction.get(RAIDS, key))]
    recent = await servers.head_count(transaction.connection, guild_id, day - _RECENT_DAYS, day)
    opened = (SavedRaid(rules.open_raid(week, days.date_of(day).weekday(), earlier, recent)),)
    transaction.put(RAIDS, RaidKey(guild_id, week), opened)
    return opened


async def today_in(transaction: Transaction, turnout: Turnout) -> int:
    return days.today(await zone_in(transaction, turnout.caller.server))


async def open_attempt(transaction: Transaction, turnout: Turnout, strike: Strike) -> SavedStrike | None:
    """Return the strike as far as it has got, or None if it has not been dealt. Refuse one that is spent."""
    attempts = await transaction.get(STRIKES, turnout.key) or {}
    attempt = attempts.get((turnout.weekday, strike))
    if attempt and attempt.damage is None:
        return attempt
    if attempt and turnout.day != await today_in(transaction, turnout):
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
    *felled, (before, _) = await opened_week(transaction, caller.server, turnout.day)
    attempts = await transaction.get(STRIKES, turnout.key) or {}
    is_known = _has_joined(attempts) or await transaction.get(ERASED_TRIES, turnout.try_at(_JOINING))
    damage = await damage_now(transaction, turnout, strike, power)
    raid = rules.wound(before if is_known else rules.admit(before, weekday), damage, weekday)
    risen = None if raid.hp else rules.rise(raid, weekday)
    struck = [SavedRaid(raid, caller.channel_id), SavedRaid(risen)] if risen else [SavedRaid(raid)]
    transaction.put(RAIDS, turnout.raid_key, (*felled, *struck))
    attempt = SavedStrike(moves, damage, last_blow=not raid.hp, tier=raid.tier)
    await save_attempt(transaction, turnout, strike, attempt)
    is_triple = rules.is_triple(turnout.landed(attempts))
    feats = {Achievement.THREEFOLD: is_triple, Achievement.LAST_BLOW: not raid.hp}
    return Blow(
        caller.id,
        caller.name,
        turnout.day,
        strike,
        damage,
        raid,
        hit_weakness=strike is turnout.weak_to,
        is_triple=is_triple,
        grown_by=raid.max_hp - before.max_hp,
        risen=risen,
        earned=await award(transaction, caller.id, feats)
        + await _keep_score(transaction, turnout, damage, power),
        late_note=daily.late_note(turnout.day, await today_in(transaction, turnout)),
    )


async def read_view(
    connection: AsyncConnection, turnout: Turnout, week: SavedWeek, zone: ZoneInfo
) -> RaidView:
    attempts = (await STRIKES.load(connection, [turnout.key])).get(turnout.key, {})
    landed = turnout.landed(attempts)
    erased = await erased_tries.among(connection, [turnout.try_at(strike) for strike in Strike])
    *felled, raid = (saved.raid for saved in week)
    return RaidView(
        raid,
        turnout.weak_to,
        days.time_on(turnout.day + 1, zone),
        days.time_on(turnout.day - turnout.weekday + WEEK, zone),
        await read_page(connection, turnout.caller, RAID, Span.WEEK, turnout.day, length=LEADERS_SHOWN),
        landed,
        {strike for strike in Strike if strike in landed or turnout.try_at(strike) in erased},
        felled,
    )


async def tries_used(connection: AsyncConnection, player_id: int) -> list[Try]:
    """Return what erasing the player must not give back: open dates' strikes, and being new to a raid."""
    used = []
    for day in days.open_days():
        weekday = days.date_of(day).weekday()
        by_server = await raids.attempts_by_server(connection, player_id, Span.WEEK.period(day))
        for guild_id, attempts in by_server.items():
            names: list[str] = [
                kind for (on, kind), made in attempts.items() if on == weekday and made.is_begun
            ]
            if _has_joined(attempts):
                names.append(_JOINING)
            used += [_try(guild_id, player_id, day, name) for name in names]
    return used


async def _keep_score(transaction: Transaction, turnout: Turnout, damage: int, power: int) -> Earned:
    caller, day = turnout
    introduce(transaction, caller)
    await extend_streak(transaction, caller.id, day)
    earning = by_merit(Pursuit.RAID, FOR_A_STRIKE, power / rules.FULL_POWER)
    earned = await rank(transaction, caller.server, RAID, Standing(caller.id, damage, 1), earning, day)
    return earned + await reward_streak(transaction, caller.id)


def _has_joined(attempts: SavedStrikes) -> bool:
    return any(attempt.damage is not None for attempt in attempts.values())


def _try(guild_id: int, player_id: int, day: int, name: str) -> Try:
    return Try(player_id, day, f"raid {guild_id} {name}")
