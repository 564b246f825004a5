"""The word lists that a server can race with."""

from dataclasses import dataclass

from engines.common.messages import Message, join, msg
from engines.race.words import BUNDLED_LISTS, bundled_list, read_word_list
from services.common.caller import Caller
from services.common.uploads import Listing, Uploads, name_after
from services.workers import UPLOADING, Workers
from storage.db.database import Database
from storage.records.admin.settings import SETTINGS
from storage.records.admin.uploads import UploadKind

DEFAULT_WORDS = "english"


@dataclass(frozen=True, slots=True)
class Vocabulary:
    """The words that a race draws from."""

    name: str
    words: tuple[str, ...]
    edition: str = ""
    """Tells one upload from another of the same name. Empty for a bundled list."""


class WordLists:
    """The bundled lists, and each server's own."""

    def __init__(self, database: Database, workers: Workers) -> None:
        self._workers = workers
        self._database = database
        self._uploads = Uploads(database, UploadKind.WORDS)

    async def listed(self, guild_id: int | None) -> list[Listing]:
        bundled = [Listing(name, len(bundled_list(name)), uploaded=False) for name in BUNDLED_LISTS]
        return await self._uploads.listed(guild_id, bundled)

    async def load(self, guild_id: int | None, name: str) -> Vocabulary:
        tidied = name if name in BUNDLED_LISTS else await self._uploads.resolve(guild_id, name)
        if stored := await self._uploads.fetch(guild_id, tidied):
            edition, data = stored
            return Vocabulary(tidied, tuple(data.decode().split("\n")), edition)
        if tidied in BUNDLED_LISTS:
            return Vocabulary(tidied, bundled_list(tidied))
        raise self._uploads.unknown(name, await self.listed(guild_id))

    async def upload(
        self,
        caller: Caller,
        filename: str,
        data: bytes,
        column: str | None = None,
        encoding: str | None = None,
    ) -> Message:
        """Keep the file's words, and report on it."""
        name = name_after(filename)
        found = await self._workers.run(
            caller.server, UPLOADING, read_word_list, data, filename, column, encoding
        )
        replaced = await self._uploads.store(caller, name, len(found.words), "\n".join(found.words).encode())
        outcome = [
            msg("Replaced {name}.", name=name) if replaced else msg("Saved {name}.", name=name),
            msg("On this server it hides the built-in {name}.", name=name) if name in BUNDLED_LISTS else None,
            await self._uploads.older_namesake(caller.server, filename),
            msg("Race with it: {command}", command=f"/race start words:{name}"),
        ]
        return join("\n\n", [found.report(), join(" ", outcome)])

    async def remove(self, caller: Caller, name: str) -> Message:
        """Remove a list, and say what races use in its place."""
        removed = await self._uploads.remove(caller, name)
        successor = None
        if removed in BUNDLED_LISTS:
            successor = msg("The built-in {name} takes its place.", name=removed)
        elif removed == await self._default_of(caller.server):
            successor = msg("It was this server's default, so races use {name}.", name=DEFAULT_WORDS)
        return join(" ", [msg("Removed {name}.", name=removed), successor])

    async def _default_of(self, guild_id: int) -> str | None:
        async with self._database.reading() as connection:
            chosen = (await SETTINGS.load(connection, [guild_id])).get(guild_id)
        return chosen.race_words if chosen else None
