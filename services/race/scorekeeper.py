"""Saving one race's results."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import replace

from engines.common.errors import Refusal
from engines.common.messages import NOTHING, Message, msg
from engines.race.state import MEASURED_SECONDS
from engines.race.typing_notes import NO_NOTES
from services import daily
from services.common.caller import Caller
from services.leaderboard.boards import DAILY_RACE, Leaderboard, race_board
from services.leaderboard.entries import fetch_tallies, introduce
from services.race.display import Ending, Place, Placing, Result
from services.race.live import LiveRace
from services.race.standings import enter, place_of_the_day, points_of
from services.raid import Raids
from storage.db.database import Database
from storage.db.errors import Unavailable
from storage.db.transaction import RecordKey, Transaction
from storage.records import race as races
from storage.records.admin.settings import SETTINGS
from storage.records.daily.streaks import STREAKS
from storage.records.daily.tries import DAILIES, DailyKey
from storage.records.players import accounts
from storage.records.players.achievements import EARNED
from storage.records.race import RaceResult, SavedRace
from storage.records.typing_notes import TYPING_NOTES

log = logging.getLogger(__name__)

SAVE_PATIENCE_SECONDS = 600
_RETRY_SECONDS = 2
_TRY_KEPT = msg("It had not begun, so you still have today's try.")


class _Erased(Exception):
    """Raised inside a save, so that the writer does not bring these players back by locking them."""

    def __init__(self, player_ids: Collection[int]) -> None:
        self.player_ids = player_ids


class Scorekeeper:
    """Saves one race. Races that end together share a transaction and its queries."""

    def __init__(
        self,
        database: Database,
        closing: asyncio.Event,
        raids: Raids,
        next_beat: Callable[[], Awaitable[None]],
    ) -> None:
        """Keep one race's score. Once `closing` is set, a save that fails is not tried again."""
        self._database = database
        self._raids = raids
        self._closing = closing
        self._next_beat = next_beat
        self._enrolments: dict[int, asyncio.Task[int | None]] = {}
        self._judged: dict[int, Placing] = {}
        self._late_note = NOTHING
        self._drafting: object = None
        self._drafted: object = None

    def enrol(self, player_id: int) -> None:
        """Note which row is the player's, so that one erased during the race is not brought back."""
        tried = self._enrolments.get(player_id)
        if tried is None or (tried.done() and tried.result() is None):  # None if the database was down
            self._enrolments[player_id] = asyncio.create_task(self._row_of(player_id))

    async def claim_try(self, starter: Caller, day: int) -> None:
        """Spend the starter's daily try, unless they have erased their data since they were enrolled."""
        row = await self._enrolments[starter.id]

        async def work(transaction: Transaction) -> None:
            if row not in (None, await transaction.get(accounts.CREATED, starter.id)):
                raise Refusal(msg("Your data was erased, so this race did not begin."))
            await daily.claim_try(transaction, starter, day, DAILY_RACE)

        await self._database.change(work, players=[starter.id], event_id=starter.event_id)

    def enrol_everyone(self, live: LiveRace) -> Collection[asyncio.Task[int | None]]:
        for player_id in _people(live):
            self.enrol(player_id)
        return self._enrolments.values()

    async def save(self, live: LiveRace, ending: Ending) -> Result:
        """Save the result, waiting out a database that is locked or down."""
        enrolled: dict[int, int | None] = dict.fromkeys(_people(live))
        enrolled |= {player_id: await task for player_id, task in list(self._enrolments.items())}
        deadline = time.monotonic() + SAVE_PATIENCE_SECONDS
        while True:
            try:
                await self._commit(live, ending, enrolled)
            except Unavailable:
                if self._closing.is_set() or time.monotonic() > deadline:
                    break
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._closing.wait(), _RETRY_SECONDS)
            except Exception:  # the board must still end on the result
                log.exception("A race could not be saved")
                break
            else:
                result = await self._strike(live, self._result(live, ending, live.id, enrolled))
                return replace(result, place_today=await self._place_today(live))
        return replace(self.unsaved(live, ending), is_saving=False)

    def unsaved(self, live: LiveRace, ending: Ending) -> Result:
        """Return the result to show while `save` is waiting."""
        return replace(self._result(live, ending, None, _people(live)), is_saving=True)

    def draft_is_due(self, live: LiveRace) -> bool:
        progress = self._progress(live)
        return not live.ending and (self._drafted != progress or None in progress[0].values())

    def draft_reads(self, live: LiveRace) -> list[RecordKey]:
        return [(races.RACES, live.id), *((accounts.CREATED, player_id) for player_id in _people(live))]

    async def write_draft(self, transaction: Transaction, live: LiveRace) -> None:
        """Save the race as it stands, for the next process to finish if this one is killed."""
        progress, present = self._progress(live), set()
        for player_id, row in progress[0].items():
            if row and row == await transaction.get(accounts.CREATED, player_id):
                present.add(player_id)
        if await _is_finished(transaction, live) or live.ending:
            return
        results = [_figures(live, player_id) for player_id in live.race.racers if player_id in present]
        for result in results:
            _introduce(transaction, live, result.player_id)
        race = _row(live, races.RUNNING, present)
        draft = replace(race, channel_id=live.starter.channel_id, message_id=live.message_id)
        races.save(transaction, draft, results)
        self._drafting = progress

    def draft_was_saved(self) -> None:
        self._drafted = self._drafting

    def _progress(self, live: LiveRace) -> tuple[dict[int, int | None], int, int | None]:
        rows = {player_id: task.result() for player_id, task in self._enrolments.items() if task.done()}
        return rows, live.shots, live.message_id

    def _result(self, live: LiveRace, ending: Ending, saved_as: int | None, kept: Collection[int]) -> Result:
        judged = self._judged if saved_as else {}
        placings = tuple(
            replace(
                judged.get(player_id) or Placing(live.names[player_id], racer),
                place=place,
                erased=player_id not in kept,
            )
            for place, player_id, racer in live.race.places()
        )
        return Result(
            live.race,
            live.vocabulary.name,
            ending,
            placings,
            saved_as,
            is_daily=live.day is not None,
            is_closed=live.is_closed,
            board=_board(live),
            note=_note(live) or self._late_note,
            without_hits=tuple(name for who, name in live.entrants.items() if who not in live.race.racers),
        )

    async def _strike(self, live: LiveRace, result: Result) -> Result:
        """Make each ranked racer's strike at the server's boss, and add to the result who made one."""
        hits = {
            _racer(live, player_id): live.race.racers[player_id].hits
            for player_id in self._judged
            if not _why_unranked(live, player_id)
        }
        day = await self._raids.raiding_day(live.starter.guild_id, live.began_at, live.day) if hits else None
        if day is None:
            return result
        blows = await self._raids.strike_by_race(live.id, hits, day)
        struck = {blow.raider_id for blow in blows}
        missing = tuple((racer.name, hits[racer]) for racer in hits if racer.id not in struck)
        return replace(result, blows=tuple(blows), without_strike=missing)

    async def _place_today(self, live: LiveRace) -> Place | None:
        if live.day is not None and live.starter.guild_id is not None:
            with suppress(Unavailable):
                async with self._database.reading() as connection:
                    return await place_of_the_day(
                        connection, live.starter.guild_id, live.day, live.starter.id
                    )
        return None

    async def _row_of(self, player_id: int) -> int | None:
        await self._next_beat()
        try:
            return await self._database.change(
                lambda transaction: transaction.get(accounts.CREATED, player_id),
                players=[player_id],
                reads=[(accounts.CREATED, player_id)],
            )
        except Unavailable:
            return None

    async def _commit(self, live: LiveRace, ending: Ending, enrolled: dict[int, int | None]) -> None:
        """Commit the result, and take those who were erased out of `enrolled`."""
        while True:
            try:
                return await self._database.change(
                    lambda transaction: self._write(transaction, live, ending, enrolled),
                    players=list(enrolled),
                    reads=self._reads(live),
                )
            except _Erased as erased:
                for player_id in erased.player_ids:
                    del enrolled[player_id]

    def _reads(self, live: LiveRace) -> list[RecordKey]:
        reads, board = self.draft_reads(live), _board(live)
        for player_id in live.race.racers:
            reads += [(EARNED, player_id), (races.BESTS, (player_id, board.key)), (TYPING_NOTES, player_id)]
            if live.day is not None:
                reads += [(DAILIES, DailyKey(player_id, live.day)), (STREAKS, player_id)]
        return [*reads, (SETTINGS, live.starter.guild_id or 0)]

    async def _write(
        self, transaction: Transaction, live: LiveRace, ending: Ending, enrolled: Mapping[int, int | None]
    ) -> None:
        if erased := [
            player_id
            for player_id, row in enrolled.items()
            if row not in (None, await transaction.get(accounts.CREATED, player_id))
        ]:
            raise _Erased(erased)
        if await _is_finished(transaction, live):  # an earlier try was saved, though not confirmed
            return
        race = _row(live, ending, enrolled)
        results = [
            _figures(live, player_id) for _, player_id, _ in live.race.places() if player_id in enrolled
        ]
        if live.starter.guild_id:
            await fetch_tallies(transaction, live.starter.guild_id, live.race.racers)
        self._late_note = await daily.late_note_in(transaction, live.starter, live.day)
        self._judged = {result.player_id: await _judge(transaction, live, race, result) for result in results}
        for result in results:
            await _note_slips(transaction, live, result.player_id)
        races.save(transaction, race, results)


