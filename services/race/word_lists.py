"""The word lists that a server can race with."""

import asyncio
from dataclasses import dataclass
from functools import partial

from engines.common.errors import Refusal
from engines.common.messages import Message, join, msg
from engines.race.words import BUNDLED_LISTS, bundled_list
from engines.study.clues import raceable
from engines.study.deck import Deck
from services.common.caller import Caller
from services.common.uploads import Listing, Uploads
from services.study.decks import Decks
from services.study.uploads import remove_deck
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
    deck: Deck | None = None
    """For a race with clues, in place of the words."""


class WordLists:
    """The bundled lists, and each server's own."""

    def __init__(self, database: Database, decks: Decks) -> None:
        self.decks = decks
        self._database = database
        self._uploads = Uploads(database, UploadKind.WORDS)

    async def listed(self, guild_id: int | None) -> list[Listing]:
        bundled = [Listing(name, len(bundled_list(name)), uploaded=False) for name in BUNDLED_LISTS]
        return await self._uploads.listed(guild_id, bundled)

    async def load(self, guild_id: int | None, name: str) -> Vocabulary:
        tidied = name if name in BUNDLED_LISTS else await self._uploads.resolve(guild_id, name)
        if stored := await self._uploads.fetch(guild_id, tidied):
            edition, data = stored
            if not data:
                no_words = msg("{name} has no single words that the board can show. Race it with clues:True.")
                raise Refusal(no_words.format(name=tidied))
            return Vocabulary(tidied, tuple(data.decode().split("\n")), edition)
        if tidied in BUNDLED_LISTS:
            return Vocabulary(tidied, bundled_list(tidied))
        raise self._uploads.unknown(name, await self.listed(guild_id))

    async def load_clues(self, guild_id: int | None, name: str) -> Vocabulary:
        """Return a server's deck or a starter. A player's own is never shown to a channel."""
        listing = await self.decks.find(guild_id, None, name)
        deck = await self.decks.load(listing)
        if not await asyncio.to_thread(raceable, deck.cards):
            unfit = msg(
                "{name} has no card for a race: its answers are too long, or its meanings read right to left."
            )
            raise Refusal(unfit.format(name=listing.name))
        return Vocabulary(listing.name, (), listing.edition if listing.home else "", deck)

    async def remove(self, caller: Caller, name: str) -> Message:
        """Remove a list, and say what races use in its place."""
        removed = await self._uploads.remove(caller, name, partial(remove_deck, caller.server))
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
