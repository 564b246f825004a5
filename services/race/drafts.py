"""Saving races while they run, and finishing those that a killed process left behind."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import partial

from engines.common.messages import Wording
from engines.race import view
from engines.race.waves import Difficulty
from services.common.achievements import Earned
from services.common.caller import Caller
from services.race.display import Ending, Remote
from services.race.live import LiveRace
from services.race.scorekeeper import Scorekeeper
from services.race.standings import enter, ranked
from services.raid import Blow, Raids
from storage.db.database import Database
from storage.db.errors import Unavailable
from storage.db.transaction import Transaction
from storage.records import leaderboard
from storage.records import race as races
from storage.records.race import RaceResult, SavedRace

log = logging.getLogger(__name__)

DRAFT_SECONDS = 4.0
_RACES_A_CHANGE = 50
"""Few enough that other players' moves never wait long behind them."""


@dataclass(frozen=True, slots=True)
class Interrupted:
    """A race as it stood a few seconds before its process was killed."""

    race: SavedRace
    results: Sequence[RaceResult]
    names: Mapping[int, str]
    earned: Mapping[int, Earned] = field(default_factory=dict)
    blows: Sequence[Blow] = ()

    def standings(self) -> list[tuple[Wording | None, Wording]]:
        """Return each racer's name, if it is known, and what they are ranked by."""
        return [
            (self.names.get(result.player_id), view.worded_points(points, Difficulty(self.race.difficulty)))
            for points, result in ranked(self.race, self.results)
        ]


class Drafts:
    """Saves the races whose scores have changed every few seconds, and one whose board has moved at once."""

    def __init__(self, database: Database, raids: Raids, next_beat: Callable[[], Awaitable[None]]) -> None:
        self._database = database
        self._raids = raids
        self._next_beat = next_beat
        self._waiting: set[int] = set()
        self._kept: dict[int, tuple[LiveRace, Scorekeeper]] = {}
        self._saving: asyncio.Task[None] | None = None
        self._saved_at = time.monotonic()

    @contextmanager
    def keeping(self, live: LiveRace, scorekeeper: Scorekeeper) -> Iterator[None]:
        """Keep drafts of a race while it runs, if its message outlives this process."""
        if isinstance(live.display, Remote) and not live.race.rules.is_practice:
            self._kept[live.id] = (live, scorekeeper)
            live.display.on_move = partial(self._save_soon, [live.id])
        try:
            yield
        finally:
            self._kept.pop(live.id, None)

    def tick(self) -> None:
        now = time.monotonic()
        if now - self._saved_at >= DRAFT_SECONDS:
            self._saved_at = now
            self._save_soon(self._kept)

    async def recover(self, serves: Callable[[int | None], bool]) -> AsyncIterator[Interrupted]:
        async with self._database.reading() as connection:
            drafts = await races.running(connection)
        for race in drafts:
            if serves(race.guild_id) and race.id not in self._kept:
                found = await self._read(race)
                racers = [result.player_id for result in found.results]
                earned = await self._database.change(partial(_finish, race_id=race.id), players=racers)
                if earned is not None:
                    yield replace(found, earned=earned, blows=await self._strike(found))

    async def interrupted(self, race_id: int) -> Interrupted | None:
        async with self._database.reading() as connection:
            race = await races.find(connection, race_id)
        return await self._read(race) if race and race.ending == Ending.INTERRUPTED else None

    async def _read(self, race: SavedRace) -> Interrupted:
        async with self._database.reading() as connection:
            results = await races.results_of(connection, race.id)
            racers = [result.player_id for result in results]
            names = await leaderboard.nicknames_of(connection, race.guild_id, racers) if race.guild_id else {}
        return Interrupted(race, results, names)

    async def _strike(self, found: Interrupted) -> list[Blow]:
        race = found.race
        racers = (result for result in found.results if result.ranked and result.player_id in found.names)
        hits = {
            Caller(
                each.player_id, found.names[each.player_id], race.channel_id or 0, race.guild_id
            ): each.hits
            for each in racers
        }
        day = await self._raids.raiding_day(race.guild_id, race.finished_at, race.day)
        return [] if day is None else await self._raids.strike_by_race(race.id, hits, day)

    def _save_soon(self, race_ids: Iterable[int]) -> None:
        self._waiting.update(race_ids)
        if self._saving is None or self._saving.done():
            self._saving = asyncio.create_task(self._save_waiting(), name="race drafts")

    async def _save_waiting(self) -> None:
        while self._waiting:
            await self._next_beat()
            waiting, self._waiting = self._waiting, set()
            await self._save_changed(self._kept[race_id] for race_id in waiting & self._kept.keys())

    async def _save_changed(self, kept: Iterable[tuple[LiveRace, Scorekeeper]]) -> None:
        due = [(live, keeper) for live, keeper in kept if keeper.draft_is_due(live)]
        try:
            for first in range(0, len(due), _RACES_A_CHANGE):
                await self._save(due[first : first + _RACES_A_CHANGE])
        except Unavailable:  # they are still due next time
            pass
        except Exception:
            log.exception("The running races could not be saved")

    async def _save(self, due: Sequence[tuple[LiveRace, Scorekeeper]]) -> None:
        async def work(transaction: Transaction) -> None:
            for live, keeper in due:
                await keeper.write_draft(transaction, live)

        await asyncio.gather(*(task for live, keeper in due for task in keeper.enrol_everyone(live)))
        reads = [slot for live, keeper in due for slot in keeper.draft_reads(live)]
        await self._database.change(work, reads=reads)
        for _, keeper in due:
            keeper.draft_was_saved()


async def _finish(transaction: Transaction, race_id: int) -> dict[int, Earned] | None:
    """Close the race and return what each racer earned, or None if it was closed already."""
    race = await races.find(transaction.connection, race_id)
    if race is None or race.ending != races.RUNNING:
        return None
    results = await races.results_of(transaction.connection, race_id)
    earned = {result.player_id: await enter(transaction, race, result) for result in results if result.ranked}
    races.save(transaction, replace(race, ending=Ending.INTERRUPTED, channel_id=None, message_id=None), ())
    return earned
