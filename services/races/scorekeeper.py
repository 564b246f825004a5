"""Saving one race's results."""

import asyncio
import time
from collections.abc import Mapping

from engines.race.scoring import Racer
from services.caller import new_game_id
from services.races.display import Ending, Placing, Result
from services.races.live import LiveRace
from storage import players, races
from storage.database import Database
from storage.errors import Unavailable
from storage.races import RaceResult, SavedRace
from storage.transaction import Transaction

_SAVE_TRIES = 3
Remarks = Mapping[int, tuple[str, ...]]


class Scorekeeper:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._race_id = new_game_id()
        self._enrolments: dict[int, asyncio.Task[int | None]] = {}

    def enrol(self, player_id: int) -> None:
        """Note which row is the player's, so that one erased during the race is not brought back."""
        if player_id not in self._enrolments:
            self._enrolments[player_id] = asyncio.create_task(self._row_of(player_id))

    async def save(self, live: LiveRace, ending: Ending) -> Result:
        enrolled = {player_id: await task for player_id, task in self._enrolments.items()}
        remarks: Remarks | None = None
        for attempt in range(_SAVE_TRIES):
            try:
                remarks = await self._database.change(
                    lambda transaction: self._write(transaction, live, ending, enrolled), alone=True
                )
                break
            except Unavailable:
                await asyncio.sleep(attempt)
        placings = tuple(
            Placing(live.names[player_id], racer, (remarks or {}).get(player_id, ()))
            for player_id, racer in live.race.standings()
        )
        saved_as = None if remarks is None else self._race_id
        return Result(live.race, live.vocabulary.name, ending, placings, saved_as)

    async def _row_of(self, player_id: int) -> int | None:
        async def work(transaction: Transaction) -> int:
            return (await players.created(transaction.connection, [player_id]))[player_id]

        try:
            return await self._database.change(work, players=[player_id])
        except Unavailable:
            return None

    async def _write(
        self, transaction: Transaction, live: LiveRace, ending: Ending, enrolled: Mapping[int, int | None]
    ) -> Remarks:
        connection, race, starter = transaction.connection, live.race, live.starter
        newcomers = await players.lock(connection, enrolled)
        rows = await players.created(connection, enrolled)
        erased = {player_id for player_id, row in enrolled.items() if row not in (None, rows[player_id])}
        await players.erase(connection, erased & newcomers)

        board = _board(live)
        racers = {player_id: racer for player_id, racer in race.racers.items() if player_id not in erased}
        bests = await races.best_scores(connection, board, racers)
        results = [_result(player_id, racer, board, race.elapsed) for player_id, racer in racers.items()]
        saved = SavedRace(
            self._race_id,
            starter.guild_id,
            None if starter.id in erased else starter.id,
            race.rules.difficulty,
            race.rules.seconds,
            live.vocabulary.name,
            ending,
            int(time.time()),
        )
        races.save(transaction, saved, results)
        return {result.player_id: _remarks(result, bests.get(result.player_id, 0)) for result in results}


def _board(live: LiveRace) -> str:
    rules, vocabulary = live.race.rules, live.vocabulary
    field = "solo" if len(live.race.racers) == 1 else "group"
    return f"race/{field}/{rules.difficulty}/{rules.seconds}/{vocabulary.name}/{vocabulary.edition}"


def _result(player_id: int, racer: Racer, board: str, elapsed: float) -> RaceResult:
    figures = (racer.score, racer.kills, racer.best_streak, racer.accuracy, racer.wpm(elapsed))
    return RaceResult(player_id, board, *figures, ranked=not racer.is_inhuman)


def _remarks(result: RaceResult, best: int) -> tuple[str, ...]:
    if not result.ranked:
        return ("not ranked: faster than people type",)
    return ("personal best",) if result.score > best else ()
