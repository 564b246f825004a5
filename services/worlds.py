"""The worlds that a server can play, parsed once and shared."""

import asyncio
from dataclasses import dataclass
from functools import cache

from cachetools import LRUCache
from sqlalchemy.ext.asyncio import AsyncConnection

from engines.adventure import BUNDLED_WORLDS, World, bundled_source, bundled_world
from engines.adventure.check import check_file
from engines.adventure.formats import read_world
from engines.errors import Refusal
from services.caller import Caller
from services.uploads import Listing, Uploads, edition_of, name_after, tidy_name
from storage import uploads
from storage.adventures import WorldKey
from storage.database import Database
from storage.uploads import Kind

DEFAULT_WORLD = "mansion"
_CACHED_BYTES = 16 << 20
"""Of world files. Parsed, they take a few times more."""


@dataclass(frozen=True, slots=True)
class Edition:
    """One version of a world."""

    key: WorldKey
    id: str
    world: World
    file_size: int


@cache
def bundled_edition(name: str) -> Edition:
    source = bundled_source(name)
    return Edition(WorldKey(0, name), edition_of(source), bundled_world(name), len(source))


class Worlds:
    def __init__(self, database: Database) -> None:
        self._uploads = Uploads(database, Kind.WORLD, "world")
        self._parsed: LRUCache[WorldKey, Edition] = LRUCache(_CACHED_BYTES, lambda edition: edition.file_size)
        self._local: dict[str, Edition] = {}
        # Checking a world takes seconds of CPU, which the other players' commands have to share.
        self._checking = asyncio.Lock()
        # After a restart or a replacement, all of a world's players ask for it at once.
        self._parsing = asyncio.Lock()

    def add_local(self, filename: str, data: bytes) -> str:
        """Make a file playable in this process alone, and return the name to start it by."""
        name = f"file-{name_after(filename)}"
        world = read_world(data, name_after(filename))
        self._local[name] = Edition(WorldKey(0, name), edition_of(data), world, len(data))
        return name

    async def listed(self, guild_id: int | None) -> list[Listing]:
        editions = [*map(bundled_edition, BUNDLED_WORLDS), *self._local.values()]
        own = [Listing(edition.key.name, len(edition.world.rooms), uploaded=False) for edition in editions]
        return await self._uploads.listed(guild_id, own)

    async def find(self, guild_id: int | None, name: str) -> Edition:
        tidied = name if name in self._local else tidy_name(name)
        edition = await self.load(WorldKey(guild_id or 0, tidied)) or self._built_in(tidied)
        if edition is None:
            raise self._uploads.unknown(name, await self.listed(guild_id))
        return edition

    async def load(self, key: WorldKey) -> Edition | None:
        """The world's present edition, or None if it has been removed."""
        if not key.guild_id:
            return self._built_in(key.name)
        stored = await self._uploads.fetch(key.guild_id, key.name)
        if stored is None:
            return None
        edition_id, data = stored
        if edition := self._cached(key, edition_id):
            return edition
        async with self._parsing:
            if edition := self._cached(key, edition_id):
                return edition
            world = await asyncio.to_thread(read_world, data, key.name)
            edition = self._parsed[key] = Edition(key, edition_id, world, len(data))
            return edition

    async def at_hand(self, connection: AsyncConnection, key: WorldKey) -> Edition | None:
        """Like `load`, but None if it would have to be parsed: quick enough for use in a transaction."""
        if not key.guild_id:
            return self._built_in(key.name)
        edition = self._parsed.get(key)
        if edition and edition.id == await uploads.edition(connection, key.guild_id, Kind.WORLD, key.name):
            return edition
        return None

    async def upload(self, caller: Caller, filename: str, data: bytes) -> str:
        """Keep the world if it is playable, and report on it."""
        name = name_after(filename)
        async with self._checking:
            report = await asyncio.to_thread(check_file, data, name)
        if not report.playable:
            raise Refusal(f"{report.text()}\n\nThe world was not saved.")
        replaced = await self._uploads.store(caller, name, report.rooms, data)
        saved = f"Replaced {name}; saves carry over where they fit" if replaced else f"Saved {name}"
        if name in BUNDLED_WORLDS:
            saved += f". On this server it hides the built-in {name}, whose saves are kept"
        return f"{saved}. Play it: /adventure start world:{name}\n\n{report.text()}"

    async def remove(self, caller: Caller, name: str) -> str:
        removed = await self._uploads.remove(caller, name)
        return f"Removed {removed}. Players' saves are kept, and come back if it is uploaded again."

    def _cached(self, key: WorldKey, edition_id: str) -> Edition | None:
        edition = self._parsed.get(key)
        return edition if edition and edition.id == edition_id else None

    def _built_in(self, name: str) -> Edition | None:
        return bundled_edition(name) if name in BUNDLED_WORLDS else self._local.get(name)
