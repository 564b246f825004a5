"""Duels between two players of a server. Every `now` is Discord's time, in seconds."""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from math import ceil
from typing import NamedTuple

from engines.battle import duel as rules
from engines.battle.duel import Duel, Stage
from engines.battle.monster import Element
from engines.errors import Refusal
from engines.wording import join, msg
from services.achievements import Earned, award, duel_feats
from services.caller import Caller, new_game_id
from services.rankings.boards import DUELS as DUEL_BOARD
from services.rankings.entries import introduce, rank
from storage.database import Database
from storage.duels import DUELS, RATINGS, Pair, Rated, Rating, SavedDuel, find, prune
from storage.errors import Unavailable
from storage.rankings import Standing, nicknames_of
from storage.transaction import Transaction

ANSWER_SECONDS = 600
TURN_SECONDS = 300
_ROLES = (msg("Challenger"), msg("Opponent"))
KEPT_SECONDS = 30 * 24 * 3600
GONE = msg(
    "That duel is no longer saved: it was long ago, or a player erased their data. /battle duel starts one."
)
_MOVED_ON = msg("The duel had moved on, so that press did nothing. The card is up to date now.")
_CHOSEN_IN_SECRET = {
    Element.FIRE: msg("You chose fire. It stays secret until you have both chosen."),
    Element.WATER: msg("You chose water. It stays secret until you have both chosen."),
    Element.AIR: msg("You chose air. It stays secret until you have both chosen."),
}


class DuelTicket(NamedTuple):
    """What a duel's button was made for. Turn 0 is the challenge."""

    id: int
    number: int
    turn: int


@dataclass(frozen=True, slots=True)
class Bout:
    """A duel as it stands after a command."""

    duel: Duel
    ticket: DuelTicket
    players: tuple[int, ...]
    """By seat, like `names` and `ratings`."""
    names: tuple[str, ...]
    deadline: int
    ratings: tuple[Rated, ...] = ()
    note: str = ""
    """For the caller's eyes only."""
    earned: Earned = ()
    """By the winner."""


_Step = tuple[SavedDuel, str]


class Duels:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._awake_since = time.monotonic()

    def wake(self) -> None:
        """The bot was out of reach until now, so nobody is late until a whole turn's time has passed."""
        self._awake_since = time.monotonic()

    async def challenge(self, caller: Caller, opponent_id: int, now: float, *, is_bot: bool = False) -> Bout:
        """A duel that the two have not finished is shown instead, or settled if its time is up."""
        pair = Pair(caller.server, frozenset((caller.id, opponent_id)))
        if opponent_id == caller.id:
            raise Refusal(msg("You can't duel yourself. /battle start mode:puzzle is a game for one."))
        if is_bot:
            raise Refusal(msg("Bots don't duel. Challenge a person."))

        def begin(saved: SavedDuel | None) -> _Step:
            if saved and not saved.duel.is_over:
                if not self._is_overdue(saved, now):
                    return saved, msg("You two already have a duel open, so here it is again.")
                if (ended := rules.time_out(saved.duel)).is_rated:
                    note = msg("Your last duel had run out of time. Rematch starts anew.")
                    return replace(saved, duel=ended), note
            return _invitation(saved, pair, caller, now), ""

        return await self._change(caller, pair, now, begin)

    async def rematch(self, caller: Caller, ticket: DuelTicket, now: float) -> Bout:
        def begin(saved: SavedDuel | None) -> _Step:
            saved = _current(saved, ticket)
            if not saved.duel.is_over:
                raise Refusal(msg("That duel is not over yet."))
            return _invitation(saved, saved.pair, caller, now), ""

        return await self._change(caller, await self._pair(caller, ticket), now, begin)

    async def answer(self, caller: Caller, ticket: DuelTicket, now: float, *, accept: bool) -> Bout:
        return await self._press(
            caller, ticket, now, lambda duel, seat: rules.answer(duel, seat, accept=accept)
        )

    async def choose(self, caller: Caller, ticket: DuelTicket, now: float, element: Element) -> Bout:
        return await self._press(caller, ticket, now, lambda duel, seat: rules.choose(duel, seat, element))

    async def forfeit(self, caller: Caller, ticket: DuelTicket, now: float) -> Bout:
        return await self._press(caller, ticket, now, rules.forfeit)

    async def claim(self, caller: Caller, ticket: DuelTicket, now: float) -> Bout:
        """Settle a duel whose time is up, as any other press would."""
        return await self._press(caller, ticket, now, None)

    async def tidy(self) -> None:
        saved_before = time.time() - KEPT_SECONDS
        await self._database.change(
            lambda transaction: prune(transaction.connection, saved_before), alone=True
        )

    async def _press(
        self, caller: Caller, ticket: DuelTicket, now: float, act: Callable[[Duel, int], Duel] | None
    ) -> Bout:
        def apply(saved: SavedDuel | None) -> _Step:
            saved = _current(saved, ticket)
            before, seat = saved.duel, saved.players.index(caller.id)
            if not before.is_over and self._is_overdue(saved, now):
                note = msg("Time had already run out.") if act else ""
                return replace(saved, duel=rules.time_out(before)), note
            if before.is_over or ticket != _ticket(saved):
                # Not a refusal, so that a card which missed an edit is drawn again and nobody is stranded.
                return saved, _MOVED_ON
            if act is None:
                raise Refusal(self._too_early(saved, now))
            after = act(before, seat)
            chose = len(after.choices[seat]) > len(before.choices[seat])
            if chose and after.turn == before.turn:
                return replace(saved, duel=after), _CHOSEN_IN_SECRET[after.choices[seat][-1]]
            return replace(saved, duel=after, deadline=ceil(now) + TURN_SECONDS), ""

        return await self._change(caller, await self._pair(caller, ticket), now, apply)

    async def _pair(self, caller: Caller, ticket: DuelTicket) -> Pair:
        """Whom to lock. A duel's two players never change, so this can be read ahead."""
        try:
            async with self._database.reading() as connection:
                saved = await find(connection, ticket.id)
        except Unavailable:
            self.wake()
            raise
        if saved is None:
            raise Refusal(GONE)
        if caller.id not in saved.players:
            raise Refusal(msg("That duel is between two other players. Start your own with /battle duel."))
        return saved.pair

    async def _change(
        self, caller: Caller, pair: Pair, now: float, apply: Callable[[SavedDuel | None], _Step]
    ) -> Bout:
        async def work(transaction: Transaction) -> Bout:
            before = await transaction.get(DUELS, pair)
            saved, note = apply(before)
            earned: Earned = ()
            if saved is not before:
                introduce(transaction, caller)
                if saved.duel.is_rated:
                    saved, earned = await _conclude(transaction, saved)
                transaction.put(DUELS, pair, saved)
            known = await nicknames_of(transaction.connection, pair.guild_id, saved.players)
            known[caller.id] = caller.name
            names = tuple(map(known.get, saved.players, _ROLES))
            due = self._due(saved, now)
            return Bout(saved.duel, _ticket(saved), saved.players, names, due, saved.ratings, note, earned)

        try:
            return await self._database.change(
                work, players=list(pair.players), event_id=caller.event_id, reads=[(DUELS, pair)]
            )
        except Unavailable:
            self.wake()
            raise

    def _due(self, saved: SavedDuel, now: float) -> int:
        """The stored deadline, or later if the bot was away. The host's clock gives only a duration."""
        awake_for = time.monotonic() - self._awake_since
        return max(saved.deadline, int(now - awake_for) + TURN_SECONDS)

    def _is_overdue(self, saved: SavedDuel, now: float) -> bool:
        return now >= self._due(saved, now)

    def _too_early(self, saved: SavedDuel, now: float) -> str:
        due = self._due(saved, now)
        left = msg("It is too early to claim: this turn has {seconds} s left.", seconds=ceil(due - now))
        excuse = msg("I was out of reach for a while, so the clock started again.")
        return join(" ", [left, excuse if due > saved.deadline else None])


