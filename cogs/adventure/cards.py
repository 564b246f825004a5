"""The adventure's cards: a reply with its controls, a menu, the journal and the map."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from cogs.adventure import rows
from cogs.adventure.paging import pages_of
from cogs.card import Card, Tone
from cogs.controls import button
from cogs.layout import Image, Part, Prose, Row, Small, Text
from cogs.rewards import trophies
from cogs.text import bold, plain, shorten, small
from engines.adventure.captions import way_name
from engines.adventure.mapping import Picture
from engines.adventure.menus import Menu
from engines.adventure.moves import JournalSection
from engines.adventure.view import exits_line
from engines.wording import Catalogue, join, msg, render
from services.caller import Ticket
from services.stories import Passage

_TONES = {None: Tone.PLAYING, "won": Tone.WON, "lost": Tone.LOST}
_JOURNAL_LINES = 13
_SECTIONS = {
    JournalSection.GOALS: msg("Goals"),
    JournalSection.CLUES: msg("Clues"),
    JournalSection.REMARKS: msg("Heard"),
}


class Page(NamedTuple):
    """One page of a reply."""

    pages: Sequence[str]
    key: int
    wanted: int = 0

    @property
    def number(self) -> int:
        return max(0, min(self.wanted, len(self.pages) - 1))

    @property
    def text(self) -> str:
        return self.pages[self.number]

    def turner(self, ticket: Ticket) -> Row | None:
        return rows.pager("story-page", *ticket, self.key, page=self.number, pages=len(self.pages))


def scene_card(
    passage: Passage, page: Page, *, public: bool, byline: str = "", menu: Menu | None = None
) -> Card:
    """`byline` tells onlookers who did what. With a `menu`, that stands in place of the usual controls."""
    return _card(
        passage,
        _title(menu or passage.outline.talk),
        Text(_emphasised(page.text, passage.outline.room)),
        trophies(passage.earned),
        Small(plain(shorten(byline, 120))) if public else None,
        page.turner(passage.ticket),
        *_rows(passage, menu),
        public=public,
    )


def old_page_card(ticket: Ticket, page: Page) -> Card:
    """Show a page of a reply that the game has left behind, and so with no controls for it."""
    moved_on = Small(msg("The story has moved on since this reply."))
    return Card.of(Text(plain(page.text)), moved_on, page.turner(ticket), private=True)


def menu_card(passage: Passage, menu: Menu, *, public: bool) -> Card:
    nothing = None if menu.likely or menu.listed else Text(msg("There is nothing here to choose."))
    return _card(passage, _title(menu), nothing, *_rows(passage, menu), public=public)


def journal_card(passage: Passage, section: JournalSection, text: str, page: int, *, public: bool) -> Card:
    pages, ticket = pages_of(text, _JOURNAL_LINES), passage.ticket
    page = max(0, min(page, len(pages) - 1))
    tabs = (
        button(label, "story-journal", *ticket, tab, "tab", 0, main=tab is section)
        for tab, label in _SECTIONS.items()
    )
    return _card(
        passage,
        Prose(pages[page] or msg("Nothing is written here yet.")),
        rows.pager("story-journal", *ticket, section, "page", page=page, pages=len(pages)),
        Row(*tabs, rows.back_button(ticket)),
        public=public,
    )


def map_card(passage: Passage, picture: Picture, *, public: bool) -> Card:
    return _card(
        passage,
        Image("map.png", picture.png, picture.caption),
        Small(join(" · ", [msg("Map"), plain(picture.caption)])),
        trophies(passage.earned),
        *_rows(passage, None),
        public=public,
    )


def reply_pages(passage: Passage, catalogue: Catalogue) -> list[str]:
    """Cut the reply into pages in a language, less what the card's head already says."""
    outline = passage.outline
    reply, room, exits = (
        render(text, catalogue) for text in (passage.text, outline.room, exits_line(outline.exits))
    )
    reply = re.sub(rf"\A((?:\(.*\)\n)*){re.escape(room)}\n", r"\1", reply)
    reply = reply.replace(f"\n\n{exits}\n\n", "\n\n").replace(f"\n{exits}\n", "\n").removesuffix(f"\n{exits}")
    return pages_of(f"{reply.strip()}\n\n{passage.intro}".strip())


def _card(passage: Passage, *parts: Part | None, public: bool) -> Card:
    outline = passage.outline
    points = msg("{score}/{max_score} points", score=outline.score, max_score=outline.max_score)
    exits = join(", ", map(way_name, outline.exits))
    ways = msg("Exits: {ways}", ways=exits) if exits else msg("Exits: none")
    head = Text(
        join(" · ", [bold(plain(outline.room)), points if outline.max_score else None]),
        small(plain(shorten(outline.title, 80)) if outline.ending else ways),
    )
    tone = _TONES[outline.ending]
    return Card.of(
        head, notes_of(passage), *parts, tone=tone, private=not public, shared=public and passage.is_party
    )


def _rows(passage: Passage, menu: Menu | None) -> list[Row]:
    outline = passage.outline
    if outline.ending:
        return rows.ending_rows(passage.ticket, passage.board)
    if menu := menu or outline.talk:
        return rows.menu_rows(menu, outline, passage.ticket)
    return rows.playing_rows(outline, passage.ticket)


def _title(menu: Menu | None) -> Text | None:
    return Text(bold(plain(shorten(menu.title, 250)))) if menu and menu.title else None


def notes_of(passage: Passage) -> Text | None:
    """A note is given only once, so every card shows them."""
    return Text(*(join(" ", ["⚠️", plain(note)]) for note in passage.notes)) if passage.notes else None


def _emphasised(page: str, room: str) -> str:
    """The room's name in bold, where it heads a description in the middle of a reply."""
    name = plain(room)
    return "\n".join([f"**{line}**" if line == name else line for line in plain(page).split("\n")])
