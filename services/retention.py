"""How long things are kept. docs/hosts/privacy.md promises these times."""

import time

from engines.raid.rules import RAIDS_REMEMBERED
from services.common import days
from services.duel.ratings import WINS_FADE_DAYS
from storage.db import receipts
from storage.db.database import Database
from storage.db.pruning import prune
from storage.records import leaderboard, night, race, typing_notes
from storage.records import raid as raids
from storage.records.adventure import replies, stranded_saves
from storage.records.daily import erased_tries, tries
from storage.records.duel import duels
from storage.records.leaderboard import Span
from storage.records.season import seasons, tallies
from storage.records.study import decks, lessons, progress

CLOSED_PERIOD_DAYS = 28
UNJOINED_RACE_DAYS = 7
"""Until then, the result's button can run the race again."""
LONG_REPLY_DAYS = NIGHT_DAYS = LESSON_DAYS = 7
PREVIEW_DAYS = 1
"""Until then, an upload's preview can read other columns of its file."""
TYPING_NOTE_DAYS = 90
UNOPENED_DECK_DAYS = 365
STRANDED_SAVE_DAYS = 90
"""Until then, uploading its world again brings a save back."""


async def delete_outdated(database: Database) -> None:
    await database.change(lambda transaction: receipts.prune(transaction.connection), alone=True)
    await stranded_saves.mark(database, time.time())
    today = days.open_days()[0]  # in the zone that is furthest behind
    oldest_day = today - CLOSED_PERIOD_DAYS
    for outdated in (
        erased_tries.before(today),
        tries.before(oldest_day),
        tallies.before(oldest_day),
        seasons.tables_before(Span.MONTH.period(oldest_day)),
        leaderboard.closed_before(oldest_day),
        raids.attendance_before(oldest_day),
        raids.strikes_before(Span.WEEK.period(oldest_day)),
        raids.raids_before(Span.WEEK.period(today) - RAIDS_REMEMBERED),
        race.unjoined_before(time.time() - UNJOINED_RACE_DAYS * days.DAY_SECONDS),
        duels.wins_before(time.time() - WINS_FADE_DAYS * days.DAY_SECONDS),
        night.ended_before(time.time() - NIGHT_DAYS * days.DAY_SECONDS),
        replies.shown_before(time.time() - LONG_REPLY_DAYS * days.DAY_SECONDS),
        decks.sources_before(time.time() - PREVIEW_DAYS * days.DAY_SECONDS),
        lessons.begun_before(time.time() - LESSON_DAYS * days.DAY_SECONDS),
        progress.unopened_since(time.time() - UNOPENED_DECK_DAYS * days.DAY_SECONDS),
        typing_notes.noted_before(time.time() - TYPING_NOTE_DAYS * days.DAY_SECONDS),
        stranded_saves.stranded_before(time.time() - STRANDED_SAVE_DAYS * days.DAY_SECONDS),
    ):
        await prune(database, outdated)
