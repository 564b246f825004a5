"""Duels between two players of a server. Every `now` is Discord's time, in seconds."""

import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from math import ceil
from typing import NamedTuple

from engines.battle.monster import Element
from engines.common.errors import Refusal
from engines.common.messages import NOTHING, Message, Wording, join, msg
from engines.duel import rules
from engines.duel.rules import CHALLENGER, OPPONENT, Duel, DuelStage
from services.common.achievements import Earned
from services.common.caller import Caller, new_game_id
from services.duel import challenges
from services.duel.outages import LastOutage
from services.duel.ratings import Conclusion, conclude
from services.leaderboard.entries import introduce
from storage.db.database import Database
from storage.db.errors import Unavailable
from storage.db.transaction import Transaction
from storage.records.duel.duels import (
    DUELS,
    Pair,
    Rated,
    SavedDuel,
    find,
    mark_lapsed,
    passed_deadlines,
    prune,
)
from storage.records.leaderboard import nicknames_of

ANSWER_SECONDS = challenges.ANSWER_SECONDS
TURN_SECONDS = 300
_ROLES = (msg("Challenger"), msg("Opponent"))
KEPT_SECONDS = 30 * 24 * 3600
GONE = msg(
    "That duel is no longer saved: it was long ago, or a player erased their data. /battle duel starts one."
)
_MOVED_ON = msg("The duel had moved on, so that press did nothing. The card is up to date now.")
_ALREADY_OPEN = msg("You two already have a duel open, so here it is again.")
_NOT_NOTIFIED = msg("I did not notify them: they have muted challenges, or heard of one a short while ago.")
_MARKED_AT_ONCE = 500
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
class DuelView:
    """A duel as it stands after a command."""

    duel: Duel
    ticket: DuelTicket
    players: tuple[int, ...]
    """By seat, like `names` and `ratings`."""
    names: tuple[Wording, ...]
    deadline: int
    ratings: tuple[Rated, ...] = ()
    note: Message = NOTHING
    """For the caller's eyes only."""
    earned: Earned = ()
    """By the winner."""
    repeats: int = 0
    """The winner's earlier wins that made this one count for less."""
    notifies: int | None = None
    """The player to ping, this once."""


class _Step(NamedTuple):
    saved: SavedDuel
    note: Message = NOTHING
    notifies: int | None = None


_Apply = Callable[[Transaction, SavedDuel | None], Awaitable[_Step]]


