"""Playing a party: by vote or freely, with looks answered in private."""

from dataclasses import dataclass, replace

from cachetools import TTLCache

from engines.adventure import Save, moves
from engines.adventure.interface import Move
from engines.adventure.proposals import MAX_SENTENCE, Deed, Proposal, read_move
from engines.common.errors import Refusal
from engines.common.messages import msg
from services.adventure import parties
from services.adventure.parties import PARTY_STOPPED, TooLate
from services.adventure.recording import MoveRequest
from services.adventure.service import Adventures
from services.adventure.view import AdventureView, ticket_of
from services.common import days
from services.common.caller import Caller, Ticket
from storage.db.database import Database
from storage.db.errors import Unavailable
from storage.db.transaction import Transaction
from storage.records import leaderboard
from storage.records.adventure import saves
from storage.records.adventure.parties import GATHERINGS, Gathering, disband, with_open_votes
from storage.records.adventure.saves import ACTIVE, SavedAdventure

_QUESTIONS, _QUESTION_SECONDS = 100, 120


@dataclass(frozen=True, slots=True)
class Moved:
    """The party's game has changed."""

    view: AdventureView
    mover: Caller


@dataclass(frozen=True, slots=True)
class Counted:
    """A vote was counted or has come to nothing, and the game is as it was."""

    proposal: Proposal | None = None


@dataclass(frozen=True, slots=True)
class Stopped:
    guild_id: int
    message_id: int | None
    """Of the party's card."""


Outcome = Moved | Counted | Stopped


def any_member(channel_id: int, gathering: Gathering) -> Caller:
    """Return someone to look at a party's game for, when it is a clock that wants to."""
    return Caller(next(iter(gathering.ballot.voters), 0), "", channel_id, gathering.guild_id)