async def _conclude(transaction: Transaction, saved: SavedDuel) -> tuple[SavedDuel, Earned]:
    """Every duel that ends in a win or a draw passes here, once."""
    winner, keys = saved.duel.winner, [(saved.guild_id, player_id) for player_id in saved.players]
    records = [await transaction.get(RATINGS, key) or Rating() for key in keys]
    gain = rules.rating_change(records[0].rating, records[1].rating, winner)
    rated = []
    for seat, (key, record, change) in enumerate(zip(keys, records, (gain, -gain), strict=True)):
        wins, losses = record.wins + (winner == seat), record.losses + (winner == 1 - seat)
        transaction.put(
            RATINGS, key, Rating(record.rating + change, wins, losses, record.draws + (winner is None))
        )
        rank(transaction, saved.guild_id, DUEL_BOARD, Standing(saved.players[seat], change, 1))
        rated.append(Rated(record.rating + change, change))
    saved = replace(saved, ratings=tuple(rated))
    if winner is None:
        return saved, ()
    feats = duel_feats(saved.duel, records[winner].rating, records[1 - winner].rating)
    return saved, await award(transaction, saved.players[winner], feats)


def _invitation(last: SavedDuel | None, pair: Pair, caller: Caller, now: float) -> SavedDuel:
    duel_id, number = (last.id, last.number + 1) if last else (new_game_id(), 1)
    players = (caller.id, *(pair.players - {caller.id}))
    return SavedDuel(duel_id, number, pair.guild_id, players, Duel(), ceil(now) + ANSWER_SECONDS)


def _current(saved: SavedDuel | None, ticket: DuelTicket) -> SavedDuel:
    if saved is None or saved.id != ticket.id:
        raise Refusal(GONE)
    if saved.number != ticket.number:
        raise Refusal(
            msg("That button is from an earlier duel. /battle duel shows the latest, or starts one.")
        )
    return saved


def _ticket(saved: SavedDuel) -> DuelTicket:
    return DuelTicket(saved.id, saved.number, 0 if saved.duel.stage is Stage.INVITED else saved.duel.turn)
