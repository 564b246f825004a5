"""Keeping an uploaded word list or deck, and reading it again as its preview's controls say."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial

from engines.common.errors import Refusal
from engines.common.messages import Message, join, msg, plural
from engines.race.words import BUNDLED_LISTS
from engines.study.deck import to_json
from engines.study.files import Layout, WordList, read_again, read_upload
from services.common import days
from services.common.caller import Caller, new_game_id
from services.common.uploads import MAX_NAME, Uploads, edition_of, name_after, tidy_name
from services.study.decks import OWN_PREFIX, Decks
from services.workers import UPLOADING, Workers
from storage.db.database import Database
from storage.db.transaction import Transaction
from storage.records.admin.uploads import UploadKind
from storage.records.study import decks, progress
from storage.records.study.decks import DeckHome, SavedDeck
from storage.records.study.progress import LearnerKey

MAX_OWN_DECKS = 5

_OUTDATED = msg("That preview is over a day old, or its list has been replaced. Upload the file again.")
_NO_MEANINGS = msg("A deck needs a meaning beside each word, as in the line: el perro,dog")
_NOT_OWN = msg('You have no deck of your own called "{name}".')
_FULL = msg("You can keep {limit} decks of your own. Remove one with /study remove.", limit=MAX_OWN_DECKS)


@dataclass(frozen=True, slots=True)
class UploadPreview:
    """A file as it was read and saved."""

    name: str
    is_own: bool
    source_id: int
    word_list: WordList
    outcome: Message


class DeckUploads:
    """A server's upload is a word list and, if it has meanings, a deck. A player's own is only a deck."""

    def __init__(self, database: Database, workers: Workers, decks: Decks) -> None:
        self._database = database
        self._workers = workers
        self._decks = decks
        self._lists = Uploads(database, UploadKind.WORDS)

    async def upload(
        self,
        caller: Caller,
        filename: str,
        data: bytes,
        column: str | None = None,
        encoding: str | None = None,
        *,
        own: bool = False,
    ) -> UploadPreview:
        name, source_id = name_after(filename), new_game_id()
        home = DeckHome(name, None, caller.id) if own else DeckHome(name, caller.server)
        found, sheets = await self._workers.run(
            caller.origin, UPLOADING, read_upload, data, filename, column, encoding, own
        )

        async def keep_source(transaction: Transaction) -> None:
            decks.save_source(transaction, home, source_id, sheets, days.now())

        outcome = await self._save(caller, home, found, keep_source)
        older = None if own else await self._lists.older_namesake(caller.server, filename)
        return UploadPreview(_listed_name(home), own, source_id, found, join(" ", [outcome, older]))

    async def is_own(self, caller: Caller, source_id: int) -> bool:
        """Return whether a preview is of the caller's own deck, which needs no permission to change."""
        return (await self._home_of(caller, source_id)).guild_id is None

    async def rearrange(self, caller: Caller, source_id: int, choice: Layout | int) -> UploadPreview:
        """Save an upload again in another layout or, given a sheet's number, from that sheet."""
        home = await self._home_of(caller, source_id)
        with self._workers.place(caller.origin, UPLOADING):  # so that few files are in memory at once
            async with self._database.reading() as connection:
                sheets = await decks.sheets_of(connection, source_id)
        if sheets is None:
            raise Refusal(_OUTDATED)
        found = await self._workers.run(caller.origin, UPLOADING, read_again, sheets, choice)

        async def check_source(transaction: Transaction) -> None:
            if await decks.home_of_source(transaction.connection, source_id) is None:
                raise Refusal(_OUTDATED)

        await self._save(caller, home, found, check_source)
        name = _listed_name(home)
        return UploadPreview(name, home.guild_id is None, source_id, found, msg("Saved {name}.", name=name))

    async def find_own(self, caller: Caller, typed: str) -> str:
        """Return the name of the caller's own deck that `typed` means."""
        home = _own_home(caller, typed)
        if all(listing.home != home for listing in await self._decks.listed(None, caller.id)):
            raise Refusal(_NOT_OWN.format(name=typed[:MAX_NAME]))
        return _listed_name(home)

    async def remove_own(self, caller: Caller, name: str) -> None:
        """Remove one of the caller's decks, with their progress on it."""
        home = _own_home(caller, name)

        async def work(transaction: Transaction) -> None:
            if not await decks.remove(transaction, home):
                raise Refusal(_NOT_OWN.format(name=name[:MAX_NAME]))
            await decks.remove_source(transaction, home)
            await progress.forget(transaction, LearnerKey(caller.id, 0, _listed_name(home)))

        await self._database.change(work, players=[caller.id], event_id=caller.event_id, alone=True)

    async def _home_of(self, caller: Caller, source_id: int) -> DeckHome:
        async with self._database.reading() as connection:
            home = await decks.home_of_source(connection, source_id)
        if home is None or (home.guild_id, home.player_id) not in (
            (caller.guild_id, None),
            (None, caller.id),
        ):
            raise Refusal(_OUTDATED)
        return home

    async def _save(
        self, caller: Caller, home: DeckHome, found: WordList, first: Callable[[Transaction], Awaitable[None]]
    ) -> Message:
        """Save what was read, in one transaction with `first`, and say what it has replaced."""
        if home.guild_id is None and not found.cards:
            raise Refusal(join("\n", [_NO_MEANINGS, found.remarks()]))
        cards, unchanged = await asyncio.to_thread(to_json, found.cards), await self._unchanged(home, found)

        async def save_deck(transaction: Transaction) -> None:
            await first(transaction)
            if found.cards:
                decks.save(transaction, SavedDeck(home, edition_of(cards.encode()), len(found.cards)), cards)
            else:
                await decks.remove(transaction, home)

        if home.guild_id is None:
            work = partial(_save_own, caller.id, home.name, save_deck)
            replaced = await self._database.change(
                work, players=[caller.id], event_id=caller.event_id, alone=True
            )
        else:
            words = "\n".join(found.words).encode()
            replaced = await self._lists.store(caller, home.name, len(found.words), words, along=save_deck)
        return _outcome(home, unchanged, replaced=replaced)

    async def _unchanged(self, home: DeckHome, found: WordList) -> int:
        """Count the cards that the deck being replaced has too."""
        for listing in await self._decks.listed(home.guild_id, home.player_id):
            if listing.home == home:
                places = (await self._decks.load(listing)).places
                return await asyncio.to_thread(sum, (card.id in places for card in found.cards))
        return 0


