"""Cuts a reply into pages for its reader, and remembers which page that reader has before them."""

from contextlib import suppress

from cachetools import LRUCache

from cogs.adventure.cards import ReplyPage, reply_pages
from engines.adventure.taps.tree import Menu
from engines.common.errors import Refusal
from engines.common.messages import Catalogue
from services.adventure import AdventureView, reply_key
from services.arcade import Arcade
from services.common.caller import Caller, Ticket

_REMEMBERED = 2000


class Reading:
    def __init__(self, arcade: Arcade) -> None:
        self._replies = arcade.adventures.replies
        self._texts: LRUCache[int, tuple[Ticket, str]] = LRUCache(_REMEMBERED)

    async def first_page(
        self, who: Caller, view: AdventureView, catalogue: Catalogue, menu: Menu | None = None
    ) -> ReplyPage:
        """Cut the reply into pages, and keep them if there are several."""
        pages = reply_pages(view, catalogue)
        if len(pages) > 1:
            under = menu or view.outline.talk
            with suppress(Refusal):  # the move is saved, so its reply must go out
                await self._replies.keep(who, view, pages, under.path if under else ())
        return ReplyPage(pages, reply_key(pages))

    def note(self, reader_id: int, ticket: Ticket, page: ReplyPage) -> None:
        """Note what a player, or a party's channel, has been shown."""
        self._texts[reader_id] = ticket, page.text

    def text_before(self, who: Caller, view: AdventureView, catalogue: Catalogue) -> str:
        """Return what was being read at this turn or, if that is not known, the start of the room's text."""
        for reader_id in (who.id, view.ticket.owner):
            ticket, text = self._texts.get(reader_id, (None, ""))
            if ticket == view.ticket:
                return text
        return reply_pages(view, catalogue)[0]
