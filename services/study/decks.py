"""The decks that a player can choose: the server's, their own, and the starters."""

import asyncio
from collections.abc import Sequence
from enum import Enum
from functools import cache
from typing import NamedTuple

from cachetools import LRUCache
from sqlalchemy.ext.asyncio import AsyncConnection

from engines.common.errors import Refusal
from engines.common.messages import msg
from engines.study.deck import MAX_CARDS, Deck, to_json
from engines.study.starters import STARTER_DECKS, starter_deck
from services.common.uploads import MAX_NAME, edition_of, tidy_name
from storage.db.database import Database
from storage.records.study import decks
from storage.records.study.decks import DeckHome
from storage.records.study.progress import LearnerKey

OWN_PREFIX = "my/"
"""Before the name of a player's own deck. No upload's name has a slash."""
CHANGED = msg("That deck has just changed. Your progress is saved, and /study start goes on from it.")
_CACHED_CARDS = 4 * MAX_CARDS


class DeckKind(Enum):
    """Whose a deck is. The value says so to a player."""

    SERVER = msg("this server's")
    OWN = msg("yours alone")
    STARTER = msg("starter deck, model-written")


class DeckListing(NamedTuple):
    """A deck that can be chosen."""

    name: str
    size: int
    edition: str
    home: DeckHome | None = None

    @property
    def kind(self) -> DeckKind:
        if self.home is None:
            return DeckKind.STARTER
        return DeckKind.SERVER if self.home.guild_id else DeckKind.OWN

    def learner(self, player_id: int) -> LearnerKey:
        return LearnerKey(player_id, (self.home and self.home.guild_id) or 0, self.name)


class Decks:
    """Finds decks. A server's stands in for a starter of the same name."""

    def __init__(self, database: Database) -> None:
        self._database = database
        # An edition never changes, so no other process can outdate these.
        self._parsed: LRUCache[str, Deck] = LRUCache(_CACHED_CARDS, getsizeof=len)

    async def listed(self, guild_id: int | None, player_id: int | None = None) -> list[DeckListing]:
        """Return a server's decks, then the player's own, and then the starters."""
        async with self._database.reading() as connection:
            return await read_listings(connection, guild_id, player_id)

    async def find(self, guild_id: int | None, player_id: int | None, typed: str) -> DeckListing:
        return _choose(await self.listed(guild_id, player_id), typed)

    async def load(self, listing: DeckListing) -> Deck:
        if listing.home is None:
            return starter_deck(listing.name)
        if (deck := self._parsed.get(listing.edition)) is None:
            async with self._database.reading() as connection:
                cards = await decks.cards_of(connection, listing.home, listing.edition)
            if cards is None:
                raise Refusal(CHANGED)
            deck = self._parsed[listing.edition] = await asyncio.to_thread(Deck.from_json, cards)
        return deck


async def read_listings(
    connection: AsyncConnection, guild_id: int | None, player_id: int | None
) -> list[DeckListing]:
    saved = await decks.listed(connection, [owner for owner in (guild_id, player_id) if owner])
    by_name: dict[str, DeckListing] = {}
    for home, edition, size in sorted(saved, key=lambda deck: deck.home.guild_id is None):
        name = home.name if home.guild_id else OWN_PREFIX + home.name
        by_name[name] = DeckListing(name, size, edition, home)
    return [*by_name.values(), *(_starter(name) for name in STARTER_DECKS if name not in by_name)]


def _choose(listed: Sequence[DeckListing], typed: str) -> DeckListing:
    """Return the deck that a typed name means."""
    by_name, tidied = {listing.name: listing for listing in listed}, tidy_name(typed.removeprefix(OWN_PREFIX))
    for name in (*(() if typed.startswith(OWN_PREFIX) else (tidied,)), OWN_PREFIX + tidied):
        if name in by_name:
            return by_name[name]
    unknown = msg(
        '"{name}" is no deck here. A deck is a list that was uploaded with meanings. Choose from: {names}.'
    )
    raise Refusal(unknown.format(name=typed[:MAX_NAME], names=", ".join(by_name)))


@cache
def _starter(name: str) -> DeckListing:
    deck = starter_deck(name)
    return DeckListing(name, len(deck), edition_of(to_json(deck.cards).encode()))
