"""The raid's use cases: looking at the boss, and each way to strike it."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

from engines.battle.rules import Outcome
from engines.common.errors import Refusal
from engines.common.messages import NOTHING, msg
from engines.expedition import Fight, FightAction, TurnReport, act
from engines.raid import fight as fight_rules
from engines.raid import riddle, rules
from engines.raid.bosses import boss_of
from engines.raid.riddle import Door, Riddle
from engines.raid.rules import Raid, Strike
from services.common import days
from services.common.achievements import award, bestiary_feats
from services.common.caller import Caller, Ticket
from services.common.dealer import Dealer
from services.common.zones import read_today, read_zone
from services.expedition import enter_in_bestiary
from services.raid import spoils
from services.raid.spoils import Fall
from services.raid.striking import (
    Blow,
    RaidView,
    Turnout,
    damage_now,
    land,
    open_attempt,
    opened_week,
    read_view,
    save_attempt,
    standing_raid,
    today_in,
)
from storage.db.database import Database
from storage.db.errors import Unavailable
from storage.db.transaction import Transaction
from storage.records import race
from storage.records import raid as raids
from storage.records.admin.settings import SETTINGS
from storage.records.leaderboard import Span
from storage.records.raid import RAIDS, STRIKES, RaidKey, SavedStrike, SavedWeek

T = TypeVar("T")

_TOO_OLD = msg("That strike is from an earlier day. /raid has today's.")


@dataclass(frozen=True, slots=True)
class RaidFightView:
    """The fight strike, as it stands after a command."""

    raid: Raid
    fight: Fight
    report: TurnReport | None
    ticket: Ticket
    blow: Blow | None = None


@dataclass(frozen=True, slots=True)
class RiddleView:
    """The riddle strike, as it stands after a command."""

    raid: Raid
    riddle: Riddle
    tried: tuple[Door, ...]
    damage: int
    """What the right door deals at this try."""
    ticket: Ticket
    blow: Blow | None = None


class Raids:
    """Each server's weekly boss. A ticket's game is the day on which its strike was dealt."""

    def __init__(self, database: Database, dealer: Dealer) -> None:
        self._database = database
        self._dealer = dealer
        self.on_fall: Callable[[Fall], None] = lambda _: None
        """Called once for each boss that falls, when the spoils are saved."""

    async def look(self, caller: Caller) -> RaidView:
        async with self._database.reading() as connection:
            zone = await read_zone(connection, caller.server)
        turnout = Turnout(caller, days.today(zone))
        week = await self._opened(turnout)
        async with self._database.browsing() as connection:
            return await read_view(connection, turnout, week, zone)

    async def fight(self, caller: Caller, ticket: Ticket | None = None) -> RaidFightView:
        """Show today's fight or the ticket's, from where it was left. A whole server has the same one."""
        turnout = _turnout_of(caller, ticket) if ticket else await self._turnout_today(caller)
        seed = self._dealer.seed("raid fight", caller.server, turnout.day)

        async def work(transaction: Transaction) -> tuple[SavedStrike, Raid]:
            if ticket:
                attempt = await _under_way(transaction, turnout, Strike.FIGHT, ticket)
            else:
                attempt = await _deal(transaction, turnout, Strike.FIGHT, seed)
            return attempt, await _standing(transaction, turnout)

        attempt, raid = await self._change(turnout, work)
        fight, report = fight_rules.replay(_dealt_fight(turnout, attempt), attempt.moves)
        return RaidFightView(raid, fight, report, _ticket(turnout, attempt))

    async def act(self, caller: Caller, ticket: Ticket, action: FightAction) -> RaidFightView:
        turnout = _turnout_of(caller, ticket)

        async def work(transaction: Transaction) -> RaidFightView:
            attempt = await _under_way(transaction, turnout, Strike.FIGHT, ticket)
            dealt = _dealt_fight(turnout, attempt)
            fight, report = act(fight_rules.replay(dealt, attempt.moves)[0], action)
            attempt = attempt._replace(moves=attempt.moves + action)
            power = fight_rules.power(dealt, fight) if fight.outcome else None
            blow = await _advance(transaction, turnout, Strike.FIGHT, attempt, power)
            if blow and fight.outcome is Outcome.WON:
                bestiary = await enter_in_bestiary(transaction, caller.id, fight.enemy.kind)
                earned = await award(transaction, caller.id, bestiary_feats(bestiary))
                blow = replace(blow, earned=blow.earned + earned)
            raid = await _standing(transaction, turnout)
            return RaidFightView(raid, fight, report, _ticket(turnout, attempt), blow)

        played = await self._change(turnout, work, caller.event_id)
        await self._pay_if_slain(turnout, played.blow)
        return played

    async def riddle(self, caller: Caller) -> RiddleView:
        """Show today's riddle. Each player has their own, so that nobody can spoil it."""
        turnout = await self._turnout_today(caller)
        seed = self._dealer.seed("raid riddle", caller.server, caller.id, turnout.day)

        async def work(transaction: Transaction) -> RiddleView:
            return await _riddle_turn(
                transaction, turnout, await _deal(transaction, turnout, Strike.TALE, seed)
            )

        return await self._change(turnout, work)

    async def open_door(self, caller: Caller, ticket: Ticket, door: Door) -> RiddleView:
        turnout = _turnout_of(caller, ticket)

        async def work(transaction: Transaction) -> RiddleView:
            attempt = await _under_way(transaction, turnout, Strike.TALE, ticket)
            if door in attempt.moves:
                raise Refusal(msg("You have tried that door already."))
            power = riddle.POWERS[len(attempt.moves)] if door is riddle.deal(attempt.seed).answer else None
            attempt = attempt._replace(moves=attempt.moves + door)
            blow = await _advance(transaction, turnout, Strike.TALE, attempt, power)
            return await _riddle_turn(transaction, turnout, attempt, blow)

        played = await self._change(turnout, work, caller.event_id)
        await self._pay_if_slain(turnout, played.blow)
        return played

    async def strike_by_race(self, race_id: int, hits: Mapping[Caller, int], day: int) -> list[Blow]:
        """Strike with the ranked results of a saved race, on its `raiding_day`.

        Returns the blows in the order in which they landed.
        """
        blows = await asyncio.gather(
            *(
                self._strike_in_passing(Turnout(racer, day), Strike.RACE, rules.race_power(count), race_id)
                for racer, count in hits.items()
                if count >= rules.RACE_MIN_KILLS
            )
        )
        return [blow for blow in blows if blow]

    async def strike_by_progress(self, caller: Caller) -> Blow | None:
        """Strike for a move that raised the caller's best score in a world."""
        if day := await self.raiding_day(caller.guild_id, days.now()):
            return await self._strike_in_passing(Turnout(caller, day), Strike.TALE, rules.FULL_POWER)
        return None

    async def raiding_day(self, guild_id: int | None, began_at: int, day: int | None = None) -> int | None:
        """Return the date for which a game strikes: its own `day`, or the one on which it began.

        Returns None where there is no raid, as on a server that has never asked for one.
        """
        if guild_id is None:
            return None
        try:
            async with self._database.reading() as connection:
                day = day or days.day_at(began_at, await read_zone(connection, guild_id))
                week = Span.WEEK.period(day)
                saved = await RAIDS.load(connection, [RaidKey(guild_id, week), RaidKey(guild_id, week - 1)])
        except Unavailable:
            return None
        return day if saved else None

    async def pay_what_is_owed(self) -> None:
        """Pay the spoils of bosses that fell just before the bot was killed, or its database failed."""
        async with self._database.reading() as connection:
            owed = await raids.unpaid(connection)
        for key, tier in owed:
            await self._pay(key, tier)

    async def _strike_in_passing(
        self, turnout: Turnout, strike: Strike, power: int, race_id: int | None = None
    ) -> Blow | None:
        """Strike for playing another game, which goes on unharmed if the strike cannot be made."""
        caller = turnout.caller

        async def work(transaction: Transaction) -> Blow:
            if race_id is not None and not await race.took_part(transaction.connection, race_id, caller.id):
                raise Refusal(NOTHING)  # they have since erased their data, and must not be brought back
            await open_attempt(transaction, turnout, strike)
            return await land(transaction, turnout, strike, power)

        try:
            blow = await self._change(turnout, work)
        except Refusal:
            return None
        await self._pay_if_slain(turnout, blow)
        return blow

    async def _turnout_today(self, caller: Caller) -> Turnout:
        return Turnout(caller, await read_today(self._database, caller))

    async def _opened(self, turnout: Turnout) -> SavedWeek:
        key = turnout.raid_key
        async with self._database.reading() as connection:
            if saved := (await RAIDS.load(connection, [key])).get(key):
                return saved
        work = partial(opened_week, guild_id=key.guild_id, day=turnout.day)
        return await self._database.change(work, servers=[key.guild_id])

    async def _change(
        self, turnout: Turnout, work: Callable[[Transaction], Awaitable[T]], event_id: int | None = None
    ) -> T:
        return await self._database.change(
            work,
            players=[turnout.caller.id],
            servers=[turnout.caller.server],
            event_id=event_id,
            reads=[(RAIDS, turnout.raid_key), (STRIKES, turnout.key), (SETTINGS, turnout.caller.server)],
        )

    async def _pay_if_slain(self, turnout: Turnout, blow: Blow | None) -> None:
        if blow and not blow.raid.hp:
            with suppress(Unavailable):  # the blow is saved, and the spoils stay owed
                await self._pay(turnout.raid_key, blow.raid.tier)

    async def _pay(self, key: RaidKey, tier: int) -> None:
        if fall := await self._database.change(partial(spoils.pay, key=key, tier=tier), alone=True):
            self.on_fall(fall)