async def _judge(transaction: Transaction, live: LiveRace, race: SavedRace, result: RaceResult) -> Placing:
    player_id = result.player_id
    name, racer = live.names[player_id], live.race.racers[player_id]
    if reason := _why_unranked(live, player_id):
        return Placing(name, racer, (reason,))
    _introduce(transaction, live, player_id)
    earned = await enter(transaction, race, result)
    best = await transaction.get(races.BESTS, (player_id, result.board)) or (0, 0)
    if live.race.points(racer) <= points_of(race, *best):
        return Placing(name, racer, (), earned)
    remark = msg("personal best on {board}", board=Leaderboard(result.board).title)
    return Placing(name, racer, (remark,), earned, is_best=True)


async def _note_slips(transaction: Transaction, live: LiveRace, player_id: int) -> None:
    """Add to the racer's typing notes. A miss in a race with clues is one of memory, not of typing."""
    if not live.race.rules.has_clues:
        racer, before = (
            live.race.racers[player_id],
            await transaction.get(TYPING_NOTES, player_id) or NO_NOTES,
        )
        notes = before.after(
            racer.attempts, (ship.word for ship in live.race.landed if ship.lands > racer.joined)
        )
        if notes != before:
            transaction.put(TYPING_NOTES, player_id, notes)


def _note(live: LiveRace) -> Message:
    if live.refusal:
        return live.refusal.message
    return _TRY_KEPT if live.awaits_admission else NOTHING


