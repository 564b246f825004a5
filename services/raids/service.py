"""The raid's use cases: looking at the boss, and each way to strike it."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from engines.battle.expedition import Action, Fight, Report, act
from engines.errors import Refusal
from engines.raid import riddle, rules, sortie
from engines.raid.bosses import Boss, boss_of
from engines.raid.riddle import Door, Riddle
from engines.raid.rules import Raid, Strike
from engines.wording import msg
from services import days
from services.caller import Caller, Ticket
from services.dealer import Dealer
from services.raids import spoils
from services.raids.spoils import Fall
from services.raids.striking import (
    Blow,
    Front,
    Turnout,
    land,
    open_attempt,
    read_front,
    save_attempt,
    standing_raid,
)
from storage import players, races, raids
from storage.database import Database
from storage.errors import Unavailable
from storage.raids import RAIDS, STRIKES, Attempt, RaidKey
from storage.rankings import Span
from storage.transaction import Transaction

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Sortie:
    """The fight strike, as it stands after a command."""

    boss: Boss
    fight: Fight
    report: Report | None
    ticket: Ticket
    blow: Blow | None = None


@dataclass(frozen=True, slots=True)
class RiddleTurn:
    """The riddle strike, as it stands after a command."""

    boss: Boss
    riddle: Riddle
    tried: tuple[Door, ...]
    ticket: Ticket
    blow: Blow | None = None


class Raids:
    """Each server's weekly boss. A ticket's game is the day, so yesterday's buttons are stale."""

    def __init__(self, database: Database, dealer: Dealer) -> None:
        self._database = database
        self._dealer = dealer
        self.on_fall: Callable[[Fall], None] = lambda _: None
        """Called once for each boss that falls, when the spoils are saved."""

    async def look(self, caller: Caller) -> Front:
        turnout = Turnout(caller, days.today())
        raid = await self._opened(turnout)
        async with self._database.reading() as connection:
            return await read_front(connection, turnout, raid)

    async def fight(self, caller: Caller) -> Sortie:
        """Show today's fight, from where the caller left it."""
        turnout = Turnout(caller, days.today())
        boss, moves = boss_of(turnout.raid_key.week), await self._moves(turnout, Strike.FIGHT)
        return Sortie(
            boss, *sortie.replay(sortie.deal(turnout.day, boss.element), moves), _ticket(turnout, moves)
        )

    async def act(self, caller: Caller, ticket: Ticket, action: Action) -> Sortie:
        turnout = Turnout(caller, days.today())
        boss = boss_of(turnout.raid_key.week)
        dealt = sortie.deal(turnout.day, boss.element)

        async def work(transaction: Transaction) -> Sortie:
            moves = await _moves_so_far(transaction, turnout, Strike.FIGHT, ticket)
            fight, report = act(sortie.replay(dealt, moves)[0], action)
            moves += action
            power = sortie.power(dealt, fight) if fight.outcome else None
            blow = await _advance(transaction, turnout, Strike.FIGHT, moves, power)
            return Sortie(boss, fight, report, _ticket(turnout, moves), blow)

        played = await self._change(turnout, work, caller.event_id)
        await self._pay_if_slain(turnout, played.blow)
        return played

    async def riddle(self, caller: Caller) -> RiddleTurn:
        turnout = Turnout(caller, days.today())
        return _riddle_turn(turnout, await self._moves(turnout, Strike.TALE))

    async def open_door(self, caller: Caller, ticket: Ticket, door: Door) -> RiddleTurn:
        turnout = Turnout(caller, days.today())

        async def work(transaction: Transaction) -> RiddleTurn:
            tried = await _moves_so_far(transaction, turnout, Strike.TALE, ticket)
            if door in tried:
                raise Refusal(msg("You have tried that door already."))
            power = riddle.POWERS[len(tried)] if door is _riddle(turnout).answer else None
            blow = await _advance(transaction, turnout, Strike.TALE, tried + door, power)
            return _riddle_turn(turnout, tried + door, blow)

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
        if not (racers and await self.is_raiding(racers[0].caller.guild_id)):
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

    async def pay_what_is_owed(self) -> None:
        """For bosses that fell just before the bot was killed, or its database failed."""
        async with self._database.reading() as connection:
            owed = await raids.unpaid(connection)
        for key in owed:
            await self._pay(key)

    async def _strike_in_passing(
        self, turnout: Turnout, strike: Strike, power: int, race_id: int | None = None
    ) -> Blow | None:
        """A strike that comes of playing another game. If it cannot be made, that game goes on unharmed."""
        caller = turnout.caller

        async def work(transaction: Transaction) -> Blow:
            if race_id is not None and not await races.took_part(transaction.connection, race_id, caller.id):
                raise Refusal  # they have erased their data since, and must not be brought back
            await open_attempt(transaction, turnout, strike)
            return await land(transaction, turnout, strike, power)

        try:
            blow = await self._change(turnout, work)
        except Refusal:
            return None
        await self._pay_if_slain(turnout, blow)
        return blow

    async def is_raiding(self, guild_id: int | None) -> bool:
        """A server that has never asked for the raid hears nothing of it."""
        if guild_id is not None:
            week = Span.WEEK.period(days.today())
            with suppress(Unavailable):
                async with self._database.reading() as connection:
                    return bool(await RAIDS.load(connection, [RaidKey(guild_id, week - n) for n in (0, 1)]))
        return False

    async def _opened(self, turnout: Turnout) -> Raid:
        key = turnout.raid_key
        async with self._database.reading() as connection:
            if saved := (await RAIDS.load(connection, [key])).get(key):
                return saved.raid
        work = partial(standing_raid, guild_id=key.guild_id, day=turnout.day)
        return await self._database.change(work, servers=[key.guild_id])

    async def _moves(self, turnout: Turnout, strike: Strike) -> str:
        raid = await self._opened(turnout)
        async with self._database.reading() as connection:
            attempts = (await STRIKES.load(connection, [turnout.key])).get(turnout.key, {})
        return turnout.open_attempt(raid, attempts, strike).moves

    async def _change(
        self, turnout: Turnout, work: Callable[[Transaction], Awaitable[T]], event_id: int | None = None
    ) -> T:
        return await self._database.change(
            work,
            players=[turnout.caller.id],
            servers=[turnout.caller.server],
            event_id=event_id,
            reads=[(RAIDS, turnout.raid_key), (STRIKES, turnout.key), (players.CREATED, turnout.caller.id)],
        )

    async def _pay_if_slain(self, turnout: Turnout, blow: Blow | None) -> None:
        if blow and not blow.raid.hp:
            with suppress(Unavailable):  # the blow is saved, and the spoils stay owed
                await self._pay(turnout.raid_key)

    async def _pay(self, key: RaidKey) -> None:
        if fall := await self._database.change(partial(spoils.pay, key=key), alone=True):
            self.on_fall(fall)


