"""The adventure's cards: a reply with its controls, a menu, the journal and the map."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from cogs.adventure import rows
from cogs.adventure.paging import LINES_WITH_FEW_BUTTONS, PAGE_LINES, pages_of
from cogs.common.endings import trophies
from cogs.kit.card import Card, Tone
from cogs.kit.controls import button
from cogs.kit.layout import Divider, Image, Part, Prose, Row, Small, Text
from cogs.kit.text import bold, code_block, escaped, name, plain, shorten, small
from engines.adventure.interface import FIXED_WIDTH, JournalSection
from engines.adventure.proposals import MAX_SENTENCE, Proposal
from engines.adventure.taps.tree import Menu
from engines.adventure.views.captions import way_name
from engines.adventure.views.descriptions import exits_line
from engines.adventure.views.mapping import MapPicture
from engines.common.messages import Catalogue, Message, Wording, join, msg, render, verbatim
from services.adventure import AdventureView, Gathering
from services.common.caller import Ticket

_TONES = {None: Tone.PLAYING, "won": Tone.WON, "lost": Tone.LOST}
_JOURNAL_LINES, _MOVE_LENGTH = 24, 34
_SECONDING = msg("Undo, a hint, starting over and stopping need most of you, and at least two.")
_ASIDES = re.compile(r"\A(?:\(.*\)\n)*")
_SECTIONS = {
    JournalSection.GOALS: msg("Goals"),
    JournalSection.CLUES: msg("Clues"),
    JournalSection.REMARKS: msg("Heard"),
}


class ReplyPage(NamedTuple):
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


def adventure_card(
    view: AdventureView, page: ReplyPage, *, public: bool, byline: Wording = "", menu: Menu | None = None
) -> Card:
    """Draw a reply with its controls, or with `menu` in their place. `byline` says who did what."""
    return _card(
        view,
        None if view.is_puzzled else Text(_title(menu or view.outline.talk)),
        Text(_emphasised(page.text, view.outline.room)),
        trophies(view.earned),
        Small(plain(shorten(byline, 120))) if public else None,
        *_controls(view, menu, page),
        public=public,
    )


def old_page_card(ticket: Ticket, page: ReplyPage) -> Card:
    """Show a page of a reply that the game has left behind, and so with no controls for it."""
    moved_on = Small(msg("The story has moved on since this reply."))
    return Card.of(Text(_emphasised(page.text, "")), moved_on, page.turner(ticket), private=True)


def party_card(view: AdventureView, page: ReplyPage, gathering: Gathering) -> Card:
    """Draw a party's one public card: its last moves, the reply to the latest, and any open vote."""
    *earlier, latest = gathering.recent or ("",)
    mover, ballot = name(gathering.mover_name or msg("Someone")), gathering.ballot
    how = (
        msg("Party: every move is put to a vote")
        if gathering.is_voting
        else msg("Party: anyone here may move")
    )
    closing = msg("🗳️ Tap to back one. The vote closes {when}.", when=f"<t:{ballot.closes_at}:R>")
    needs_a_second = any(one.is_guarded for one in ballot.tally)
    votes = (
        join(" ", ["🗳️", plain(one.sentence)])
        for one in ballot.tally
        if rows.is_cut_short(one) and not view.outline.answers
    )
    # The lines share texts, since a card has only 40 components for the votes and the room's controls.
    return _card(
        view,
        Text(
            *(small(join(" ", ["›", plain(shorten(move, _MOVE_LENGTH))])) for move in earlier),
            join(" ", ["›", join(": ", [bold(mover), plain(shorten(latest, 80))])]) if latest else None,
        ),
        Text(_title(view.outline.talk), _emphasised(page.text, view.outline.room)),
        trophies(view.earned),
        Small(*votes, closing if ballot.tally else how, _SECONDING if needs_a_second else None),
        *_controls(view, None, page, ballot.tally),
        public=True,
    )


def menu_card(view: AdventureView, menu: Menu, read: str, *, public: bool) -> Card:
    """Draw a menu under `read`, the text that was being read."""
    nothing = None if menu.likely or menu.listed else Text(msg("There is nothing here to choose."))
    return _card(
        view,
        Text(_emphasised(read, view.outline.room)),
        Text(_title(menu)),
        nothing,
        *_controls(view, menu),
        public=public,
    )


def journal_card(view: AdventureView, section: JournalSection, text: str, page: int, *, public: bool) -> Card:
    pages, ticket = pages_of(text, _JOURNAL_LINES), view.ticket
    page = max(0, min(page, len(pages) - 1))
    tabs = (
        button(label, "story-journal", *ticket, tab, "tab", 0, main=tab is section)
        for tab, label in _SECTIONS.items()
    )
    return _card(
        view,
        Prose(pages[page] or msg("Nothing is written here yet.")),
        rows.pager("story-journal", *ticket, section, "page", page=page, pages=len(pages)),
        Row(*tabs, rows.back_button(ticket)),
        public=public,
    )


