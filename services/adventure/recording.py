"""A move as it is asked for, and the saving of it once it has been played."""

from dataclasses import dataclass, replace

from engines.adventure import Save
from engines.adventure.interface import Move, NewGame, Played
from engines.adventure.proposals import Proposal
from services.adventure.limits import check_room, counted_size
from services.adventure.parties import note_move
from services.adventure.scoring import keep_best, keep_score
from services.adventure.view import AdventureView
from services.common.caller import Caller, Ticket, new_game_id
from storage.db.transaction import Transaction
from storage.records.adventure.saves import ACTIVE, SavedAdventure


@dataclass(frozen=True, slots=True)
class MoveRequest:
    """One move, and who asks for it."""

    caller: Caller
    move: Move
    ticket: Ticket | None = None
    afresh: bool = False
    """Play it in a new game, which replaces the saved one."""
    first_move: Move | None = None
    """The move that replaces `move` in a new game. Without one, the opening comes beside the reply."""
    is_move: bool = False
    """As opposed to a look at the game. A party takes a move only as a `Proposal`."""
    is_meant: bool = True
    """Whether a party's move is surely not meant for the caller's own game."""
    is_agreed: bool = False
    """Whether a party has voted for it."""

    @property
    def owners(self) -> list[int]:
        """The ids whose game the move may be for: first the channel's party, then the caller."""
        return [self.ticket.owner] if self.ticket else [self.caller.channel_id, self.caller.id]

    def starting_from(self, saved: SavedAdventure) -> Save | NewGame:
        return NewGame(new_game_id(), saved.save) if self.afresh else saved.save


async def record(
    transaction: Transaction, request: MoveRequest, before: SavedAdventure, played: Played
) -> AdventureView:
    """Save a move, with all that it earns."""
    caller, size = request.caller, counted_size(played.size)
    await check_room(transaction.connection, before, size - before.size)
    saved = replace(before, id=new_game_id(), turn=0, save=played.save) if request.afresh else before
    earned = await keep_score(transaction, caller, saved, played)
    is_new_best = await keep_best(transaction, caller, saved, played)
    if saved.party and (request.is_move or request.afresh):
        await note_move(
            transaction, caller, saved, request.move if isinstance(request.move, Proposal) else None
        )
    # A command that changed nothing leaves the last card's buttons working.
    if (
        (request.ticket and (request.is_move or not saved.party))
        or request.afresh
        or played.save != saved.save
    ):
        saved = replace(saved, turn=saved.turn + 1, save=played.save, size=size)
        transaction.put(ACTIVE, saved.owner_id, saved)
    return AdventureView.of(played, saved, earned=earned, is_new_best=is_new_best)
