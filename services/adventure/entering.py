"""Entering a world: which of the owner's saves goes on there, and how it fits the present edition."""

from dataclasses import dataclass, replace

from engines.adventure import moves
from engines.adventure.interface import NewGame, Played
from engines.common.messages import Message, Wording, join, msg
from services.adventure.limits import check_room, counted_size
from services.adventure.view import AdventureView, ticket_of
from services.adventure.worlds import WorldChanged, Worlds
from services.common.caller import new_game_id
from storage.db.database import Database
from storage.db.transaction import Transaction
from storage.records.adventure import saves as adventures
from storage.records.adventure.saves import ACTIVE, Party, SavedAdventure, WorldKey


class Overtaken(Exception):
    """The saves changed while a move was being worked out from them."""


@dataclass(frozen=True, slots=True)
class Entrance:
    """Worked out before the transaction, since an uploaded world can make that slow."""

    earlier: list[SavedAdventure]
    """The owner's saves in the world, as they were read."""
    saved: SavedAdventure
    played: Played
    notes: tuple[Wording, ...]
    same_game: bool
    """Whether the game last played there goes on as it stood."""
    superseded: SavedAdventure | None

    async def commit(self, transaction: Transaction, party: Party | None) -> AdventureView:
        """Make it the owner's active game."""
        saved = replace(self.saved, party=party)
        present = await adventures.saves_in(transaction.connection, saved.owner_id, saved.world)
        if _versions(present) != _versions(self.earlier):
            raise Overtaken
        replaced = (old for old in self.earlier if old.edition == saved.edition or old is self.superseded)
        await check_room(transaction.connection, saved, saved.size - sum(old.size for old in replaced))
        if self.superseded:
            await adventures.discard(transaction, self.superseded)
        await adventures.set_aside(transaction, saved.owner_id)
        transaction.put(ACTIVE, saved.owner_id, saved)
        return AdventureView.of(self.played, saved, *self.notes)


async def approach(database: Database, worlds: Worlds, owner_id: int, key: WorldKey) -> Entrance:
    """Work out how a save enters a world. Call this while holding the world's turn."""
    edition = await worlds.present_edition(key)
    if edition is None:
        raise WorldChanged
    async with database.reading() as connection:
        earlier = await adventures.saves_in(connection, owner_id, key)
    saved = next((save for save in earlier if save.edition == edition), None)
    went_back = saved is not None and saved is not earlier[0]
    notes: tuple[Wording, ...] = ()
    superseded = None
    if went_back:
        notes = (msg("This world is back to an earlier edition, and so is your save."),)
    elif earlier and not saved:
        fitted, losses = await worlds.consult(key, edition, moves.carry_over, earlier[0].save)
        saved = replace(earlier[0], edition=edition, save=fitted) if fitted else None
        # The old row goes only when all of it fitted; otherwise it waits for its edition to return.
        superseded = earlier[0] if fitted and not losses else None
        notes = (_carried_note(losses, fits=fitted is not None),)
    same_game = saved is not None and not went_back
    apply = moves.apply_untrusted if key.guild_id else moves.apply
    save, look = (saved.save, moves.describe) if saved else (NewGame(new_game_id()), moves.opening)
    played = await worlds.consult(key, edition, apply, save, look)
    saved = saved or SavedAdventure(owner_id, key, edition, new_game_id(), 0, played.save)
    return Entrance(
        earlier, replace(saved, size=counted_size(played.size)), played, notes, same_game, superseded
    )


def _carried_note(losses: list[Wording], *, fits: bool) -> Message:
    if fits:
        return join(" ", [msg("This world has been updated, and your save was carried over."), *losses])
    kept = msg("You start from the beginning; the old save is kept in case that edition comes back.")
    return join(" ", [msg("This world has changed, and your save does not fit it."), *losses, kept])


def _versions(saves: list[SavedAdventure]) -> set[object]:
    return {(saved.edition, ticket_of(saved)) for saved in saves}