def map_card(view: AdventureView, picture: MapPicture, *, public: bool) -> Card:
    return _card(
        view,
        Image("map.png", picture.png, picture.caption),
        Small(join(" · ", [msg("Map"), plain(picture.caption)])),
        trophies(view.earned),
        *_controls(view, None),
        public=public,
    )


def reply_pages(view: AdventureView, catalogue: Catalogue) -> list[str]:
    """Cut the reply into pages in a language, less what the card's head already says."""
    outline = view.outline
    reply, room = render(view.text, catalogue), render(outline.room, catalogue)
    exits = _exits_line(outline.exits, catalogue)
    asides = _ASIDES.findall(reply)[0]
    if not view.intro:
        reply = asides + reply.removeprefix(asides).removeprefix(f"{room}\n")
    reply = reply.replace(f"\n\n{exits}\n\n", "\n\n").replace(f"\n{exits}\n", "\n").removesuffix(f"\n{exits}")
    lines = PAGE_LINES if outline.takes_lines else LINES_WITH_FEW_BUTTONS
    return pages_of(f"{view.intro}\n\n{reply.strip()}".strip(), lines)


@lru_cache(maxsize=1024)
def _exits_line(ways: tuple[str, ...], catalogue: Catalogue) -> str:
    return render(exits_line(ways), catalogue)


def _card(view: AdventureView, *parts: Part | None, public: bool) -> Card:
    outline = view.outline
    title = shorten(outline.title, 80)
    below = _exits(outline.exits) if outline.rooms_seen and not outline.ending else small(plain(title))
    head = Text(_place(outline.room or title, outline.standing), below if outline.room else None)
    tone = _TONES[outline.ending]
    return Card.of(
        head, notes_of(view), *parts, tone=tone, private=not public, shared=public and view.is_party
    )


@lru_cache(maxsize=1024, typed=True)
def _place(room: Wording, standing: Wording) -> Message:
    return join(" · ", [bold(plain(room)), standing])


@lru_cache(maxsize=1024)
def _exits(ways: tuple[str, ...]) -> Message:
    return small(msg("Exits: {ways}", ways=join(", ", map(way_name, ways))) if ways else msg("Exits: none"))


def _controls(
    view: AdventureView,
    menu: Menu | None,
    page: ReplyPage | None = None,
    tally: Mapping[Proposal, int] | None = None,
) -> list[Part | None]:
    """Return all that a card has below its text: a party's votes, the turning of pages, and the rest."""
    outline, ticket, tally = view.outline, view.ticket, tally or {}
    turner = page.turner(ticket) if page else None
    if menu := menu or (None if outline.ending else outline.talk):
        controls = rows.menu_rows(menu, outline, ticket)
    elif outline.ending:
        controls = rows.ending_rows(outline, ticket, view.board)
    elif not outline.answers:
        controls = rows.playing_rows(outline, ticket, rows.ROOM_BESIDE_VOTES if tally else rows.ROOM)
    elif page and page.number < len(page.pages) - 1:
        controls = []  # so that nobody chooses before they have read it all
    else:
        return [turner, *_answers(outline.answers, view, tally)]
    return [rows.vote_row(tally, ticket), turner, *controls]


def _answers(answers: Menu, view: AdventureView, tally: Mapping[Proposal, int]) -> list[Part]:
    """Return a story's choices, each with its votes. Votes for anything else come last."""
    words = {str(answer.label)[:MAX_SENTENCE]: str(answer.label) for answer in answers.likely}
    votes = {words[one.sentence]: count for one, count in tally.items() if one.sentence in words}
    others = {one: count for one, count in tally.items() if one.sentence not in words}
    controls = [
        *rows.answering_rows(answers, view.outline, view.ticket, votes),
        rows.vote_row(others, view.ticket),
    ]
    if not rows.written_out(answers):
        return [*controls]
    numbered = enumerate(answers.likely, 1)
    lines = (join(" ", [f"**{number}**", plain(shorten(one.label, 200))]) for number, one in numbered)
    return [Divider(), Text(*lines), *controls]


def _title(menu: Menu | None) -> Message | None:
    return bold(plain(shorten(menu.title, 250))) if menu and menu.title else None


def notes_of(view: AdventureView) -> Text | None:
    """Return a view's notes. Each is given only once, so every card shows them."""
    return Text(*(join(" ", ["⚠️", plain(note)]) for note in view.notes)) if view.notes else None


def _emphasised(page: str, room: Wording) -> Message:
    """Escape a page. Fixed-width lines go in a block, and the room's name in bold where it heads its text."""
    name, parts = escaped(str(room)), []
    for is_fixed, lines in groupby(page.split("\n"), lambda line: line.startswith(FIXED_WIDTH)):
        text = "\n".join(lines)
        if is_fixed:
            parts.append(code_block(text.replace(FIXED_WIDTH, "")))
        else:
            parts += [f"**{line}**" if line and line == name else line for line in escaped(text).split("\n")]
    return verbatim("\n".join(parts))
