"""The worlds that a server can play: the built-in ones in this process, and uploads in the workers."""

import re
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, nullcontext, suppress
from dataclasses import dataclass
from functools import cache
from typing import TypeVar

from engines.adventure.interface import LoadedWorld
from engines.common.errors import Refusal
from engines.common.messages import Message, join, msg
from engines.worlds.bundled import BUILT_IN, built_in
from engines.worlds.loading import load
from services.common.caller import Caller
from services.common.uploads import Listing, Uploads, edition_of, name_after
from services.workers import PLAYING, UPLOADING, Workers, parsed_worlds
from services.workers.parsed_worlds import NotParsed, WorldId
from services.workers.process import Worker
from storage.db.database import Database
from storage.records.admin import uploads
from storage.records.admin.uploads import UploadKind
from storage.records.adventure.saves import WorldKey

T = TypeVar("T")

DEFAULT_WORLD = "mansion"


@dataclass(frozen=True, slots=True)
class Edition:
    """One version of a world."""

    key: WorldKey
    id: str
    world: LoadedWorld


@cache
def bundled_edition(name: str) -> Edition:
    source, world = built_in(name)
    return Edition(WorldKey(0, name), edition_of(source), world)


class WorldChanged(Exception):
    """The world was replaced or removed since its edition was looked up."""


class Worlds:
    """Finds a server's worlds, takes in new ones, and runs jobs on them."""

    def __init__(self, database: Database, workers: Workers) -> None:
        self.workers = workers
        self._database = database
        self._uploads = Uploads(database, UploadKind.WORLD)
        self._local: dict[str, Edition] = {}

    def add_local(self, filename: str, data: bytes) -> str:
        """Make a file playable in this process alone, and return the name to start it by."""
        name = f"file-{_world_name(filename)}"
        world = load(data, _world_name(filename), filename)
        self._local[name] = Edition(WorldKey(0, name), edition_of(data), world)
        return name

    async def listed(self, guild_id: int | None) -> list[Listing]:
        editions = [*map(bundled_edition, BUILT_IN), *self._local.values()]
        own = [
            Listing(
                edition.key.name, edition.world.cover.rooms, uploaded=False, title=edition.world.cover.title
            )
            for edition in editions
        ]
        return await self._uploads.listed(guild_id, own)

    async def locate(self, guild_id: int | None, name: str) -> WorldKey:
        """Return the world that a player on this server means by a name."""
        meant = name if name in self._local else await self._uploads.resolve(guild_id, name)
        for key in (WorldKey(guild_id or 0, meant), WorldKey(0, meant)):
            if await self.present_edition(key):
                return key
        raise self._uploads.unknown(name, await self.listed(guild_id))

    async def present_edition(self, key: WorldKey) -> str | None:
        """Return a world's edition, or None if it has been removed."""
        if not key.guild_id:
            edition = self.built_in(key)
            return edition.id if edition else None
        async with self._database.reading() as connection:
            return await uploads.edition(connection, key.guild_id, UploadKind.WORLD, key.name)

    def built_in(self, key: WorldKey) -> Edition | None:
        """Return a world that is trusted to be quick, and so is played in this process."""
        if key.guild_id:
            return None
        return bundled_edition(key.name) if key.name in BUILT_IN else self._local.get(key.name)

    def turn(self, key: WorldKey) -> AbstractAsyncContextManager[None]:
        """Hold this around `consult`. An upload's players queue under the server that brought it."""
        return self.workers.turn(key.guild_id, PLAYING) if key.guild_id else nullcontext()

    async def consult(self, key: WorldKey, edition: str, job: Callable[..., T], *args: object) -> T:
        """Return `job(world, *args)`. All of it must pickle. Raises `WorldChanged`."""
        if own := self.built_in(key):
            return job(own.world, *args)
        world_id = WorldId(*key, edition)

        async def work(worker: Worker) -> T:
            with suppress(NotParsed):
                return await worker.run(PLAYING.seconds, parsed_worlds.consult, world_id, job, *args)
            stored = await self._uploads.fetch(key.guild_id, key.name)
            if stored is None or stored[0] != edition:
                raise WorldChanged
            await worker.run(UPLOADING.seconds, parsed_worlds.parse, world_id, stored[1])
            return await worker.run(PLAYING.seconds, parsed_worlds.consult, world_id, job, *args)

        return await self.workers.use(key.guild_id, PLAYING, work)

    async def upload(self, caller: Caller, filename: str, data: bytes) -> Message:
        """Keep the world if it is playable, and report on it."""
        name = _world_name(filename)
        verdict = await self.workers.run(caller.server, UPLOADING, parsed_worlds.check, data, name, filename)
        if not verdict.playable:
            raise Refusal(join("\n\n", [verdict.report, msg("The world was not saved.")]))
        if await self._uploads.store(caller, name, verdict.rooms, verdict.kept or data, verdict.title):
            saved = msg("Replaced {name}; saves carry over where they fit.", name=name)
        else:
            saved = msg("Saved {name}.", name=name)
        hides = msg("On this server it hides the built-in {name}, whose saves are kept.", name=name)
        outcome = [
            saved,
            hides if name in BUILT_IN else None,
            await self._uploads.older_namesake(caller.server, filename),
            msg("Play it: {command}", command=f"/adventure start world:{name}"),
        ]
        return join("\n\n", [join(" ", outcome), verdict.report])

    async def remove(self, caller: Caller, name: str) -> Message:
        removed = await self._uploads.remove(caller, name)
        outcome = [
            msg("Removed {name}.", name=removed),
            msg("The built-in {name} takes its place.", name=removed) if removed in BUILT_IN else None,
            msg("Players' saves are kept, and come back if it is uploaded again."),
        ]
        return join(" ", outcome)


def _world_name(filename: str) -> str:
    """Name a world after its file, less both halves of an ending such as `.ink.json`."""
    return name_after(re.sub(r"(?<=.)\.ink(?=\.js(?:on)?$)", "", filename, flags=re.IGNORECASE))
