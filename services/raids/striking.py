"""Opening a server's raid and landing a strike on it, inside a transaction that holds the server."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from engines.errors import Refusal
from engines.raid import rules
from engines.raid.rules import WEEK, Raid, Strike
from engines.wording import msg
from services import days
from services.caller import Caller
from services.rankings.boards import RAID
from services.rankings.entries import introduce, rank
from services.rankings.leaderboards import Page, read_page
from storage import players, raids, servers
from storage.raids import RAIDS, STRIKES, Attempt, Attempts, RaiderKey, RaidKey, SavedRaid
from storage.rankings import Span, Standing
from storage.transaction import Transaction

LEADERS_SHOWN = 3
_RECENT_DAYS = 7
_ERASURES_OVERLOOKED = 2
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
    def key(self) -> RaiderKey:
        return RaiderKey(*self.raid_key, self.caller.id)

    def landed(self, attempts: Attempts) -> dict[Strike, int]:
        """The damage of each strike that they have made that day."""
        return {
            strike: attempt.damage
            for (weekday, strike), attempt in attempts.items()
            if weekday == self.weekday and attempt.damage is not None
        }

    def open_attempt(self, raid: Raid, attempts: Attempts, strike: Strike) -> Attempt:
        """The strike as far as it has got, or a refusal if it cannot be made."""
        if not raid.hp:
            raise Refusal(msg("This week's boss has fallen. The next one comes on Monday."))
        if strike in self.landed(attempts):
            raise Refusal(_MADE[strike])
        return attempts.get((self.weekday, strike), Attempt())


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
class Front:
    """The raid as one player sees it today."""

    raid: Raid
    weak_to: Strike
    day_ends_at: int
    ends_at: int
    leaders: Page
    landed: Mapping[Strike, int]
    """The damage of each of their strikes today."""


async def standing_raid(transaction: Transaction, guild_id: int, day: int) -> Raid:
    """That week's raid, which is opened if it has not been."""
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


async def open_attempt(transaction: Transaction, turnout: Turnout, strike: Strike) -> Attempt:
    raid = await standing_raid(transaction, turnout.caller.server, turnout.day)
    attempts = await transaction.get(STRIKES, turnout.key) or {}
    attempt = turnout.open_attempt(raid, attempts, strike)
    if not attempts and await _may_be_back_from_erasure(transaction, turnout):
        raise Refusal(msg("New players can join this raid from midnight UTC."))
    return attempt


async def _may_be_back_from_erasure(transaction: Transaction, turnout: Turnout) -> bool:
    """Nothing tells such a player from a newcomer, so a few are let through before newcomers must wait.

    Otherwise one person could strike without end, and swell the boss each time as a new raider.
    """
    created_us = await transaction.get(players.CREATED, turnout.caller.id) or 0
    if created_us // (days.DAY_SECONDS * 1_000_000) != turnout.day:
        return False
    return await raids.erased_raiders(transaction.connection, turnout.raid_key) > _ERASURES_OVERLOOKED


async def save_attempt(transaction: Transaction, turnout: Turnout, strike: Strike, attempt: Attempt) -> None:
    attempts = await transaction.get(STRIKES, turnout.key) or {}
    transaction.put(STRIKES, turnout.key, {**attempts, (turnout.weekday, strike): attempt})


async def land(
    transaction: Transaction, turnout: Turnout, strike: Strike, power: int, moves: str = ""
) -> Blow:
    """For a strike that `open_attempt` has let through."""
    caller, weekday = turnout.caller, turnout.weekday
    raid = await standing_raid(transaction, caller.server, turnout.day)
    attempts = await transaction.get(STRIKES, turnout.key) or {}
    max_hp = raid.max_hp
    if all(attempt.damage is None for attempt in attempts.values()):
        raid = rules.join(raid, weekday)
    weak_to, landed = rules.weakness(raid.week, weekday), turnout.landed(attempts)
    damage = rules.damage_of(strike, power, weak_to, landed)
    raid = rules.wound(raid, damage, weekday)
    transaction.put(RAIDS, turnout.raid_key, SavedRaid(raid, None if raid.hp else caller.channel_id))
    await save_attempt(transaction, turnout, strike, Attempt(moves, damage, last_blow=not raid.hp))
    introduce(transaction, caller)
    rank(transaction, caller.server, RAID, Standing(caller.id, damage, 1), turnout.day)
    return Blow(
        caller.id,
        caller.name,
        turnout.day,
        strike,
        damage,
        raid,
        hit_weakness=strike is weak_to,
        is_triple=rules.is_triple(landed),
        grown_by=raid.max_hp - max_hp,
    )


async def read_front(connection: AsyncConnection, turnout: Turnout, raid: Raid) -> Front:
    attempts = (await STRIKES.load(connection, [turnout.key])).get(turnout.key, {})
    return Front(
        raid,
        rules.weakness(raid.week, turnout.weekday),
        (turnout.day + 1) * days.DAY_SECONDS,
        (turnout.day - turnout.weekday + WEEK) * days.DAY_SECONDS,
        await read_page(connection, turnout.caller, RAID, Span.WEEK, length=LEADERS_SHOWN),
        turnout.landed(attempts),
    )
