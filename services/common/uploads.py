"""What word lists and worlds have in common: a server brings them as files, and names them after the file."""

import hashlib
import re
from collections.abc import Awaitable, Callable, Collection, Sequence
from dataclasses import dataclass
from itertools import takewhile
from pathlib import PurePath

from engines.common.errors import Refusal
from engines.common.messages import Message, join, msg, plural
from engines.common.unicode import is_mark, normalise
from services.common.caller import Caller
from storage.db.database import Database
from storage.db.transaction import Transaction
from storage.records.admin import uploads
from storage.records.admin.uploads import Upload, UploadKind

MAX_UPLOADS = 25
MAX_NAME = 48

_MAX_FILENAME = 255
_MAX_TITLE = 100
_FIRST_MAX_NAME = 32
_GAP = re.compile(r"[^\w-]+")
_JOINERS = re.compile("[\u200c\u200d]")
_UNKNOWN = {
    UploadKind.WORDS: msg('There is no word list called "{name}" here. Choose from: {names}.'),
    UploadKind.WORLD: msg('There is no world called "{name}" here. Choose from: {names}.'),
}
_NOT_UPLOADED = {
    UploadKind.WORDS: msg('This server has not uploaded a word list called "{name}".'),
    UploadKind.WORLD: msg('This server has not uploaded a world called "{name}".'),
}


@dataclass(frozen=True, slots=True)
class Listing:
    """A word list or world that a server can choose."""

    name: str
    size: int
    """Words or rooms."""
    uploaded: bool
    title: str | None = None
    """A world's own, if it is known."""


def edition_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]


def tidy_name(text: str) -> str:
    """Lower-case words joined by hyphens. A name that has to be cut ends in a digest, to stay distinct."""
    letters = normalise("NFC", _JOINERS.sub("", text[:_MAX_FILENAME]).lower().replace("i\u0307", "i"))
    name = _GAP.sub(_close_gap, letters).strip("-_")
    if len(name) <= MAX_NAME:
        return name
    return f"{name[: MAX_NAME - 7].rstrip('-_')}-{edition_of(name.encode())[:6]}"


def _close_gap(gap: re.Match[str]) -> str:
    """Replace a gap with a hyphen, keeping the vowel signs that `re` takes for no part of a word."""
    follows_letter = gap.string[gap.start() - 1 : gap.start()].isalpha()
    marks = "".join(takewhile(is_mark, gap[0])) if follows_letter else ""
    return marks if marks == gap[0] else f"{marks}-"


def _first_style_name(text: str) -> str:
    """Return the name that version 1.0 stored: without vowel signs, and cut at 32 characters."""
    return _GAP.sub("-", normalise("NFC", text[:_MAX_FILENAME]).lower()).strip("-_")[:_FIRST_MAX_NAME]


def _meant(typed: str, stored: Collection[str]) -> str:
    tidied = tidy_name(typed)
    # A name that was cut at a space ends in a hyphen, which nobody thinks to type.
    spellings = (typed, tidied, _first_style_name(typed), f"{tidied}-", f"{tidied}_")
    return next((name for name in spellings if name in stored), tidied)


def name_after(filename: str) -> str:
    name = tidy_name(PurePath(filename).stem)
    if not name:
        raise Refusal(msg("An upload is named after its file, so the file's name needs a letter or a digit."))
    return name


class Uploads:
    """One kind of upload. A server's own stands in for a bundled one of the same name."""

    def __init__(self, database: Database, kind: UploadKind) -> None:
        self._database = database
        self._kind = kind

    async def resolve(self, guild_id: int | None, typed: str) -> str:
        """Return the name of the upload that `typed` means or, if it means none, its tidy form."""
        return _meant(typed, await self._names(guild_id))

    async def older_namesake(self, guild_id: int, filename: str) -> Message | None:
        """Return a note for the uploader, if version 1.0 would have replaced an upload that is still here."""
        older = _first_style_name(PurePath(filename).stem)
        if older == name_after(filename) or older not in await self._names(guild_id):
            return None
        return msg("{name} is kept too. If it is an older copy of this file, remove it.", name=older)

    async def _names(self, guild_id: int | None) -> set[str]:
        return {listing.name for listing in await self.listed(guild_id, ())}

    async def listed(self, guild_id: int | None, bundled: Sequence[Listing]) -> list[Listing]:
        by_name = {listing.name: listing for listing in bundled}
        if guild_id is not None:
            async with self._database.reading() as connection:
                for upload in await uploads.listed(connection, guild_id, self._kind):
                    by_name[upload.name] = Listing(
                        upload.name, upload.size, uploaded=True, title=upload.title
                    )
        return list(by_name.values())

    async def fetch(self, guild_id: int | None, name: str) -> tuple[str, bytes] | None:
        if not guild_id:
            return None
        async with self._database.reading() as connection:
            return await uploads.fetch(connection, guild_id, self._kind, name)

    def unknown(self, name: str, choices: Sequence[Listing]) -> Refusal:
        names = ", ".join(listing.name for listing in choices)
        return Refusal(_UNKNOWN[self._kind].format(name=name[:MAX_NAME], names=names))

    async def store(
        self,
        caller: Caller,
        name: str,
        size: int,
        data: bytes,
        title: str | None = None,
        *,
        along: Callable[[Transaction], Awaitable[None]] | None = None,
    ) -> bool:
        """Save an upload, with any work that goes `along` with it, and say whether it replaced one."""
        guild_id, upload = caller.server, Upload(name, edition_of(data), size, title and title[:_MAX_TITLE])

        async def work(transaction: Transaction) -> bool:
            names = await uploads.names(transaction.connection, guild_id, self._kind)
            if len(names - {name}) >= MAX_UPLOADS:
                raise self._full()
            if along:
                await along(transaction)
            uploads.save(transaction, guild_id, self._kind, upload, data)
            return name in names

        return await self._database.change(work, event_id=caller.event_id, alone=True)

    async def remove(
        self, caller: Caller, name: str, along: Callable[[Transaction, str], Awaitable[None]] | None = None
    ) -> str:
        """Remove an upload, and give the name that it was stored under."""
        guild_id = caller.server

        async def work(transaction: Transaction) -> str:
            meant = _meant(name, await uploads.names(transaction.connection, guild_id, self._kind))
            if not await uploads.remove(transaction, guild_id, self._kind, meant):
                raise Refusal(_NOT_UPLOADED[self._kind].format(name=name[:MAX_NAME]))
            if along:
                await along(transaction, meant)
            return meant

        return await self._database.change(work, event_id=caller.event_id, alone=True)

    def _full(self) -> Refusal:
        if self._kind is UploadKind.WORDS:
            limit = plural(
                "A server can keep {count} word list.", "A server can keep {count} word lists.", MAX_UPLOADS
            )
        else:
            limit = plural(
                "A server can keep {count} world.", "A server can keep {count} worlds.", MAX_UPLOADS
            )
        return Refusal(join(" ", [limit, msg("Remove one first.")]))
