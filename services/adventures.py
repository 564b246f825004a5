"""`Stories` for the console and for scripts, which want the `Game` itself and so parse uploads themselves."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from engines.adventure import Game
from engines.adventure.outline import Outline, outline_of
from engines.errors import Refusal
from engines.wording import msg
from services.achievements import Earned
from services.caller import Caller, Ticket
from services.stories import Passage, Stories
from services.worlds import DEFAULT_WORLD, Worlds, bundled_edition
from storage.database import Database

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

    @property
    def outline(self) -> Outline:
        return outline_of(self.game)


class Adventures:
    """Each method calls its namesake in `Stories`, which the bot itself uses."""

    def __init__(self, database: Database, worlds: Worlds) -> None:
        self._stories = Stories(database, worlds, asks_to_join=False)
        self._worlds = worlds

    async def command(self, caller: Caller, text: str, ticket: Ticket | None = None) -> Scene:
        return await self._scene(self._stories.command(caller, text, ticket))

    async def act(self, caller: Caller, verb: str, noun: str) -> Scene:
        return await self._scene(self._stories.act(caller, verb, noun))

    async def current(self, caller: Caller, ticket: Ticket | None = None) -> Scene:
        return await self._scene(self._stories.current(caller, ticket))

    async def survey(self, caller: Caller, ticket: Ticket | None = None) -> Scene:
        return await self._scene(self._stories.survey(caller, ticket))

    async def resume(self, caller: Caller) -> Scene:
        return await self._scene(self._stories.resume(caller))

    async def restart(self, caller: Caller, ticket: Ticket) -> Scene:
        return await self._scene(self._stories.restart(caller, ticket))

    async def start(self, caller: Caller, world: str | None = DEFAULT_WORLD, *, party: bool = False) -> Scene:
        return await self._scene(self._stories.start(caller, world, party=party))

    async def stop_party(self, caller: Caller) -> None:
        await self._stories.stop_party(caller)

    async def asks_front_end(self, caller: Caller, text: str) -> str | None:
        return await self._stories.asks_front_end(caller, text)

    async def peek(self, caller: Caller) -> Game | None:
        """The caller's game as it stands. Nothing is saved."""
        saved = await self._stories.active(caller.channel_id, caller.id)
        if saved is None:
            return Game(bundled_edition(DEFAULT_WORLD).world)
        edition = await self._worlds.load(saved.world)
        return Game(edition.world, saved.save) if edition and edition.id == saved.edition else None

    async def _scene(self, playing: Awaitable[Passage]) -> Scene:
        passage = await playing
        edition = await self._worlds.load(passage.saved.world)
        if edition is None or edition.id != passage.saved.edition:
            raise Refusal(msg("The move was saved, but its world has changed since."))
        game = Game(edition.world, passage.saved.save)
        notes = (*passage.notes, passage.intro) if passage.intro else passage.notes
        return Scene(passage.text, game, passage.ticket, passage.is_party, notes, passage.earned)