def _turnout_of(caller: Caller, ticket: Ticket) -> Turnout:
    ticket.check_owner(caller.id)
    if not days.open_days()[0] - 1 <= ticket.game <= days.open_days()[-1]:
        raise Refusal(_TOO_OLD)
    return Turnout(caller, ticket.game)


async def _deal(transaction: Transaction, turnout: Turnout, strike: Strike, seed: int) -> SavedStrike:
    """Return the strike that is under way, or save a new one, so that it outlives midnight."""
    dealt = SavedStrike(seed=str(seed), tier=(await _standing(transaction, turnout)).tier)
    attempt = await open_attempt(transaction, turnout, strike) or dealt
    await save_attempt(transaction, turnout, strike, attempt)
    return attempt


async def _under_way(
    transaction: Transaction, turnout: Turnout, strike: Strike, ticket: Ticket
) -> SavedStrike:
    """Return a ticket's strike. It counts for the day of its deal, and may end on the next."""
    if turnout.day < await today_in(transaction, turnout) - 1:
        raise Refusal(_TOO_OLD)
    attempt = await open_attempt(transaction, turnout, strike)
    if attempt is None:
        raise Refusal(msg("That strike is no longer saved. /raid has today's."))
    ticket.check_current(_ticket(turnout, attempt), "/raid")
    return attempt