def _people(live: LiveRace) -> set[int]:
    return {live.starter.id, *live.race.racers}


async def _is_finished(transaction: Transaction, live: LiveRace) -> bool:
    saved = await transaction.get(races.RACES, live.id)
    return saved is not None and saved.ending != races.RUNNING


def _introduce(transaction: Transaction, live: LiveRace, player_id: int) -> None:
    introduce(transaction, _racer(live, player_id))


def _racer(live: LiveRace, player_id: int) -> Caller:
    return replace(live.starter, id=player_id, name=live.names[player_id])


def _row(live: LiveRace, ending: str, present: Collection[int]) -> SavedRace:
    rules, starter = live.race.rules, live.starter
    return SavedRace(
        live.id,
        starter.guild_id,
        starter.id if starter.id in present else None,
        rules.difficulty,
        rules.seconds,
        live.vocabulary.name,
        ending,
        int(time.time()),
        forgiving=rules.forgiving,
        quiet=live.quiet,
        day=live.day,
        missed_cards=[clue.card for clue in live.race.missed_clues] if rules.has_clues else None,
    )


def _board(live: LiveRace) -> Leaderboard:
    if live.day is not None:
        return DAILY_RACE
    return race_board(live.race.rules, len(live.race.racers), live.vocabulary.name, live.vocabulary.edition)


def _figures(live: LiveRace, player_id: int) -> RaceResult:
    racer = live.race.racers[player_id]
    figures = (racer.score, racer.kills, racer.best_streak, racer.accuracy, live.race.wpm(racer))
    return RaceResult(
        player_id, _board(live).key, *figures, ranked=not _why_unranked(live, player_id), hits=racer.hits
    )


def _why_unranked(live: LiveRace, player_id: int) -> Message | None:
    if live.race.rules.is_practice:
        return msg("practice is not ranked")
    if live.race.racers[player_id].is_inhuman:
        return msg("not ranked: faster than people type")
    if live.race.racers[player_id].is_copier:
        return msg("not ranked: only repeated words that others had sent")
    if live.race.rules.is_fitted and live.race.elapsed < MEASURED_SECONDS:
        return msg("not ranked: too short to measure a speed")
    return None
