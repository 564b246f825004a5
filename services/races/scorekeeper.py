"""Saving one race's results."""

import asyncio
import logging
import time
from collections.abc import Collection, Mapping
from dataclasses import replace

from engines.wording import msg
from services import daily
from services.achievements import Earned, award, race_feats
from services.caller import new_game_id
from services.races.display import Ending, Placing, Result
from services.races.live import LiveRace
from services.rankings.boards import DAILY_RACE, Board, race_board
from services.rankings.entries import introduce, rank
from storage import players, races
from storage.achievements import EARNED
from storage.dailies import DAILIES
from storage.database import Database
from storage.errors import Unavailable
from storage.races import RaceResult, SavedRace
from storage.rankings import Standing
from storage.transaction import Slot, Transaction

log = logging.getLogger(__name__)

_SAVE_TRIES = 3


class _Erased(Exception):
    """Raised inside a save, so that the writer does not bring these players back by locking them."""

    def __init__(self, player_ids: Collection[int]) -> None:
        self.player_ids = player_ids


class Scorekeeper:
    """Saves one race. Races that end together share a transaction and its queries."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._race_id = new_game_id()
        self._enrolments: dict[int, asyncio.Task[int | None]] = {}
        self._judged: dict[int, Placing] = {}

    def enrol(self, player_id: int) -> None:
        """Note which row is the player's, so that one erased during the race is not brought back."""
        if player_id not in self._enrolments:
            self._enrolments[player_id] = asyncio.create_task(self._row_of(player_id))

    async def save(self, live: LiveRace, ending: Ending) -> Result:
        enrolled = {player_id: await task for player_id, task in self._enrolments.items()}
        saved_as = None
        for attempt in range(_SAVE_TRIES):
            try:
                await self._commit(live, ending, enrolled)
            except Unavailable:
                await asyncio.sleep(attempt)
            except Exception:  # the board must still end on the result
                log.exception("A race could not be saved")
                break
            else:
                saved_as = self._race_id
                break
        placings = tuple(
            (saved_as and self._judged.get(player_id))
            or Placing(live.names[player_id], racer, erased=player_id not in enrolled)
            for player_id, racer in live.race.standings()
        )
        return Result(live.race, live.vocabulary.name, ending, placings, saved_as, live.day is not None)

    async def _row_of(self, player_id: int) -> int | None:
        try:
            return await self._database.change(
                lambda transaction: transaction.get(players.CREATED, player_id),
                players=[player_id],
                reads=[(players.CREATED, player_id)],
            )
        except Unavailable:
            return None

    async def _commit(self, live: LiveRace, ending: Ending, enrolled: dict[int, int | None]) -> None:
        """Takes those who were erased out of `enrolled`."""
        while True:
            try:
                return await self._database.change(
                    lambda transaction: self._write(transaction, live, ending, enrolled),
                    players=list(enrolled),
                    reads=self._reads(live, enrolled),
                )
            except _Erased as erased:
                for player_id in erased.player_ids:
                    del enrolled[player_id]

    def _reads(self, live: LiveRace, player_ids: Collection[int]) -> list[Slot]:
        reads: list[Slot] = [(races.RACES, self._race_id)]
        for player_id in player_ids:
            reads += [(players.CREATED, player_id), (EARNED, player_id)]
            reads.append((races.BESTS, (player_id, _board(live).key)))
            if live.day is not None:
                reads.append((DAILIES, player_id))
        return reads

    async def _write(
        self, transaction: Transaction, live: LiveRace, ending: Ending, enrolled: Mapping[int, int | None]
    ) -> None:
        race, starter = live.race, live.starter
        if erased := [
            player_id
            for player_id, row in enrolled.items()
            if row not in (None, await transaction.get(players.CREATED, player_id))
        ]:
            raise _Erased(erased)
        if await transaction.get(
            races.RACES, self._race_id
        ):  # an earlier try was saved, though not confirmed
            return

        board = _board(live)
        results = [_result(live, player_id, board) for player_id in race.racers if player_id in enrolled]
        self._judged = {}
        for result in results:
            player_id = result.player_id
            remarks = _remarks(result, await transaction.get(races.BESTS, (player_id, board.key)) or 0)
            earned = await _rank(transaction, live, board, result) if result.ranked else ()
            self._judged[player_id] = Placing(live.names[player_id], race.racers[player_id], remarks, earned)
        saved = SavedRace(
            self._race_id,
            starter.guild_id,
            starter.id if starter.id in enrolled else None,
            race.rules.difficulty,
            race.rules.seconds,
            live.vocabulary.name,
            ending,
            int(time.time()),
        )
        races.save(transaction, saved, results)


async def _rank(transaction: Transaction, live: LiveRace, board: Board, result: RaceResult) -> Earned:
    player_id, guild_id = result.player_id, live.starter.guild_id
    introduce(transaction, replace(live.starter, id=player_id, name=live.names[player_id]))
    feats = race_feats(live.race, live.race.racers[player_id], live.vocabulary)
    earned = await award(transaction, player_id, feats)
    if live.day is None:
        rank(transaction, guild_id, board, Standing(player_id, result.score, 0))
        return earned
    one_try = Standing(player_id, result.score, 1)
    return earned + await daily.finish_try(transaction, guild_id, one_try, live.day, board)


def _board(live: LiveRace) -> Board:
    if live.day is not None:
        return DAILY_RACE
    return race_board(live.race.rules, len(live.race.racers), live.vocabulary.name, live.vocabulary.edition)


def _result(live: LiveRace, player_id: int, board: Board) -> RaceResult:
    racer = live.race.racers[player_id]
    figures = (racer.score, racer.kills, racer.best_streak, racer.accuracy, racer.wpm(live.race.elapsed))
    return RaceResult(player_id, board.key, *figures, ranked=not racer.is_inhuman)


def _remarks(result: RaceResult, best: int) -> tuple[str, ...]:
    if not result.ranked:
        return (msg("not ranked: faster than people type"),)
    return (msg("personal best"),) if result.score > best else ()
