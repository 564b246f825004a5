"""Duels and ratings, to and from rows."""

import time
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import asdict, dataclass
from typing import NamedTuple

from sqlalchemy import ColumnElement, delete, func, select, tuple_, update
from sqlalchemy.ext.asyncio import AsyncConnection

from engines.battle.monster import Element
from engines.duel.rules import FIRST_RATING, SEATS, Duel, DuelStage
from storage.db.pruning import Outdated
from storage.db.transaction import Store, Transaction, Write
from storage.db.upsert import Upsert
from storage.schema.duel import duel_ratings, duel_wins, duellists, duels
from storage.schema.players import players

_SAVE_DUEL, _SAVE_DUELLIST, _SAVE_RATING = Upsert(duels), Upsert(duellists), Upsert(duel_ratings)
_SAVE_WIN = Upsert(duel_wins)


class Pair(NamedTuple):
    """Two players on a server, whoever challenged."""

    guild_id: int
    players: frozenset[int]


class Rated(NamedTuple):
    rating: int
    change: int


@dataclass(frozen=True, slots=True)
class SavedDuel:
    """The latest duel of a pair. A rematch keeps its id and takes the next number."""

    id: int
    number: int
    guild_id: int
    players: tuple[int, ...]
    """By seat, like `ratings`."""
    duel: Duel
    deadline: int
    ratings: tuple[Rated, ...] = ()
    lapsed: bool = False
    """Whether the deadline is known to have passed while the bot was in reach."""
    pinged_at: int | None = None

    @property
    def pair(self) -> Pair:
        return Pair(self.guild_id, frozenset(self.players))


@dataclass(frozen=True, slots=True)
class Rating:
    rating: int = FIRST_RATING
    wins: int = 0
    losses: int = 0
    draws: int = 0


class _Duels(Store[Pair, SavedDuel]):
    async def load(self, connection: AsyncConnection, keys: Collection[Pair]) -> dict[Pair, SavedDuel]:
        found = await _select(
            connection,
            duels.c.guild_id.in_({pair.guild_id for pair in keys})
            & duellists.c.player_id.in_({player for pair in keys for player in pair.players}),
        )
        return {saved.pair: saved for saved in found}

    def writes(self, key: Pair, record: SavedDuel, _: SavedDuel | None) -> Iterator[Write]:
        duel = record.duel
        row = {
            "id": record.id,
            "guild_id": key.guild_id,
            "number": record.number,
            "deadline": record.deadline,
            "saved_at": int(time.time()),
            "lapsed": record.lapsed,
            "pinged_at": record.pinged_at,
        }
        yield _SAVE_DUEL, row | {"stage": duel.stage.value, "winning_seat": duel.winner}
        for seat, player_id in enumerate(record.players):
            rating, change = record.ratings[seat] if record.ratings else (None, None)
            own = {"duel_id": record.id, "player_id": player_id, "rating": rating, "rating_change": change}
            yield _SAVE_DUELLIST, own | {"seat": seat, "choices": " ".join(duel.choices[seat])}


class _Ratings(Store[tuple[int, int], Rating]):
    """Duel ratings, by server and player."""

    async def load(
        self, connection: AsyncConnection, keys: Collection[tuple[int, int]]
    ) -> dict[tuple[int, int], Rating]:
        wanted = tuple_(*duel_ratings.c["guild_id", "player_id"]).in_(list(keys))
        rows = await connection.execute(select(duel_ratings).where(wanted))
        return {(r.guild_id, r.player_id): Rating(r.rating, r.wins, r.losses, r.draws) for r in rows}

    def writes(self, key: tuple[int, int], record: Rating, _: Rating | None) -> Iterator[Write]:
        yield _SAVE_RATING, {"guild_id": key[0], "player_id": key[1], **asdict(record)}


async def find(connection: AsyncConnection, duel_id: int) -> SavedDuel | None:
    return next(iter(await _select(connection, duels.c.id == duel_id)), None)


async def prune(connection: AsyncConnection, saved_before: float) -> None:
    """Delete old duels, and those that lost a player. Ratings stay."""
    seats = select(func.count()).where(duellists.c.duel_id == duels.c.id).scalar_subquery()
    await connection.execute(delete(duels).where((duels.c.saved_at < saved_before) | (seats < len(SEATS))))


class Deadline(NamedTuple):
    duel_id: int
    guild_id: int
    at: int


async def passed_deadlines(connection: AsyncConnection, now: float) -> list[Deadline]:
    """Return the passed deadlines of unfinished duels that are not marked as lapsed."""
    unfinished = duels.c.stage.in_(
        [DuelStage.INVITED.value, DuelStage.FIGHTING.value]
    ) & duels.c.lapsed.is_not(True)
    query = select(*duels.c["id", "guild_id", "deadline"]).where(unfinished, duels.c.deadline <= int(now))
    return [Deadline(*row) for row in await connection.execute(query)]


async def mark_lapsed(connection: AsyncConnection, deadlines: Collection[Deadline]) -> None:
    """Mark deadlines as lapsed. A duel that has had a new deadline since is left alone."""
    unchanged = tuple_(*duels.c["id", "guild_id", "deadline"]).in_(list(deadlines))
    await connection.execute(update(duels).where(unchanged).values(lapsed=True))


async def count_wins(
    connection: AsyncConnection, guild_id: int, winner: int, loser: int, since: float
) -> int:
    """Count wins over a player. Those over someone erased count too, if the loser's record is newer."""
    wins, newcomer_since = duel_wins.c, select(players.c.created_us).filter_by(id=loser).scalar_subquery()
    same = (wins.loser_id == loser) | (wins.loser_id.is_(None) & (wins.won_us <= newcomer_since))
    query = select(func.count()).select_from(duel_wins).filter_by(guild_id=guild_id, winner_id=winner)
    return (await connection.execute(query.where(same, wins.won_us > _microseconds(since)))).scalar_one()


def save_win(transaction: Transaction, saved: SavedDuel, winner: int, loser: int, at: float) -> None:
    row = {"duel_id": saved.id, "number": saved.number, "guild_id": saved.guild_id}
    transaction.write(_SAVE_WIN, row | {"winner_id": winner, "loser_id": loser, "won_us": _microseconds(at)})


def wins_before(at: float) -> Outdated:
    return Outdated(duel_wins, duel_wins.c.won_us < _microseconds(at))


def _microseconds(seconds: float) -> int:
    return int(seconds * 1_000_000)


async def _select(connection: AsyncConnection, condition: ColumnElement[bool]) -> list[SavedDuel]:
    """Read the duels that match. One with an erased player is not found."""
    by_duel = defaultdict(list)
    query = select(duels, duellists).join(duellists).where(condition).order_by(duellists.c.seat)
    for row in await connection.execute(query):
        by_duel[row.id].append(row)
    found = []
    for rows in by_duel.values():
        if len(rows) == len(SEATS):
            first = rows[0]
            choices = tuple(tuple(map(Element, row.choices.split())) for row in rows)
            duel = Duel(DuelStage(first.stage), choices, first.winning_seat)
            seated = tuple(row.player_id for row in rows)
            ratings = tuple(Rated(row.rating, row.rating_change) for row in rows if row.rating is not None)
            clock = {"deadline": first.deadline, "lapsed": bool(first.lapsed), "pinged_at": first.pinged_at}
            found.append(
                SavedDuel(first.id, first.number, first.guild_id, seated, duel, ratings=ratings, **clock)
            )
    return found


DUELS, RATINGS = _Duels(), _Ratings()
