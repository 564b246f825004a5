"""The adventure's cards: a reply with its controls, a menu, the journal, the map, and two questions."""

import re
from collections.abc import Sequence
from zlib import crc32

from cogs.adventure import rows
from cogs.adventure.paging import pages_of
from cogs.card import Card, Tone
from cogs.controls import Control, button, danger_button
from cogs.layout import Image, Part, Prose, Row, Small, Text
from cogs.rewards import trophies
from cogs.text import bold, plain, shorten, small
from engines.adventure.captions import way_name
from engines.adventure.mapping import Picture
from engines.adventure.menus import Menu
from engines.adventure.moves import JournalSection
from engines.wording import join, msg
from services.adventures import Scene
from services.stories import Passage

Shown = Passage | Scene

_TONES = {None: Tone.PLAYING, "won": Tone.WON, "lost": Tone.LOST}
_JOURNAL_LINES = 13
_SECTIONS = {
    JournalSection.GOALS: msg("Goals"),
    JournalSection.CLUES: msg("Clues"),
    JournalSection.REMARKS: msg("Heard"),
}


def scene_card(scene: Shown, byline: str, *, public: bool, page: int = 0, menu: Menu | None = None) -> Card:
    """`byline` tells onlookers who did what. With a `menu`, that stands in place of the usual controls."""
    pages = reply_pages(scene)
    page = max(0, min(page, len(pages) - 1))
    turner = rows.pager("story-page", *scene.ticket, reply_key(scene), page=page, pages=len(pages))
    return _card(
        scene,
        _title(menu or scene.outline.talk),
        Text(_emphasised(pages[page], scene.outline.room)),
        trophies(scene.earned) if page == 0 else None,
        Small(plain(shorten(byline, 120))) if public else None,
        turner,
        *_rows(scene, menu),
        public=public,
    )


def menu_card(scene: Shown, menu: Menu, *, public: bool) -> Card:
    nothing = None if menu.likely or menu.listed else Text(msg("There is nothing here to choose."))
    return _card(scene, _title(menu), nothing, *_rows(scene, menu), public=public)


def journal_card(scene: Shown, section: JournalSection, text: str, page: int, *, public: bool) -> Card:
    pages, ticket = pages_of(text, _JOURNAL_LINES), scene.ticket
    page = max(0, min(page, len(pages) - 1))
    tabs = (
        button(label, "story-journal", *ticket, tab, "tab", 0, main=tab is section)
        for tab, label in _SECTIONS.items()
    )
    return _card(
        scene,
        Prose(pages[page] or msg("Nothing is written here yet.")),
        rows.pager("story-journal", *ticket, section, "page", page=page, pages=len(pages)),
        Row(*tabs, rows.back_button(ticket)),
        public=public,
    )


def map_card(scene: Shown, picture: Picture, *, public: bool) -> Card:
    return _card(
        scene,
        Image("map.png", picture.png, picture.caption),
        Small(join(" · ", [msg("Map"), plain(picture.caption)])),
        trophies(scene.earned),
        *_rows(scene, None),
        public=public,
    )


def restart_question(scene: Shown) -> Card:
    if scene.is_party:
        question = msg("Start {title} over? The party's progress in it will be lost.")
    else:
        question = msg("Start {title} over? Your progress in it will be lost.")
    answers = Row(
        danger_button(msg("Yes, restart"), "adventure-restart", *scene.ticket),
        button(msg("Cancel"), "adventure-keep", *scene.ticket),
    )
    asked = Prose(question.format(title=shorten(scene.outline.title, 80)))
    return Card.of(_notes(scene), asked, answers, private=True)


def joining_question(reason: str, command: str, asked: int) -> Card:
    """`asked` finds the command again, which is too long for a button's id."""
    question = msg("Play “{command}” in the party's game? I ask only once.", command=shorten(command, 80))
    answers = Row(
        button(msg("Join and play it"), "story-join", asked, main=True), button(msg("Cancel"), "cancel")
    )
    return Card.of(Prose(join(" ", [reason, question])), answers, private=True)


def controls(scene: Shown) -> list[Sequence[Control]]:
    return [row.controls for row in _rows(scene, None) if row.controls]


def reply_pages(scene: Shown) -> list[str]:
    """The reply, less what the card's head already says."""
    room, exits = scene.outline.room, f"Exits: {', '.join(scene.outline.exits) or 'none'}"
    reply = re.sub(rf"\A((?:\(.*\)\n)*){re.escape(room)}\n", r"\1", scene.text)
    reply = reply.replace(f"\n\n{exits}\n\n", "\n\n").replace(f"\n{exits}\n", "\n").removesuffix(f"\n{exits}")
    intro = scene.intro if isinstance(scene, Passage) else ""
    return pages_of(f"{reply.strip()}\n\n{intro}".strip())


def reply_key(scene: Shown) -> int:
    """Tells apart the replies of one turn, of which there are several if a command changed nothing."""
    return crc32(scene.text.encode(errors="ignore"))


def _card(scene: Shown, *parts: Part | None, public: bool) -> Card:
    outline = scene.outline
    points = msg("{score}/{max_score} points", score=outline.score, max_score=outline.max_score)
    exits = join(", ", map(way_name, outline.exits))
    ways = msg("Exits: {ways}", ways=exits) if exits else msg("Exits: none")
    head = Text(
        join(" · ", [bold(plain(outline.room)), points if outline.max_score else None]),
        small(plain(shorten(outline.title, 80)) if outline.ending else ways),
    )
    tone = _TONES[outline.ending]
    return Card.of(
        head, _notes(scene), *parts, tone=tone, private=not public, shared=public and scene.is_party
    )


def _rows(scene: Shown, menu: Menu | None) -> list[Row]:
    outline = scene.outline
    if outline.ending:
        return rows.ending_rows(scene.ticket, scene.board if isinstance(scene, Passage) else None)
    if menu := menu or outline.talk:
        return rows.menu_rows(menu, outline, scene.ticket)
    return rows.playing_rows(outline, scene.ticket)


def _title(menu: Menu | None) -> Text | None:
    return Text(bold(plain(shorten(menu.title, 250)))) if menu and menu.title else None


def _notes(scene: Shown) -> Text | None:
    """A note is given only once, so every card shows them."""
    return Text(*(join(" ", ["⚠️", plain(note)]) for note in scene.notes)) if scene.notes else None


def _emphasised(page: str, room: str) -> str:
    """The room's name in bold, where it heads a description in the middle of a reply."""
    name = plain(room)
    return "\n".join([f"**{line}**" if line == name else line for line in plain(page).split("\n")])
