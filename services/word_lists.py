"""The word lists that a server can race with."""

import asyncio
from dataclasses import dataclass

from engines.race.words import BUNDLED_LISTS, bundled_list, read_word_list
from services.caller import Caller
from services.uploads import Listing, Uploads, name_after, tidy_name
from storage.database import Database
from storage.uploads import Kind

DEFAULT_WORDS = "english"


@dataclass(frozen=True, slots=True)
class Vocabulary:
    name: str
    words: tuple[str, ...]
    edition: str = ""
    """Tells one upload from another of the same name. Empty for a bundled list."""


class WordLists:
    def __init__(self, database: Database) -> None:
        self._uploads = Uploads(database, Kind.WORDS, "word list")

    async def listed(self, guild_id: int | None) -> list[Listing]:
        bundled = [Listing(name, len(bundled_list(name)), uploaded=False) for name in BUNDLED_LISTS]
        return await self._uploads.listed(guild_id, bundled)

    async def load(self, guild_id: int | None, name: str) -> Vocabulary:
        tidied = tidy_name(name)
        if stored := await self._uploads.fetch(guild_id, tidied):
            edition, data = stored
            return Vocabulary(tidied, tuple(data.decode().split("\n")), edition)
        if tidied in BUNDLED_LISTS:
            return Vocabulary(tidied, bundled_list(tidied))
        raise self._uploads.unknown(name, await self.listed(guild_id))

    async def upload(self, caller: Caller, filename: str, data: bytes) -> str:
        """Keep the file's words, and report on it."""
        name = name_after(filename)
        found = await asyncio.to_thread(read_word_list, data, filename)
        replaced = await self._uploads.store(caller, name, len(found.words), "\n".join(found.words).encode())
        verb = "Replaced" if replaced else "Saved"
        return f"{found.report()}\n\n{verb} {name}. Race with it: /race start words:{name}"

    async def remove(self, caller: Caller, name: str) -> str:
        return f"Removed {await self._uploads.remove(caller, name)}."