class Duels:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._outage = LastOutage(time.monotonic(), grace=TURN_SECONDS)
        self._to_discord_time = time.time() - time.monotonic()
        self.challenges = challenges.Challenges(database)

    def wake(self, away_for: float = 0) -> None:
        """Note that the bot is back. A deadline that fell while it was away moves a whole turn ahead."""
        self._outage.end(time.monotonic(), away_for)

    async def note_lapses(self, is_in_reach: Callable[[int], bool]) -> None:
        """Mark the deadlines that passed while the bot was there, so that no restart revives them.

        `is_in_reach` takes a server's id. A mark makes nobody late, so the host's clock may stand in
        for Discord's until a press has told the time.
        """
        now = time.monotonic() + self._to_discord_time
        with self._noticing_outages():
            async with self._database.reading() as connection:
                passed = await passed_deadlines(connection, now)
            lapsed = [d for d in passed if is_in_reach(d.guild_id) and now >= self._extended(d.at, now)]
            if lapsed:
                await self._database.change(
                    lambda transaction: mark_lapsed(transaction.connection, lapsed[:_MARKED_AT_ONCE]),
                    alone=True,
                )

    async def challenge(
        self, caller: Caller, opponent_id: int, now: float, *, is_bot: bool = False
    ) -> DuelView:
        """Open a challenge. A duel that the two have not finished is shown instead, or settled if overdue."""
        pair = _pair_with(caller, opponent_id)
        if is_bot:
            raise Refusal(msg("Bots don't duel. Challenge a person."))

        async def begin(transaction: Transaction, saved: SavedDuel | None) -> _Step:
            if saved and not saved.duel.is_over:
                if not self._is_overdue(saved, now):
                    return _Step(saved, _ALREADY_OPEN)
                if (ended := rules.time_out(saved.duel)).is_rated:
                    note = msg("Your last duel had run out of time. Rematch starts anew.")
                    return _Step(replace(saved, duel=ended), note)
            invited = await _notifying(transaction, _invitation(saved, pair, caller.id, now), OPPONENT, now)
            return invited if invited.notifies else invited._replace(note=_NOT_NOTIFIED)

        return await self._change(caller, pair, now, begin)

    async def take(self, caller: Caller, challenger_id: int, challenge_id: int, now: float) -> DuelView:
        """Accept an open challenge."""
        pair = _pair_with(caller, challenger_id)

        async def begin(transaction: Transaction, saved: SavedDuel | None) -> _Step:
            await challenges.close(transaction, pair.guild_id, challenger_id, challenge_id, now)
            if saved and saved.duel.stage is DuelStage.FIGHTING:
                if not self._is_overdue(saved, now):
                    return _Step(saved, _ALREADY_OPEN)
                if (ended := rules.time_out(saved.duel)).is_rated:
                    await conclude(transaction, replace(saved, duel=ended))
            begun = _accepted(_invitation(saved, pair, challenger_id, now), now)
            return await _notifying(transaction, begun, CHALLENGER, now)

        return await self._change(caller, pair, now, begin)

    async def rematch(self, caller: Caller, ticket: DuelTicket, now: float) -> DuelView:
        """Ask for a rematch. When both ask, the second accepts."""

        async def begin(transaction: Transaction, saved: SavedDuel | None) -> _Step:
            if saved and _ticket(saved) == (ticket.id, ticket.number + 1, 0):
                if not self._is_overdue(saved, now):
                    is_asked = saved.players[OPPONENT] == caller.id
                    return _Step(_accepted(saved, now)) if is_asked else _Step(saved, _ALREADY_OPEN)
            elif not (saved := _current(saved, ticket)).duel.is_over:
                raise Refusal(msg("That duel is not over yet."))
            return await _notifying(
                transaction, _invitation(saved, saved.pair, caller.id, now), OPPONENT, now
            )

        return await self._change(caller, await self._pair(caller, ticket), now, begin)

    async def withdraw(self, caller: Caller, ticket: DuelTicket, now: float) -> DuelView:
        return await self._press(caller, ticket, now, rules.withdraw)

    async def answer(self, caller: Caller, ticket: DuelTicket, now: float, *, accept: bool) -> DuelView:
        return await self._press(
            caller, ticket, now, lambda duel, seat: rules.answer(duel, seat, accept=accept)
        )

    async def choose(self, caller: Caller, ticket: DuelTicket, now: float, element: Element) -> DuelView:
        return await self._press(caller, ticket, now, lambda duel, seat: rules.choose(duel, seat, element))

    async def forfeit(self, caller: Caller, ticket: DuelTicket, now: float) -> DuelView:
        return await self._press(caller, ticket, now, rules.forfeit)

    async def claim(self, caller: Caller, ticket: DuelTicket, now: float) -> DuelView:
        """Settle a duel whose time is up. Whoever keeps the other waiting has nothing to claim."""
        return await self._press(caller, ticket, now, None)

    async def tidy(self) -> None:
        saved_before = time.time() - KEPT_SECONDS
        await self._database.change(
            lambda transaction: prune(transaction.connection, saved_before), alone=True
        )
        await self.challenges.tidy()

    async def _press(
        self, caller: Caller, ticket: DuelTicket, now: float, act: Callable[[Duel, int], Duel] | None
    ) -> DuelView:
        async def apply(_: Transaction, saved: SavedDuel | None) -> _Step:
            saved = _current(saved, ticket)
            before, seat = saved.duel, saved.players.index(caller.id)
            if act is None and not before.is_over and before.has_chosen(1 - seat):
                raise Refusal(msg("Only a player who has chosen can claim the win, and you have not."))
            if not before.is_over and self._is_overdue(saved, now):
                note = msg("Time had already run out.") if act else NOTHING
                return _Step(replace(saved, duel=rules.time_out(before)), note)
            if before.is_over or ticket != _ticket(saved):
                # Not a refusal, so that a card which missed an edit is drawn again and nobody is stranded.
                return _Step(saved, _MOVED_ON)
            if act is None:
                raise Refusal(self._too_early(saved, now))
            after = act(before, seat)
            chose = len(after.choices[seat]) > len(before.choices[seat])
            if chose and after.turn == before.turn:
                return _Step(replace(saved, duel=after), _CHOSEN_IN_SECRET[after.choices[seat][-1]])
            return _Step(_next_turn(saved, after, now))

        return await self._change(caller, await self._pair(caller, ticket), now, apply)

    async def _pair(self, caller: Caller, ticket: DuelTicket) -> Pair:
        """Return whom to lock. A duel's two players never change, so this can be read ahead."""
        with self._noticing_outages():
            async with self._database.reading() as connection:
                saved = await find(connection, ticket.id)
        if saved is None:
            raise Refusal(GONE)
        if caller.id not in saved.players:
            raise Refusal(msg("That duel is between two other players. Start your own with /battle duel."))
        return saved.pair

    async def _change(self, caller: Caller, pair: Pair, now: float, apply: _Apply) -> DuelView:
        self._to_discord_time = now - time.monotonic()

        async def work(transaction: Transaction) -> DuelView:
            before = await transaction.get(DUELS, pair)
            step = await apply(transaction, before)
            outcome = Conclusion(step.saved)
            if step.saved is not before:
                introduce(transaction, caller)
                if step.saved.duel.is_rated:
                    outcome = await conclude(transaction, step.saved)
                transaction.put(DUELS, pair, outcome.saved)
            saved = outcome.saved
            known = await nicknames_of(transaction.connection, pair.guild_id, saved.players)
            known[caller.id] = caller.name
            return DuelView(
                saved.duel,
                _ticket(saved),
                saved.players,
                tuple(known.get(player) or role for player, role in zip(saved.players, _ROLES, strict=True)),
                self._due(saved, now),
                saved.ratings,
                step.note,
                outcome.earned,
                outcome.repeats,
                step.notifies,
            )

        with self._noticing_outages():
            return await self._database.change(
                work, players=list(pair.players), event_id=caller.event_id, reads=[(DUELS, pair)]
            )

    @contextmanager
    def _noticing_outages(self) -> Iterator[None]:
        try:
            yield
        except Unavailable:
            self.wake()
            raise

    def _due(self, saved: SavedDuel, now: float) -> int:
        return saved.deadline if saved.lapsed else self._extended(saved.deadline, now)

    def _extended(self, deadline: int, now: float) -> int:
        """Return the deadline, later if the bot was away then. The host's clock gives only a duration."""
        return deadline + self._outage.extension(time.monotonic() + deadline - now)

    def _is_overdue(self, saved: SavedDuel, now: float) -> bool:
        return now >= self._due(saved, now)

    def _too_early(self, saved: SavedDuel, now: float) -> Message:
        due = self._due(saved, now)
        left = msg("It is too early to claim: this turn has {seconds} s left.", seconds=ceil(due - now))
        excuse = msg("I was out of reach for a while, so the clock started again.")
        return join(" ", [left, excuse if due > saved.deadline else None])


