"""How a server's members are doing with one of its decks."""

import csv
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from io import StringIO

from engines.common.errors import Refusal
from engines.common.messages import Message, Wording, compose, msg
from engines.study.deck import Deck
from services.common import days
from services.common.caller import Caller
from services.common.zones import today_for
from services.study.decks import DeckKind, DeckListing, Decks
from storage.db.database import Database
from storage.records import leaderboard
from storage.records.study import progress
from storage.records.study.progress import CardFigures, LearnerFigures

# A spreadsheet may split at a semicolon or a tab, whatever the quotes say, so a cell can begin after one.
_FORMULA_START = re.compile(r"(?:^|(?<=[,;\t\r\n]))(?=[\s\"]*[=+\-@＝＋－＠])")
_LEARNER_HEADINGS = (msg("Name"), msg("Days"), msg("Last studied"), msg("Seen"), msg("Learnt"))
_CARD_HEADINGS = (msg("Answer"), msg("Meaning"), msg("Learners"))
_COUNT_HEADINGS = (msg("Answers"), msg("Misses"))


@dataclass(frozen=True, slots=True)
class ClassReport:
    """Everyone who has studied a deck, and every card that they have met."""

    listing: DeckListing
    deck: Deck
    learners: Sequence[LearnerFigures]
    """Whoever has learnt most comes first."""
    names: Mapping[int, str]
    cards: Sequence[CardFigures]
    """The most missed comes first."""
    today: int

    def learners_csv(self) -> Message:
        rows = [
            (self.names.get(player_id, "?"), days_studied, days.date_of(last).isoformat(), *counts)
            for player_id, days_studied, last, *counts in self.learners
        ]
        return _csv((*_LEARNER_HEADINGS, *_COUNT_HEADINGS), rows)

    def cards_csv(self) -> Message:
        rows = [(*self.deck.card(card), *counts) for card, *counts in self.cards]
        return _csv((*_CARD_HEADINGS, *_COUNT_HEADINGS), rows)


class Reports:
    def __init__(self, database: Database, decks: Decks) -> None:
        self._database = database
        self._decks = decks

    async def of_class(self, caller: Caller, name: str) -> ClassReport:
        """Report on one of the server's own decks. The caller must be one of its admins."""
        listing = await self._decks.find(caller.server, None, name)
        if listing.kind is not DeckKind.SERVER:
            raise Refusal(
                msg("Progress on a starter deck is private. A report is for a deck from /words upload.")
            )
        deck = await self._decks.load(listing)
        async with self._database.browsing() as connection:
            learners, cards = await progress.class_figures(
                connection, caller.server, listing.name, deck.places
            )
            names = await leaderboard.nicknames_of(
                connection, caller.server, [row.player_id for row in learners]
            )
            today = await today_for(connection, caller)
        learners.sort(key=lambda row: (-row.learnt, -row.seen, names.get(row.player_id, "")))
        cards.sort(key=lambda row: (-row.misses, row.answers, deck.places[row.card]))
        return ClassReport(listing, deck, learners, names, cards, today)


def _csv(headings: Sequence[Wording], rows: Iterable[Sequence[object]]) -> Message:
    """Return a table that Excel opens as UTF-8, by its byte-order mark."""
    body = _lines(rows)
    return compose(lambda *names: f"\ufeff{_lines([names])}{body}", *headings)


def _lines(rows: Iterable[Sequence[object]]) -> str:
    text = StringIO()
    csv.writer(text).writerows([_FORMULA_START.sub("'", str(cell)) for cell in row] for row in rows)
    return text.getvalue()
