"""Playing the adventure, alone or as a channel's party."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from engines.adventure import BUNDLED_WORLDS, Game, carry_over
from engines.errors import Refusal
from services.achievements import Earned, Feats, award, map_feats, story_feats
from services.caller import Caller, Ticket, new_game_id
from services.completion import front_end_word
from services.rankings.boards import adventure_board
from services.rankings.entries import introduce, rank, remember
from services.worlds import DEFAULT_WORLD, Edition, Worlds, bundled_edition
from storage import adventures
from storage.adventures import ACTIVE, Party, SavedAdventure
from storage.database import Database
from storage.rankings import Standing
from storage.transaction import Transaction

Action = Callable[[Game], str]


@dataclass(frozen=True, slots=True)
class Scene:
    """A reply, and the game as it stands after it."""

    text: str
    game: Game
    ticket: Ticket
    is_party: bool
    notes: tuple[str, ...] = ()
    earned: Earned = ()


class _WorldNotAtHand(Exception):
    """The save's world has to be parsed, or has been replaced or removed."""

    def __init__(self, saved: SavedAdventure) -> None:
        self.saved = saved


class Adventures:
    def __init__(self, database: Database, worlds: Worlds) -> None:
        self._database = database
        self._worlds = worlds

    async def command(self, caller: Caller, text: str, ticket: Ticket | None = None) -> Scene:
        """Play a line of free text."""
        return await self._play(caller, lambda game: game.process_command(text), ticket)

    async def act(self, caller: Caller, verb: str, noun: str) -> Scene:
        """Play one verb. The noun is never read as further commands."""
        return await self._play(caller, lambda game: game.process_single(verb, noun))

    async def current(self, caller: Caller, ticket: Ticket | None = None) -> Scene:
        """The room, without using up a turn of the story."""
        return await self._play(caller, Game.describe, ticket)

    async def survey(self, caller: Caller, ticket: Ticket | None = None) -> Scene:
        """Like `current`, for drawing the map."""
        return await self._play(caller, Game.describe, ticket, feats=map_feats)

    async def resume(self, caller: Caller) -> Scene:
        """Like `current`, but a new player hears the story's opening first."""
        scene = await self.current(caller)
        if scene.notes == (scene.game.world.intro,):
            return replace(scene, text=scene.game.opening(), notes=())
        return scene

    async def restart(self, caller: Caller, ticket: Ticket) -> Scene:
        return await self._play(caller, Game.opening, ticket, afresh=True)

    async def peek(self, caller: Caller) -> Game | None:
        """The game for completions to read. Nothing is saved."""
        async with self._database.reading() as connection:
            found = await ACTIVE.load(connection, [caller.channel_id, caller.id])
            saved = found.get(caller.channel_id) or found.get(caller.id)
            if saved is None:
                return Game(bundled_edition(DEFAULT_WORLD).world)
            edition = await self._worlds.at_hand(connection, saved.world)
        return Game(edition.world, saved.save) if edition and edition.id == saved.edition else None

    async def asks_front_end(self, caller: Caller, text: str) -> str | None:
        """`map` or `restart`, unless the line means something in the story, as "look at map" may."""
        word = front_end_word(text)
        game = await self.peek(caller) if word else None
        return word if game is None or game.verb_of(text) == word else None

    async def start(self, caller: Caller, world: str = DEFAULT_WORLD, *, party: bool = False) -> Scene:
        """Switch to a world, resuming the save that it has."""
        together = Party(caller.server, caller.id) if party else None
        edition = await self._worlds.find(caller.guild_id, world)

        async def work(transaction: Transaction) -> Scene:
            running = await transaction.get(ACTIVE, caller.channel_id)
            if running and not party:
                raise Refusal(
                    "This channel is playing one adventure together. "
                    "Play alone in another channel, or end the party with /adventure stop."
                )
            if running and running.world != edition.key:
                _check_leader(caller, running, "change its world")
            scene, _ = await _enter(transaction, caller.channel_id if party else caller.id, edition, together)
            return scene

        return await self._database.change(work, players=[caller.id], event_id=caller.event_id, alone=True)

    async def stop_party(self, caller: Caller) -> None:
        """Give the channel back to solo play. The party's save is kept, so anyone may."""

        async def work(transaction: Transaction) -> None:
            if await transaction.get(ACTIVE, caller.channel_id) is None:
                raise Refusal(
                    "No party is playing in this channel. Your own adventure is saved at every move."
                )
            await adventures.set_aside(transaction, caller.channel_id)

        await self._database.change(work, event_id=caller.event_id, alone=True)

    async def _play(
        self,
        caller: Caller,
        action: Action,
        ticket: Ticket | None = None,
        *,
        afresh: bool = False,
        feats: Callable[[Game], Feats] | None = None,
    ) -> Scene:
        if ticket:
            ticket.check_owner(caller.id, caller.channel_id)
        owners = [ticket.owner] if ticket else [caller.channel_id, caller.id]

        async def work(transaction: Transaction) -> Scene:
            before = await transaction.get(ACTIVE, owners[0]) or await transaction.get(ACTIVE, owners[-1])
            if ticket:
                ticket.check_current(_ticket(before) if before else None, "/look")
            saved = before or _new_save(caller.id, bundled_edition(DEFAULT_WORLD), None)
            edition = await self._worlds.at_hand(transaction.connection, saved.world)
            if edition is None or edition.id != saved.edition:
                raise _WorldNotAtHand(saved)
            if afresh:
                _check_leader(caller, saved, "restart it")
                saved = _new_save(saved.owner_id, edition, saved.party)
            game = Game(edition.world, saved.save)
            text = action(game)
            save = game.save()
            earned = await award(transaction, caller.id, feats(game)) if feats else ()
            earned += await _keep_score(transaction, caller, saved, game)
            # A command that changed nothing leaves the last card's buttons working.
            if ticket or save != saved.save:
                saved = replace(saved, turn=saved.turn + 1, save=save)
            if saved is not before:
                transaction.put(ACTIVE, saved.owner_id, saved)
            notes = (edition.world.intro,) if before is None and edition.world.intro else ()
            return Scene(text, game, _ticket(saved), saved.party is not None, notes, earned)

        reads = [(ACTIVE, owner) for owner in owners]
        try:
            return await self._database.change(
                work, players=[caller.id], event_id=caller.event_id, reads=reads
            )
        except _WorldNotAtHand as missing:
            scene, same_game = await self._follow_world(caller, missing.saved)
        if scene and not same_game:
            return scene
        # The event's receipt was taken by the first try.
        played = await self._play(replace(caller, event_id=None), action, ticket, afresh=afresh, feats=feats)
        return replace(played, notes=scene.notes + played.notes) if scene else played

    async def _follow_world(self, caller: Caller, saved: SavedAdventure) -> tuple[Scene | None, bool]:
        """Move a save to its world's present edition, and say whether the same game goes on.

        There is no scene if its owner left that world while it was being parsed.
        """
        edition = await self._worlds.load(saved.world)

        async def work(transaction: Transaction) -> tuple[Scene | None, bool]:
            active = await transaction.get(ACTIVE, saved.owner_id)
            if active is None or active.world != saved.world:
                return None, False
            if edition:
                return await _enter(transaction, saved.owner_id, edition, saved.party)
            scene, _ = await _enter(transaction, saved.owner_id, bundled_edition(DEFAULT_WORLD), saved.party)
            gone = (
                f"The world {saved.world.name} is no longer here. Your save is kept in case it comes back; "
                f"meanwhile, this is {DEFAULT_WORLD}."
            )
            return replace(scene, notes=(gone, *scene.notes)), False

        return await self._database.change(work, players=[caller.id], alone=True)