def _pair_with(caller: Caller, other_id: int) -> Pair:
    pair = Pair(caller.server, frozenset((caller.id, other_id)))
    if other_id == caller.id:
        raise Refusal(msg("You can't duel yourself. /battle start mode:puzzle is a game for one."))
    return pair


def _invitation(last: SavedDuel | None, pair: Pair, challenger_id: int, now: float) -> SavedDuel:
    duel_id, number, pinged_at = (
        (last.id, last.number + 1, last.pinged_at) if last else (new_game_id(), 1, None)
    )
    players, deadline = (challenger_id, *(pair.players - {challenger_id})), ceil(now) + ANSWER_SECONDS
    return SavedDuel(duel_id, number, pair.guild_id, players, Duel(), deadline, pinged_at=pinged_at)


def _accepted(invitation: SavedDuel, now: float) -> SavedDuel:
    return _next_turn(invitation, rules.answer(invitation.duel, OPPONENT, accept=True), now)


def _next_turn(saved: SavedDuel, duel: Duel, now: float) -> SavedDuel:
    return replace(saved, duel=duel, deadline=ceil(now) + TURN_SECONDS, lapsed=False)


async def _notifying(transaction: Transaction, saved: SavedDuel, seat: int, now: float) -> _Step:
    """Return the step that saves a new duel, and pings the player in that seat if they may be."""
    if await challenges.claim_ping(transaction, saved.players[seat], now, saved.pinged_at):
        return _Step(replace(saved, pinged_at=int(now)), notifies=saved.players[seat])
    return _Step(saved)


def _current(saved: SavedDuel | None, ticket: DuelTicket) -> SavedDuel:
    if saved is None or saved.id != ticket.id:
        raise Refusal(GONE)
    if saved.number != ticket.number:
        raise Refusal(
            msg("That button is from an earlier duel. /battle duel shows the latest, or starts one.")
        )
    return saved


def _ticket(saved: SavedDuel) -> DuelTicket:
    return DuelTicket(saved.id, saved.number, 0 if saved.duel.stage is DuelStage.INVITED else saved.duel.turn)
