"""The decks that servers and players have uploaded, and the files behind their previews."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import delete, select
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.db.id_lists import is_listed
from storage.db.pruning import Outdated
from storage.db.transaction import Transaction
from storage.db.upsert import Upsert
from storage.schema.study import deck_sources, decks

_SAVE_DECK, _SAVE_SOURCE = Upsert(decks), Upsert(deck_sources)
_LISTED = (
    select(*decks.c["name", "guild_id", "player_id", "edition", "size"])
    .where(is_listed(decks.c.owner_id))
    .order_by(decks.c.name)
)


class DeckHome(NamedTuple):
    """Where an uploaded deck is kept: under a name, by a server or else by a player."""

    name: str
    guild_id: int | None
    player_id: int | None = None

    @property
    def key(self) -> dict[str, object]:
        return {"owner_id": self.guild_id or self.player_id, "name": self.name}


class SavedDeck(NamedTuple):
    home: DeckHome
    edition: str
    size: int


async def listed(connection: AsyncConnection, owners: Collection[int]) -> list[SavedDeck]:
    rows = await connection.execute(_LISTED, {"ids": list(owners)})
    return [SavedDeck(DeckHome(*home), edition, size) for *home, edition, size in rows]


async def cards_of(connection: AsyncConnection, home: DeckHome, edition: str) -> str | None:
    cards: str | None = await connection.scalar(select(decks.c.cards).filter_by(**home.key, edition=edition))
    return cards


def save(transaction: Transaction, deck: SavedDeck, cards: str) -> None:
    row = {"edition": deck.edition, "size": deck.size, "cards": cards}
    transaction.write(_SAVE_DECK, deck.home._asdict() | deck.home.key | row)


async def remove(transaction: Transaction, home: DeckHome) -> bool:
    return (await transaction.connection.execute(delete(decks).filter_by(**home.key))).rowcount > 0


def save_source(transaction: Transaction, home: DeckHome, source_id: int, sheets: str, now: int) -> None:
    row = {"id": source_id, "uploaded_at": now, "sheets": sheets}
    transaction.write(_SAVE_SOURCE, home._asdict() | home.key | row)


async def home_of_source(connection: AsyncConnection, source_id: int) -> DeckHome | None:
    query = select(*deck_sources.c["name", "guild_id", "player_id"]).filter_by(id=source_id)
    row = (await connection.execute(query)).first()
    return DeckHome(*row) if row else None


async def sheets_of(connection: AsyncConnection, source_id: int) -> str | None:
    sheets: str | None = await connection.scalar(select(deck_sources.c.sheets).filter_by(id=source_id))
    return sheets


async def remove_source(transaction: Transaction, home: DeckHome) -> None:
    await transaction.connection.execute(delete(deck_sources).filter_by(**home.key))


def sources_before(time: float) -> Outdated:
    return Outdated(deck_sources, deck_sources.c.uploaded_at < int(time))
