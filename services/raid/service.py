"""The raid's use cases: looking at the boss, and each way to strike it."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from engines.common.errors import Refusal
from engines.common.messages import NOTHING, msg
from engines.expedition import Fight, FightAction, TurnReport, act
from engines.raid import fight as fight_rules
from engines.raid import riddle, rules
from engines.raid.bosses import Boss
from engines.raid.riddle import Door, Riddle
from engines.raid.rules import Raid, Strike
from services.common import days
from services.common.caller import Caller, Ticket
from services.common.dealer import Dealer
from services.raid import spoils
from services.raid.spoils import Fall
from services.raid.striking import (
    Blow,
    RaidView,
    Turnout,
    damage_now,
    land,
    open_attempt,
    read_view,
    save_attempt,
    standing_raid,
)
from storage.db.database import Database
from storage.db.errors import Unavailable
from storage.db.transaction import Transaction
from storage.records import race
from storage.records import raid as raids
from storage.records.leaderboard import Span
from storage.records.raid import RAIDS, STRIKES, RaidKey, SavedStrike

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class RaidFightView:
    """The fight strike, as it stands after a command."""

    boss: Boss
    fight: Fight
    report: TurnReport | None
    ticket: Ticket
    blow: Blow | None = None


@dataclass(frozen=True, slots=True)
class RiddleView:
    """The riddle strike, as it stands after a command."""

    boss: Boss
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
        turnout = Turnout(caller, days.today())
        raid = await self._opened(turnout)
        async with self._database.browsing() as connection:
            return await read_view(connection, turnout, raid)

    async def fight(self, caller: Caller, ticket: Ticket | None = None) -> RaidFightView:
        """Show today's fight or the ticket's, from where it was left. A whole server has the same one."""
        turnout = _turnout_of(caller, ticket) if ticket else Turnout(caller, days.today())
        seed = self._dealer.seed("raid fight", caller.server, turnout.day)

        async def work(transaction: Transaction) -> SavedStrike:
            if ticket:
                return await _under_way(transaction, turnout, Strike.FIGHT, ticket)
            return await _deal(transaction, turnout, Strike.FIGHT, seed)

        attempt = await self._change(turnout, work)
        fight, report = fight_rules.replay(_dealt_fight(turnout, attempt), attempt.moves)
        return RaidFightView(turnout.boss, fight, report, _ticket(turnout, attempt))

    async def act(self, caller: Caller, ticket: Ticket, action: FightAction) -> RaidFightView:
        turnout = _turnout_of(caller, ticket)

        async def work(transaction: Transaction) -> RaidFightView:
            attempt = await _under_way(transaction, turnout, Strike.FIGHT, ticket)
            dealt = _dealt_fight(turnout, attempt)
            fight, report = act(fight_rules.replay(dealt, attempt.moves)[0], action)
            attempt = attempt._replace(moves=attempt.moves + action)
            power = fight_rules.power(dealt, fight) if fight.outcome else None
            blow = await _advance(transaction, turnout, Strike.FIGHT, attempt, power)
            return RaidFightView(turnout.boss, fight, report, _ticket(turnout, attempt), blow)

        played = await self._change(turnout, work, caller.event_id)
        await self._pay_if_slain(turnout, played.blow)
        return played

    async def riddle(self, caller: Caller) -> RiddleView:
        """Show today's riddle. Each player has their own, so that nobody can spoil it."""
        turnout = Turnout(caller, days.today())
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

    async def strike_by_race(
        self, race_id: int, hits: Mapping[Caller, int], day: int | None = None
    ) -> list[Blow]:
        """Strike with the ranked results of a saved race that began on `day`, or today.

        Returns the blows in the order in which they landed.
        """
        racers = [Turnout(who, day or days.today()) for who in hits if hits[who] >= rules.RACE_MIN_KILLS]
        if not (racers and await self.is_raiding(racers[0].caller.guild_id, day)):
            return []
        blows = await asyncio.gather(
            *(
                self._strike_in_passing(racer, Strike.RACE, rules.race_power(hits[racer.caller]), race_id)
                for racer in racers
            )
        )
        return [blow for blow in blows if blow]

    async def strike_by_progress(self, caller: Caller) -> Blow | None:
        """Strike for a move that raised the caller's best score in a world."""
        if not await self.is_raiding(caller.guild_id):
            return None
        return await self._strike_in_passing(Turnout(caller, days.today()), Strike.TALE, rules.FULL_POWER)

    async def is_raiding(self, guild_id: int | None, day: int | None = None) -> bool:
        """Return whether a boss can be struck on `day`, or today. A server that never asks has none."""
        if guild_id is None:
            return False
        week = Span.WEEK.period(day or days.today())
        current, previous = RaidKey(guild_id, week), RaidKey(guild_id, week - 1)
        try:
            async with self._database.reading() as connection:
                saved = await RAIDS.load(connection, [current, previous])
        except Unavailable:
            return False
        return saved[current].raid.hp > 0 if current in saved else previous in saved

    async def pay_what_is_owed(self) -> None:
        """Pay the spoils of bosses that fell just before the bot was killed, or its database failed."""
        async with self._database.reading() as connection:
            owed = await raids.unpaid(connection)
        for key in owed:
            await self._pay(key)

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

    async def _opened(self, turnout: Turnout) -> Raid:
        key = turnout.raid_key
        async with self._database.reading() as connection:
            if saved := (await RAIDS.load(connection, [key])).get(key):
                return saved.raid
        work = partial(standing_raid, guild_id=key.guild_id, day=turnout.day)
        return await self._database.change(work, servers=[key.guild_id])

    async def _change(
        self, turnout: Turnout, work: Callable[[Transaction], Awaitable[T]], event_id: int | None = None
    ) -> T:
        return await self._database.change(
            work,
            players=[turnout.caller.id],
            servers=[turnout.caller.server],
            event_id=event_id,
            reads=[(RAIDS, turnout.raid_key), (STRIKES, turnout.key)],
        )

    async def _pay_if_slain(self, turnout: Turnout, blow: Blow | None) -> None:
        if blow and not blow.raid.hp:
            with suppress(Unavailable):  # the blow is saved, and the spoils stay owed
                await self._pay(turnout.raid_key)

    async def _pay(self, key: RaidKey) -> None:
        if fall := await self._database.change(partial(spoils.pay, key=key), alone=True):
            self.on_fall(fall)