async def _advance(
    transaction: Transaction, turnout: Turnout, strike: Strike, attempt: SavedStrike, power: int | None
) -> Blow | None:
    """Save a move. The strike lands once it has a power."""
    if power is not None:
        return await land(transaction, turnout, strike, power, attempt.moves)
    await save_attempt(transaction, turnout, strike, attempt)
    return None


async def _standing(transaction: Transaction, turnout: Turnout) -> Raid:
    return await standing_raid(transaction, turnout.caller.server, turnout.day)


def _ticket(turnout: Turnout, attempt: SavedStrike) -> Ticket:
    return Ticket(turnout.caller.id, turnout.day, len(attempt.moves))


def _dealt_fight(turnout: Turnout, attempt: SavedStrike) -> Fight:
    return fight_rules.deal(int(attempt.seed), boss_of(turnout.raid_key.week).element)


async def _riddle_turn(
    transaction: Transaction, turnout: Turnout, attempt: SavedStrike, blow: Blow | None = None
) -> RiddleView:
    tried = tuple(map(Door, attempt.moves))
    damage = (
        blow.damage
        if blow
        else await damage_now(transaction, turnout, Strike.TALE, riddle.POWERS[len(tried)])
    )
    raid = await _standing(transaction, turnout)
    return RiddleView(raid, riddle.deal(attempt.seed), tried, damage, _ticket(turnout, attempt), blow)
