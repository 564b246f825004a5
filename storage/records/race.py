"""Races and their results."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import func, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.db.id_lists import is_listed
from storage.db.pruning import Outdated
from storage.db.transaction import Lookup, Transaction
from storage.db.upsert import Upsert
from storage.schema.race import race_results, races

RUNNING = "running"
"""The ending of a race that is saved while it runs."""
_SAVE_RACE, _SAVE_RESULT = Upsert(races), Upsert(race_results)


@dataclass(frozen=True, slots=True)
class SavedRace:
    """A row of `races`."""

    id: int
    guild_id: int | None
    starter_id: int | None
    difficulty: str
    seconds: int
    words: str
    ending: str
    finished_at: int
    restarted: bool = False
    forgiving: bool = False
    quiet: bool = False
    day: int | None = None
    channel_id: int | None = None
    message_id: int | None = None
    missed_cards: Sequence[int] | None = None
    """None unless it had clues."""


@dataclass(frozen=True, slots=True)
class RaceResult:
    """One racer's figures."""

    player_id: int
    board: str
    score: int
    kills: int
    best_streak: int
    accuracy: float
    wpm: float
    ranked: bool
    hits: int = 0


class TypingSpeed(NamedTuple):
    """How a player typed in one race."""

    finished_at: int
    wpm: float
    accuracy: float


class RaceRecords(NamedTuple):
    races: int
    best_score: int
    best_streak: int


def save(transaction: Transaction, race: SavedRace, results: Sequence[RaceResult]) -> None:
    transaction.write(_SAVE_RACE, _as_row(race))
    for result in results:
        transaction.write(_SAVE_RESULT, {"race_id": race.id, **_as_row(result)})


def _as_row(record: SavedRace | RaceResult) -> dict[str, object]:
    """Return a record's fields. `asdict` would copy each value, which costs more than the write."""
    return {name: getattr(record, name) for name in record.__slots__}


async def find(connection: AsyncConnection, race_id: int) -> SavedRace | None:
    return (await _find_all(connection, [race_id])).get(race_id)


async def _find_all(connection: AsyncConnection, ids: Collection[int]) -> dict[int, SavedRace]:
    rows = await connection.execute(select(races).where(is_listed(races.c.id)), {"ids": list(ids)})
    return {row.id: SavedRace(*row) for row in rows}


async def running(connection: AsyncConnection) -> list[SavedRace]:
    return [SavedRace(*row) for row in await connection.execute(select(races).filter_by(ending=RUNNING))]


async def results_of(connection: AsyncConnection, race_id: int) -> list[RaceResult]:
    rows = await connection.execute(select(race_results).filter_by(race_id=race_id))
    return [RaceResult(*row[1:]) for row in rows]


async def took_part(connection: AsyncConnection, race_id: int, player_id: int) -> bool:
    query = select(race_results.c.score).filter_by(race_id=race_id, player_id=player_id)
    return await connection.scalar(query) is not None


async def mark_restarted(transaction: Transaction, race_id: int) -> None:
    await transaction.connection.execute(update(races).filter_by(id=race_id).values(restarted=True))


def unjoined_before(time: float) -> Outdated:
    """Match the races with no results: nobody took part, or all who did have erased their data."""
    joined = select(race_results.c.race_id).where(race_results.c.race_id == races.c.id).exists()
    return Outdated(races, (races.c.finished_at < int(time)) & ~joined)


async def _bests(
    connection: AsyncConnection, keys: Collection[tuple[int, str]]
) -> dict[tuple[int, str], tuple[int, float]]:
    """Return the best score and the best WPM of each player and board."""
    whose = (race_results.c.player_id, race_results.c.board)
    query = (
        select(*whose, func.max(race_results.c.score), func.max(race_results.c.wpm))
        .join_from(race_results, races)
        .where(is_listed(race_results.c.player_id), race_results.c.ranked, races.c.ending != RUNNING)
        .where(race_results.c.board.in_({board for _, board in keys}))
        .group_by(*whose)
    )
    rows = await connection.execute(query, {"ids": [player_id for player_id, _ in keys]})
    return {(player_id, board): (score, wpm) for player_id, board, score, wpm in rows}


RACES, BESTS = Lookup(_find_all), Lookup(_bests)


async def records(connection: AsyncConnection, player_id: int) -> RaceRecords | None:
    query = select(func.count(), func.max(race_results.c.score), func.max(race_results.c.best_streak))
    found = RaceRecords(*(await connection.execute(query.filter_by(player_id=player_id, ranked=True))).one())
    return found if found.races else None


async def speeds(
    connection: AsyncConnection, player_id: int, *, min_kills: int, limit: int
) -> list[TypingSpeed]:
    """Return the latest ranked races, oldest first. One with clues measures recall, and is left out."""
    query = (
        select(races.c.finished_at, race_results.c.wpm, race_results.c.accuracy)
        .join_from(race_results, races)
        .where(
            race_results.c.player_id == player_id, race_results.c.ranked, race_results.c.kills >= min_kills
        )
        .where(races.c.missed_cards.is_(None))
        .order_by(races.c.finished_at.desc())
        .limit(limit)
    )
    return [TypingSpeed(*row) for row in await connection.execute(query)][::-1]


async def latest_list(connection: AsyncConnection, player_id: int, among: Collection[str]) -> str | None:
    """Return the name of the last of these word lists that the player raced with."""
    query = (
        select(races.c.words)
        .join_from(race_results, races)
        .where(race_results.c.player_id == player_id, races.c.words.in_(among))
    )
    name: str | None = await connection.scalar(query.order_by(races.c.finished_at.desc()).limit(1))
    return name