class Parties:
    def __init__(self, database: Database, adventures: Adventures) -> None:
        self._database = database
        self._adventures = adventures
        self._questions: TTLCache[int, tuple[Ticket, Save]] = TTLCache(_QUESTIONS, _QUESTION_SECONDS)
        """By player: the game in which the parser has asked them something, which the party never sees."""

    async def gathering(self, channel_id: int) -> Gathering:
        async with self._database.reading() as connection:
            found = (await GATHERINGS.load(connection, [channel_id])).get(channel_id)
        if found is None:
            raise Refusal(PARTY_STOPPED)
        return found

    async def view(self, caller: Caller) -> AdventureView:
        """Return the game of the caller's channel, and never their own."""
        return await self._adventures.view(caller, Ticket(caller.channel_id, 0, 0))

    async def submit(
        self, caller: Caller, move: Move, ticket: Ticket | None = None
    ) -> Outcome | AdventureView:
        """Play or propose a move. A look, or a line that was not understood, comes back as a private view.

        Call this after `InParty`, which has taken the event's receipt.
        """
        caller = replace(caller, event_id=None)
        view = await self.view(caller)
        asked_at, asking = self._questions.pop(caller.id, (None, view.saved.save))
        own = replace(view, saved=replace(view.saved, save=asking)) if asked_at == view.ticket else view
        reading = await self._adventures.ask(own, read_move, move)
        if not reading.is_a_look and ticket not in (None, view.ticket):
            raise TooLate(await self.gathering(caller.channel_id))
        if reading.proposal:
            if ticket is None:
                parties.check_no_echo(await self.gathering(caller.channel_id), caller, reading.proposal)
            return await self._propose(caller, view.saved, reading.proposal, is_meant=ticket is not None)
        if reading.answer and not reading.is_a_look:
            self._questions[caller.id] = view.ticket, reading.answer.save
        return AdventureView.of(reading.answer, view.saved, *view.notes) if reading.answer else view

    async def ask_for(self, caller: Caller, deed: Deed, ticket: Ticket | None = None) -> Outcome:
        """Restart or stop the party, or else put that to a vote. It works even if the world is broken."""
        if (saved := await self._adventures.active(caller.channel_id)) is None:
            raise Refusal(
                msg("No party is playing in this channel. Your own adventure is saved at every move.")
            )
        if ticket and ticket.game != saved.id:
            raise TooLate(await self.gathering(caller.channel_id))
        return await self._propose(caller, saved, Proposal.to(deed))

    async def back(self, caller: Caller, ticket: Ticket, key: int) -> Outcome:
        """Vote for one of the proposals on the card."""
        ticket.check_owner(caller.channel_id)
        gathering = await self.gathering(caller.channel_id)
        proposal = next((one for one in gathering.ballot.proposals if one.key == key), None)
        view = await self._adventures.view(caller, ticket)
        # Where anyone may move, a vote outlasts the turn.
        if ticket != view.ticket and (gathering.is_voting or ticket.game != view.ticket.game):
            raise TooLate(await self.gathering(caller.channel_id))
        if proposal is None:
            raise Refusal(msg("That vote is over."))
        return await self._propose(caller, view.saved, proposal)

    async def join(self, caller: Caller) -> None:
        async def work(transaction: Transaction) -> None:
            if (running := await transaction.get(ACTIVE, caller.channel_id)) is None:
                raise Refusal(PARTY_STOPPED)
            await parties.enrol(transaction, caller, running)

        await self._database.change(work, players=[caller.id])

    async def settle(self, channel_id: int) -> Outcome | None:
        """Carry out a vote whose time has come, if there is one."""
        view = await self.view(any_member(channel_id, await self.gathering(channel_id)))
        gathering = await self.gathering(channel_id)  # after the view, so that no later game gets its move
        ballot, now = gathering.ballot, days.now()
        if ballot.closes_at is None or ballot.closes_at > now:
            return None
        if winner := ballot.winner(ballot.closes_at):
            backer = ballot.first_backer(winner)
            async with self._database.reading() as connection:
                names = await leaderboard.nicknames_of(connection, gathering.guild_id, [backer])
            mover = Caller(backer, names.get(backer, ""), channel_id, gathering.guild_id)
            try:
                return await self._carry_out(mover, view.ticket, winner, is_agreed=True)
            except TooLate:
                return None
            except Unavailable:
                raise
            except Refusal:  # the world refused the move, and would again
                await self._drop_vote(channel_id, ballot.closes_at)
                raise
        await self._drop_vote(channel_id, ballot.closes_at)
        return Counted()

    async def open_votes(self) -> dict[int, Gathering]:
        async with self._database.reading() as connection:
            return await with_open_votes(connection)

    async def note_card(self, channel_id: int, message_id: int) -> None:
        async def work(transaction: Transaction) -> None:
            if gathering := await transaction.get(GATHERINGS, channel_id):
                transaction.put(GATHERINGS, channel_id, replace(gathering, message_id=message_id))

        await self._database.change(work)

    async def _propose(
        self, caller: Caller, saved: SavedAdventure, proposal: Proposal, *, is_meant: bool = True
    ) -> Outcome:
        is_voting = (await self.gathering(caller.channel_id)).is_voting
        # A leader's undo needs no vote, but other moves cannot ride along with it.
        may_skip = parties.may_lead(caller, saved) and not (is_voting and proposal.is_a_chain)
        if may_skip if proposal.is_guarded else not is_voting:
            return await self._carry_out(caller, ticket_of(saved), proposal, is_meant=is_meant)
        if len(proposal.sentence) > MAX_SENTENCE:
            raise Refusal(msg("That is too much for one vote. Propose fewer commands at a time."))

        async def work(transaction: Transaction) -> bool:
            if (running := await transaction.get(ACTIVE, caller.channel_id)) is None:
                raise Refusal(PARTY_STOPPED)
            await parties.check_in_time(transaction, ticket_of(saved), running)
            gathering, now = await parties.enrol(transaction, caller, running, is_meant=is_meant), days.now()
            ballot = gathering.ballot
            if ballot.closes_at is None or ballot.closes_at > now:  # or else it is being carried out
                ballot = ballot.cast(caller.id, proposal, now)
            transaction.put(GATHERINGS, caller.channel_id, replace(gathering, ballot=ballot))
            return (ballot.closes_at or 0) <= now

        is_closed = await self._database.change(work, players=[caller.id], event_id=caller.event_id)
        return (await self.settle(caller.channel_id) if is_closed else None) or Counted(proposal)

    async def _carry_out(
        self,
        caller: Caller,
        ticket: Ticket,
        proposal: Proposal,
        *,
        is_meant: bool = True,
        is_agreed: bool = False,
    ) -> Outcome:
        if proposal.deed is Deed.STOP:
            return await self._stop(caller, ticket)
        request = MoveRequest(caller, proposal, ticket, is_move=True, is_meant=is_meant, is_agreed=is_agreed)
        if proposal.deed is Deed.RESTART:
            request = replace(request, move=moves.opening, is_move=False, afresh=True)
        return Moved(await self._adventures.advance(request), caller)

    async def _stop(self, caller: Caller, ticket: Ticket) -> Stopped:
        """Give the channel back to solo play. The party's save is kept."""

        async def work(transaction: Transaction) -> Stopped:
            running = await transaction.get(ACTIVE, caller.channel_id)
            if running is None or running.id != ticket.game:
                raise Refusal(PARTY_STOPPED)
            gathering = await parties.gathering_of(transaction, running)
            await saves.set_aside(transaction, caller.channel_id)
            await disband(transaction, caller.channel_id)
            return Stopped(gathering.guild_id, gathering.message_id)

        return await self._database.change(work, event_id=caller.event_id, alone=True)

    async def _drop_vote(self, channel_id: int, closed_at: int) -> None:
        async def work(transaction: Transaction) -> None:
            gathering = await transaction.get(GATHERINGS, channel_id)
            if gathering and gathering.ballot.closes_at == closed_at:
                transaction.put(GATHERINGS, channel_id, replace(gathering, ballot=gathering.ballot.cleared()))

        await self._database.change(work)
