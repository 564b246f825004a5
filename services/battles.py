"""Starting, playing and showing a player's battle."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from engines.battle.rules import Battle, Event, Move, deal, play
from engines.errors import Refusal
from services.caller import Caller, Ticket, new_game_id
from storage.battles import BATTLES, SavedBattle
from storage.database import Database
from storage.transaction import Transaction

NO_BATTLE = "You have no battle running. Begin one with /battle start."


@dataclass(frozen=True, slots=True)
class Turn:
    battle: Battle
    ticket: Ticket
    events: tuple[Event, ...] = ()
    note: str = ""


class Battles:
    def __init__(self, database: Database, rng: Random) -> None:
        self._database = database
        self._rng = rng

    async def start(self, caller: Caller, ticket: Ticket | None = None) -> Turn:
        """Deal a battle. One that is still running is shown instead, never thrown away."""

        def begin(saved: SavedBattle | None) -> Turn:
            if saved and not saved.battle.outcome:
                return _turn(caller, saved, note="You are already in a battle. /battle forfeit gives it up.")
            return _turn(caller, self._deal())

        return await self._change(caller, ticket, begin)

    async def play(self, caller: Caller, move: Move, ticket: Ticket | None = None) -> Turn:
        def apply(saved: SavedBattle | None) -> Turn:
            if saved is None or saved.battle.outcome:
                if move is not Move.ATTACK:
                    raise Refusal(NO_BATTLE)
                saved = self._deal()
            battle, events = play(saved.battle, move)
            return _turn(caller, SavedBattle(saved.id, battle), events)

        return await self._change(caller, ticket, apply)

    async def status(self, caller: Caller) -> Turn:
        async with self._database.reading() as connection:
            saved = (await BATTLES.load(connection, [caller.id])).get(caller.id)
        if saved is None:
            raise Refusal(NO_BATTLE)
        return _turn(caller, saved)

    def _deal(self) -> SavedBattle:
        return SavedBattle(new_game_id(), deal(self._rng))

    async def _change(
        self, caller: Caller, ticket: Ticket | None, apply: Callable[[SavedBattle | None], Turn]
    ) -> Turn:
        if ticket:
            ticket.check_owner(caller.id)

        async def work(transaction: Transaction) -> Turn:
            saved = await transaction.get(BATTLES, caller.id)
            if ticket:
                ticket.check_current(_ticket(caller, saved) if saved else None, "/battle start")
            turn = apply(saved)
            transaction.put(BATTLES, caller.id, SavedBattle(turn.ticket.game, turn.battle))
            return turn

        return await self._database.change(
            work, players=[caller.id], event_id=caller.event_id, reads=[(BATTLES, caller.id)]
        )


def _ticket(caller: Caller, saved: SavedBattle) -> Ticket:
    return Ticket(caller.id, saved.id, len(saved.battle.moves))


def _turn(caller: Caller, saved: SavedBattle, events: tuple[Event, ...] = (), note: str = "") -> Turn:
    return Turn(saved.battle, _ticket(caller, saved), events, note)
