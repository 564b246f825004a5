"""Saving races while they run, and finishing those that a killed process left behind."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial

from engines.race import view
from engines.race.waves import Difficulty
from services.races.display import Ending, Remote
from services.races.live import LiveRace
from services.races.scorekeeper import Scorekeeper, enter, points_of
from storage import races, rankings
from storage.database import Database
from storage.errors import Unavailable
from storage.races import RaceResult, SavedRace
from storage.transaction import Transaction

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

    def standings(self) -> list[tuple[str | None, str]]:
        """Each racer's name, if it is known, and what they are ranked by."""
        points = {result.player_id: points_of(self.race, result.score, result.wpm) for result in self.results}
        return [
            (self.names.get(racer), view.worded_points(points[racer], Difficulty(self.race.difficulty)))
            for racer in sorted(points, key=points.__getitem__, reverse=True)
        ]


class Drafts:
    """Every few seconds, saves together all the races whose scores or boards have changed."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._kept: dict[int, tuple[LiveRace, Scorekeeper]] = {}
        self._saving: asyncio.Task[None] | None = None
        self._saved_at = time.monotonic()

    @contextmanager
    def keeping(self, live: LiveRace, scorekeeper: Scorekeeper) -> Iterator[None]:
        """Only a board that outlives this process needs a draft."""
        if isinstance(live.display, Remote):
            self._kept[live.id] = (live, scorekeeper)
        try:
            yield
        finally:
            self._kept.pop(live.id, None)

    def tick(self) -> None:
        now = time.monotonic()
        if now - self._saved_at >= DRAFT_SECONDS and (self._saving is None or self._saving.done()):
            self._saved_at = now
            self._saving = asyncio.create_task(self._save_changed(), name="race drafts")

    async def enrol_now(self, player_id: int) -> None:
        for live, keeper in list(self._kept.values()):
            if player_id == live.starter.id or player_id in live.race.racers:
                await asyncio.gather(*keeper.enrol_everyone(live))

    async def recover(self, serves: Callable[[int | None], bool]) -> AsyncIterator[Interrupted]:
        async with self._database.reading() as connection:
            drafts = await races.running(connection)
        for race in drafts:
            if serves(race.guild_id) and race.id not in self._kept:
                found = await self._read(race)
                racers = [result.player_id for result in found.results]
                if await self._database.change(partial(_finish, race_id=race.id), players=racers):
                    yield found

    async def interrupted(self, race_id: int) -> Interrupted | None:
        async with self._database.reading() as connection:
            race = await races.find(connection, race_id)
        return await self._read(race) if race and race.ending == Ending.INTERRUPTED else None

    async def _read(self, race: SavedRace) -> Interrupted:
        async with self._database.reading() as connection:
            results = await races.results_of(connection, race.id)
            racers = [result.player_id for result in results]
            names = await rankings.nicknames_of(connection, race.guild_id, racers) if race.guild_id else {}
        return Interrupted(race, results, names)

    async def _save_changed(self) -> None:
        due = [(live, keeper) for live, keeper in self._kept.values() if keeper.draft_is_due(live)]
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


async def _finish(transaction: Transaction, race_id: int) -> bool:
    """Say whether the race was still open."""
    race = await races.find(transaction.connection, race_id)
    if race is None or race.ending != races.RUNNING:
        return False
    for result in await races.results_of(transaction.connection, race_id):
        if result.ranked:
            await enter(transaction, race, result)
    races.save(transaction, replace(race, ending=Ending.INTERRUPTED, channel_id=None, message_id=None), ())
    return True