async def _moves_so_far(transaction: Transaction, turnout: Turnout, strike: Strike, ticket: Ticket) -> str:
    ticket.check_owner(turnout.caller.id)
    moves = (await open_attempt(transaction, turnout, strike)).moves
    ticket.check_current(_ticket(turnout, moves), "/raid")
    return moves


async def _advance(
    transaction: Transaction, turnout: Turnout, strike: Strike, moves: str, power: int | None
) -> Blow | None:
    """The strike lands once it has a power."""
    if power is not None:
        return await land(transaction, turnout, strike, power, moves)
    await save_attempt(transaction, turnout, strike, Attempt(moves))
    return None


def _ticket(turnout: Turnout, moves: str) -> Ticket:
    return Ticket(turnout.caller.id, turnout.day, len(moves))


def _riddle(turnout: Turnout) -> Riddle:
    """Each player has their own, so that nobody can spoil it."""
    return riddle.deal(f"{turnout.caller.server} {turnout.caller.id} {turnout.day}")


def _riddle_turn(turnout: Turnout, tried: str, blow: Blow | None = None) -> RiddleTurn:
    boss = boss_of(turnout.raid_key.week)
    return RiddleTurn(boss, _riddle(turnout), tuple(map(Door, tried)), _ticket(turnout, tried), blow)