async def _keep_score(transaction: Transaction, caller: Caller, before: SavedAdventure, game: Game) -> Earned:
    """A long story is ranked as it goes: by points, and then by the moves that they took."""
    if before.party or (game.score <= before.save.score and game.ending == before.save.ending):
        return ()
    world, result = before.world, Standing(caller.id, game.score, game.moves)
    if game.score > 0 and world.guild_id:
        if world.guild_id == caller.guild_id:
            introduce(transaction, caller)
            rank(transaction, caller.guild_id, adventure_board(world.name, before.edition), result)
    elif game.score > 0 and world.name in BUNDLED_WORLDS:
        introduce(transaction, caller)
        rank(transaction, caller.guild_id, adventure_board(world.name), result)
        remember(transaction, adventure_board(world.name), result)
    return await award(transaction, caller.id, story_feats(game, world))


async def _enter(
    transaction: Transaction, owner_id: int, edition: Edition, party: Party | None
) -> tuple[Scene, bool]:
    """Make `edition` the owner's active world, and say whether its last game there goes on as it stood."""
    earlier = await adventures.saves_in(transaction.connection, owner_id, edition.key)
    saved = next((save for save in earlier if save.edition == edition.id), None)
    notes: list[str] = []
    went_back = saved is not None and saved is not earlier[0]
    if went_back:
        notes = ["This world is back to an earlier edition, and so is your save."]
    elif earlier and not saved:
        saved, notes = await _carry(transaction, earlier[0], edition)
    same_game = saved is not None and not went_back
    game = Game(edition.world, saved.save if saved else None)
    text = game.describe() if saved else game.opening()
    saved = saved or _new_save(owner_id, edition, party)
    if saved.party and saved.party.starter_id is None:
        saved = replace(saved, party=party)
    await adventures.set_aside(transaction, owner_id)
    transaction.put(ACTIVE, owner_id, saved)
    return Scene(text, game, _ticket(saved), party is not None, tuple(notes)), same_game


async def _carry(
    transaction: Transaction, old: SavedAdventure, edition: Edition
) -> tuple[SavedAdventure | None, list[str]]:
    """The old row goes only when all of it fitted; otherwise it waits for its edition to return."""
    save, losses = carry_over(edition.world, old.save)
    if save is None:
        kept = "You start from the beginning; the old save is kept in case that edition comes back."
        return None, [" ".join(["This world has changed, and your save does not fit it.", *losses, kept])]
    if not losses:
        await adventures.discard(transaction, old)
    note = " ".join(["This world has been updated, and your save was carried over.", *losses])
    return replace(old, edition=edition.id, save=save), [note]


def _check_leader(caller: Caller, saved: SavedAdventure, deed: str) -> None:
    if saved.party is None or saved.save.ending:
        return
    if saved.party.starter_id not in (caller.id, None) and not caller.moderator:
        raise Refusal(f"Only the player who started this party, or a moderator, can {deed}.")


def _new_save(owner_id: int, edition: Edition, party: Party | None) -> SavedAdventure:
    return SavedAdventure(
        owner_id, edition.key, edition.id, new_game_id(), 0, Game(edition.world).save(), party
    )


def _ticket(saved: SavedAdventure) -> Ticket:
    return Ticket(saved.owner_id, saved.id, saved.turn)