async def remove_deck(guild_id: int, transaction: Transaction, name: str) -> None:
    """Remove the deck of a server's word list. The class's progress waits for it to be uploaded again."""
    await decks.remove(transaction, DeckHome(name, guild_id))
    await decks.remove_source(transaction, DeckHome(name, guild_id))


async def _save_own(
    player_id: int, name: str, save: Callable[[Transaction], Awaitable[None]], transaction: Transaction
) -> bool:
    names = {deck.home.name for deck in await decks.listed(transaction.connection, [player_id])}
    if len(names - {name}) >= MAX_OWN_DECKS:
        raise Refusal(_FULL)
    await save(transaction)
    return name in names


def _own_home(caller: Caller, typed: str) -> DeckHome:
    return DeckHome(tidy_name(typed.removeprefix(OWN_PREFIX)), None, caller.id)


def _listed_name(home: DeckHome) -> str:
    return home.name if home.guild_id else OWN_PREFIX + home.name


def _outcome(home: DeckHome, unchanged: int, *, replaced: bool) -> Message:
    name = _listed_name(home)
    kept = plural(
        "{count:,} card is unchanged, and keeps its progress.",
        "{count:,} cards are unchanged, and keep their progress.",
        unchanged,
    )
    return join(
        " ",
        [
            msg("Replaced {name}.", name=name) if replaced else msg("Saved {name}.", name=name),
            kept if unchanged else None,
            msg("On this server it hides the built-in {name}.", name=name) if name in BUNDLED_LISTS else None,
        ],
    )
