"""Load, play and save. A built-in world is played inside the transaction; an upload never is."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TypeVar

from engines.adventure import moves
from engines.adventure.interface import Move, NewGame, Played
from engines.adventure.proposals import Proposal
from engines.adventure.views.mapping import MapPicture, draw_map
from engines.common.errors import Refusal
from engines.common.messages import Wording, msg
from services.adventure import parties
from services.adventure.completion import front_end_word
from services.adventure.entering import Overtaken, approach
from services.adventure.parties import PartyMode
from services.adventure.recording import MoveRequest, record
from services.adventure.replies import LongReplies
from services.adventure.view import AdventureView, ticket_of
from services.adventure.world_list import WorldSummary, name_meant, summarise_worlds
from services.adventure.worlds import DEFAULT_WORLD, WorldChanged, Worlds, bundled_edition
from services.common.achievements import Earned, award, explorer_feats
from services.common.caller import Caller, Ticket, new_game_id
from services.retention import STRANDED_SAVE_DAYS
from services.workers import DRAWING
from storage.db.database import Database
from storage.db.transaction import Transaction
from storage.records.adventure import saves
from storage.records.adventure.parties import GATHERINGS
from storage.records.adventure.saves import ACTIVE, SavedAdventure, WorldKey

T = TypeVar("T")

_DEFAULT = WorldKey(0, DEFAULT_WORLD)
_TRIES = 8
_AGED_OUT = msg("The world that you played last is no longer here, so this is another of your stories.")


class _NeedsTheSlowWay(Exception):
    """The move needs the slow way: its world is an upload, has changed or is gone, or its save aged out."""


class Adventures:
    """The adventure's use cases. A move is played on the channel's party if it has one."""

    def __init__(self, database: Database, worlds: Worlds) -> None:
        self._database = database
        self._worlds = worlds
        self.replies = LongReplies(database)

    async def play(self, caller: Caller, move: Move, ticket: Ticket | None = None) -> AdventureView:
        """Play and save a move. One that is for a party raises `InParty`."""
        return await self.advance(MoveRequest(caller, move, ticket, is_move=True))

    async def view(self, caller: Caller, ticket: Ticket | None = None) -> AdventureView:
        """Describe the room. It saves nothing, unless the game must be begun or its world has changed."""
        request = MoveRequest(
            replace(caller, event_id=None), moves.describe, ticket, first_move=moves.opening
        )
        async with self._database.reading() as connection:
            saved = await saves.active_of(connection, request.owners)
            if ticket:
                ticket.check_owner(caller.id, caller.channel_id)
                await parties.check_ticket(connection, ticket, saved)
        if saved and saved.edition == await self._worlds.present_edition(saved.world):
            with suppress(WorldChanged):
                return AdventureView.of(await self._consult(saved, moves.apply, moves.describe), saved)
        return await self.advance(request)

    async def ask(self, view: AdventureView, question: Callable[..., T], *args: object) -> T:
        """Return `question(game, *args)` for the game on view. All of it must pickle."""
        try:
            return await self._consult(view.saved, moves.ask, question, *args)
        except WorldChanged:
            raise Refusal(msg("This world has just changed. /look shows where you are.")) from None

    async def peek(self, caller: Caller, question: Callable[..., T], *args: object) -> T | None:
        """Like `ask`, of the game that the caller's next command would play. None if it cannot be read."""
        saved = await self.active(caller.channel_id, caller.id) or _first_save(caller.id)
        with suppress(WorldChanged, Refusal):
            if saved.edition == await self._worlds.present_edition(saved.world):
                return await self._consult(saved, moves.ask, question, *args)
        return None

    async def active(self, *owners: int) -> SavedAdventure | None:
        """Return the game of the first of these who has one."""
        async with self._database.reading() as connection:
            return await saves.active_of(connection, owners)

    async def is_current(self, ticket: Ticket) -> bool:
        saved = await self.active(ticket.owner)
        return saved is not None and ticket_of(saved) == ticket

    async def list_worlds(self, caller: Caller, *, party: bool = False) -> list[WorldSummary]:
        return await summarise_worlds(self._database, self._worlds, caller, party=party)

    async def draw_map(self, caller: Caller, view: AdventureView) -> MapPicture:
        rooms = await self.ask(view, moves.seen_rooms)
        return await self._worlds.workers.run(caller.origin, DRAWING, draw_map, rooms)

    async def reward_map(self, caller: Caller, view: AdventureView) -> Earned:
        """Award what a map of this game earns."""
        if not any((feats := explorer_feats(view.outline.rooms_seen)).values()):
            return ()
        return await self._database.change(
            lambda saving: award(saving, caller.id, feats), players=[caller.id]
        )

    async def restart(self, caller: Caller, ticket: Ticket) -> AdventureView:
        return await self.advance(MoveRequest(caller, moves.opening, ticket, afresh=True))

    async def asks_front_end(self, caller: Caller, text: str) -> str | None:
        """Return `map` or `restart` if the line asks for it, and means nothing else in the world."""
        word = front_end_word(text)
        meant = await self.peek(caller, moves.reads_as, text, word) if word else None
        return None if meant is False else word

    async def start(
        self, caller: Caller, world: str | None = None, *, party: PartyMode | None = None
    ) -> AdventureView:
        """Switch to a world, by name or title, and resume its save. With none, to the one played last."""
        world = world and name_meant(await self.list_worlds(caller), world)
        owner_id = caller.channel_id if party and caller.server else caller.id

        async def attempt() -> AdventureView:
            key = await (self._worlds.locate(caller.guild_id, world) if world else self._last_world(owner_id))
            async with self._worlds.turn(key):
                entrance = await approach(self._database, self._worlds, owner_id, key)

            async def work(transaction: Transaction) -> AdventureView:
                return await entrance.commit(
                    transaction, await parties.admit_start(transaction, caller, entrance.saved, party)
                )

            return await self._database.change(
                work, players=[caller.id], event_id=caller.event_id, alone=True
            )

        return await _until_it_stands(attempt)

    async def _last_world(self, owner_id: int) -> WorldKey:
        async with self._database.reading() as connection:
            last = await saves.last_played(connection, owner_id)
        return last.world if last and await self._worlds.present_edition(last.world) else _DEFAULT

    async def _consult(self, saved: SavedAdventure, job: Callable[..., T], *args: object) -> T:
        async with self._worlds.turn(saved.world):
            return await self._worlds.consult(saved.world, saved.edition, job, saved.save, *args)

    async def advance(self, request: MoveRequest) -> AdventureView:
        """Save a move: in one transaction if its world is built in and unchanged, or else by a worker."""
        caller = request.caller
        if request.ticket:
            request.ticket.check_owner(caller.id, caller.channel_id)
        with suppress(_NeedsTheSlowWay):
            return await self._commit(request, caller.event_id)
        # That try took the event's receipt, so a repeat of the event never comes this far.
        return await _until_it_stands(partial(self._advance_by_worker, request))

    async def _advance_by_worker(self, request: MoveRequest) -> AdventureView:
        """Read the game, play outside the transaction, and commit only if its turn is unchanged."""
        glimpsed = await self.active(*request.owners)
        if glimpsed is None:
            with suppress(_NeedsTheSlowWay):
                return await self._commit(request)
            entered = await self.start(replace(request.caller, event_id=None))
            return replace(entered, notes=(_AGED_OUT, *entered.notes))
        async with self._worlds.turn(glimpsed.world):
            saved = await self.active(*request.owners)  # those ahead in the queue may have moved it on
            if saved is None or saved.world != glimpsed.world:
                raise Overtaken
            notes: tuple[Wording, ...] = ()
            if saved.edition != await self._worlds.present_edition(saved.world):
                entered, same_game = await self._follow_world(request.caller, saved)
                if not same_game:
                    return entered
                saved, notes = entered.saved, entered.notes
            ready = None
            if not self._worlds.built_in(saved.world):
                job = (moves.apply_untrusted, request.starting_from(saved), request.move)
                ready = saved, await self._worlds.consult(saved.world, saved.edition, *job)
            shown = await self._commit(request, ready=ready)
        return replace(shown, notes=notes + shown.notes)

    async def _commit(
        self,
        request: MoveRequest,
        event_id: int | None = None,
        ready: tuple[SavedAdventure, Played] | None = None,
    ) -> AdventureView:
        """Play the move here, or take it `ready` with the save that it was played from."""
        caller, owners = request.caller, request.owners

        async def work(transaction: Transaction) -> AdventureView:
            before = await transaction.get(ACTIVE, owners[0]) or await transaction.get(ACTIVE, owners[-1])
            if request.ticket:
                await parties.check_ticket(transaction.connection, request.ticket, before)
            if before and before.party and (request.is_move or request.afresh):
                await _admit_to_party(transaction, request, before)
            if ready:
                basis, played = ready
                if before is None or (before.edition, ticket_of(before)) != (basis.edition, ticket_of(basis)):
                    raise Overtaken
                return await record(transaction, request, before, played)
            return await self._apply_built_in(transaction, request, before)

        reads = [(ACTIVE, owner) for owner in owners]
        return await self._database.change(work, players=[caller.id], event_id=event_id, reads=reads)

    async def _apply_built_in(
        self, transaction: Transaction, request: MoveRequest, before: SavedAdventure | None
    ) -> AdventureView:
        if before is None and await saves.progress_of(transaction.connection, request.caller.id):
            raise _NeedsTheSlowWay  # their active save has aged out, and a new game would overwrite another
        saved = before or _first_save(request.caller.id)
        edition = self._worlds.built_in(saved.world)
        if edition is None or edition.id != saved.edition:
            raise _NeedsTheSlowWay
        move = request.move if before else request.first_move or request.move
        played = moves.apply(edition.world, request.starting_from(saved), move)
        if before:
            return await record(transaction, request, before, played)
        transaction.put(ACTIVE, saved.owner_id, saved)
        shown = await record(transaction, request, saved, played)
        return shown if request.first_move else replace(shown, intro=edition.world.cover.intro)

    async def _follow_world(self, caller: Caller, saved: SavedAdventure) -> tuple[AdventureView, bool]:
        """Move a save to its world's present edition, and say whether the same game goes on."""
        is_gone = await self._worlds.present_edition(saved.world) is None
        key = _DEFAULT if is_gone else saved.world
        entrance = await approach(self._database, self._worlds, saved.owner_id, key)

        async def work(transaction: Transaction) -> AdventureView:
            active = await transaction.get(ACTIVE, saved.owner_id)
            if active is None or active.world != saved.world:
                raise Overtaken
            if active.party:  # its proposals may name things that are gone
                gathering = await parties.gathering_of(transaction, active)
                transaction.put(
                    GATHERINGS, active.owner_id, replace(gathering, ballot=gathering.ballot.cleared())
                )
            return await entrance.commit(transaction, active.party)

        shown = await self._database.change(work, players=[caller.id], alone=True)
        if not is_gone:
            return shown, entrance.same_game
        gone = msg(
            "The world {name} is no longer here. Your save is kept for {days} days after its removal, "
            "in case it comes back; meanwhile, this is {default}.",
            name=saved.world.name,
            days=STRANDED_SAVE_DAYS,
            default=shown.outline.title,
        )
        return replace(shown, notes=(gone, *shown.notes)), False


async def _admit_to_party(transaction: Transaction, request: MoveRequest, before: SavedAdventure) -> None:
    if request.is_move and not isinstance(request.move, Proposal):
        raise parties.InParty
    await parties.check_in_time(transaction, request.ticket, before)
    if not request.is_agreed:
        if request.afresh:
            await parties.check_leader(transaction.connection, request.caller, before)
        await parties.enrol(transaction, request.caller, before, is_meant=request.is_meant)


async def _until_it_stands(attempt: Callable[[], Awaitable[AdventureView]]) -> AdventureView:
    for _ in range(_TRIES):
        with suppress(Overtaken, WorldChanged, _NeedsTheSlowWay):
            return await attempt()
    raise Refusal(msg("The game kept changing, so that move was not played. Try it again."))


def _first_save(player_id: int) -> SavedAdventure:
    edition = bundled_edition(DEFAULT_WORLD)
    game_id = new_game_id()
    save = moves.apply(edition.world, NewGame(game_id), moves.describe).save
    return SavedAdventure(player_id, edition.key, edition.id, game_id, 0, save)
