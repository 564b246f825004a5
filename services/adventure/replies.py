"""Keeps the pages of long replies, so that they can be turned after a restart."""

from collections.abc import Sequence
from zlib import crc32

from services.adventure.view import AdventureView
from services.common.caller import Caller, Ticket
from storage.db.database import Database
from storage.db.transaction import Transaction
from storage.records.adventure.replies import REPLIES, Replies, Reply

KEPT_REPLIES = 10


def reply_key(pages: Sequence[str]) -> int:
    """Tell apart one owner's replies, by a number that fits in a button's id."""
    return crc32("".join(pages).encode(errors="ignore"))


class LongReplies:
    """The latest replies that took more than one page, for each player and each party."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def keep(
        self, caller: Caller, view: AdventureView, pages: Sequence[str], menu: Sequence[str]
    ) -> None:
        """Store a reply's pages, without any word that they quote from the player."""
        owner, party = view.saved.owner_id, view.saved.party
        reply = Reply(reply_key(pages), [_unquoted(page, view.quoted) for page in pages], menu)

        async def work(transaction: Transaction) -> None:
            kept = await transaction.get(REPLIES, owner)
            others = [other for other in kept.latest if other.key != reply.key] if kept else []
            latest = [*others, reply][-KEPT_REPLIES:]
            transaction.put(REPLIES, owner, Replies(latest, party.guild_id if party else None))

        await self._database.change(work, players=[caller.id], reads=[(REPLIES, owner)])

    async def find(self, caller: Caller, ticket: Ticket, key: int) -> Reply | None:
        """Return a kept reply, even if its game has moved on."""
        ticket.check_owner(caller.id, caller.channel_id)
        async with self._database.reading() as connection:
            kept = (await REPLIES.load(connection, [ticket.owner])).get(ticket.owner)
        return next((reply for reply in kept.latest if reply.key == key), None) if kept else None


def _unquoted(page: str, quoted: Sequence[str]) -> str:
    for word in quoted:
        page = page.replace(word, "…")
    return page
