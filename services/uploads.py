"""What word lists and worlds have in common: a server brings them as files, and names them after the file."""

import hashlib
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import PurePath

from engines.errors import Refusal
from services.caller import Caller
from storage import uploads
from storage.database import Database
from storage.transaction import Transaction
from storage.uploads import Kind, Upload

MAX_UPLOADS = 25
MAX_NAME = 32


@dataclass(frozen=True, slots=True)
class Listing:
    name: str
    size: int
    """Words or rooms."""
    uploaded: bool


def edition_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]


def tidy_name(text: str) -> str:
    return re.sub(r"[^\w-]+", "-", unicodedata.normalize("NFC", text).lower()).strip("-_")[:MAX_NAME]


def name_after(filename: str) -> str:
    name = tidy_name(PurePath(filename).stem)
    if not name:
        raise Refusal("An upload is named after its file, so the file's name needs a letter or a digit.")
    return name


class Uploads:
    """One kind of upload. A server's own stands in for a bundled one of the same name."""

    def __init__(self, database: Database, kind: Kind, noun: str) -> None:
        self._database = database
        self._kind = kind
        self._noun = noun

    async def listed(self, guild_id: int | None, bundled: Sequence[Listing]) -> list[Listing]:
        by_name = {listing.name: listing for listing in bundled}
        if guild_id is not None:
            async with self._database.reading() as connection:
                for upload in await uploads.listed(connection, guild_id, self._kind):
                    by_name[upload.name] = Listing(upload.name, upload.size, uploaded=True)
        return list(by_name.values())

    async def fetch(self, guild_id: int | None, name: str) -> tuple[str, bytes] | None:
        if not guild_id:
            return None
        async with self._database.reading() as connection:
            return await uploads.fetch(connection, guild_id, self._kind, name)

    def unknown(self, name: str, choices: Sequence[Listing]) -> Refusal:
        names = ", ".join(listing.name for listing in choices)
        return Refusal(f'There is no {self._noun} called "{name[:MAX_NAME]}" here. Choose from: {names}.')

    async def store(self, caller: Caller, name: str, size: int, data: bytes) -> bool:
        """Save an upload, and say whether it replaced one."""
        guild_id = caller.server

        async def work(transaction: Transaction) -> bool:
            names = {
                upload.name for upload in await uploads.listed(transaction.connection, guild_id, self._kind)
            }
            if len(names - {name}) >= MAX_UPLOADS:
                raise Refusal(f"A server can keep {MAX_UPLOADS} {self._noun}s. Remove one first.")
            uploads.save(transaction, guild_id, self._kind, Upload(name, edition_of(data), size), data)
            return name in names

        return await self._database.change(work, event_id=caller.event_id, alone=True)

    async def remove(self, caller: Caller, name: str) -> str:
        guild_id, tidied = caller.server, tidy_name(name)

        async def work(transaction: Transaction) -> str:
            if not await uploads.remove(transaction, guild_id, self._kind, tidied):
                raise Refusal(f'This server has not uploaded a {self._noun} called "{name[:MAX_NAME]}".')
            return tidied

        return await self._database.change(work, event_id=caller.event_id, alone=True)