def _turnout_of(caller: Caller, ticket: Ticket) -> Turnout:
    """Return a ticket's turnout. A strike counts for the day of its deal, and may end on the next."""
    ticket.check_owner(caller.id)
    if not days.today() - 1 <= ticket.game <= days.today():
        raise Refusal(msg("That strike is from an earlier day. /raid has today's."))
    return Turnout(caller, ticket.game)


async def _deal(transaction: Transaction, turnout: Turnout, strike: Strike, seed: int) -> SavedStrike:
    """Return the strike that is under way, or save a new one, so that it outlives midnight."""
    attempt = await open_attempt(transaction, turnout, strike) or SavedStrike(seed=str(seed))
    await save_attempt(transaction, turnout, strike, attempt)
    return attempt


async def _under_way(
    transaction: Transaction, turnout: Turnout, strike: Strike, ticket: Ticket
) -> SavedStrike:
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


def _ticket(turnout: Turnout, attempt: SavedStrike) -> Ticket:
    return Ticket(turnout.caller.id, turnout.day, len(attempt.moves))


def _dealt_fight(turnout: Turnout, attempt: SavedStrike) -> Fight:
    return fight_rules.deal(int(attempt.seed), turnout.boss.element)


async def _riddle_turn(
    transaction: Transaction, turnout: Turnout, attempt: SavedStrike, blow: Blow | None = None
) -> RiddleView:
    tried = tuple(map(Door, attempt.moves))
    damage = (
        blow.damage
        if blow
        else await damage_now(transaction, turnout, Strike.TALE, riddle.POWERS[len(tried)])
    )
    return RiddleView(turnout.boss, riddle.deal(attempt.seed), tried, damage, _ticket(turnout, attempt), blow)
