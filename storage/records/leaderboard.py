"""Leaderboards: adding a result to one, and reading a page of one."""

import time
from collections.abc import Collection, Mapping
from datetime import date, timedelta
from enum import StrEnum
from typing import NamedTuple

from sqlalchemy import ColumnElement, Text, and_, cast, delete, func, or_, select, tuple_, update
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.db.pruning import Outdated
from storage.db.transaction import Transaction
from storage.db.upsert import Insert, Upsert
from storage.schema.duel import duel_ratings
from storage.schema.leaderboard import boards, nicknames, standings
from storage.schema.race import race_results, races

PERSONAL = 0
"""Stands for the server in a player's own records."""


class Span(StrEnum):
    DAY = "day"
    WEEK = "week"
    MONTH = "month"
    ALL = "all"

    def period(self, day: int) -> int:
        """Return the number of a day's period. Weeks begin on Monday, and day 0 was a Thursday."""
        if self is Span.MONTH:
            dated = date(1970, 1, 1) + timedelta(days=day)
            return 12 * dated.year + dated.month - 1
        return {Span.DAY: day, Span.WEEK: (day + 3) // 7, Span.ALL: 0}[self]


class Ranking(NamedTuple):
    """One list of players: a server's board, over a day, a week, a month or all time."""

    guild_id: int
    board: str
    span: Span
    period: int


class Standing(NamedTuple):
    player_id: int
    points: int
    tiebreak: int


def _sum(insert: Insert) -> Insert:
    totals = {name: standings.c[name] + insert.excluded[name] for name in ("points", "tiebreak")}
    return insert.on_conflict_do_update(index_elements=standings.primary_key, set_=totals)


def _sum_with_latest_tiebreak(insert: Insert) -> Insert:
    totals = {"points": standings.c.points + insert.excluded.points, "tiebreak": insert.excluded.tiebreak}
    return insert.on_conflict_do_update(index_elements=standings.primary_key, set_=totals)


def _best(insert: Insert) -> Insert:
    old, new = standings.c, insert.excluded
    return insert.on_conflict_do_update(
        index_elements=standings.primary_key,
        set_={name: new[name] for name in ("points", "tiebreak")},
        where=tuple_(new.points, -new.tiebreak) > tuple_(old.points, -old.tiebreak),
    )


_ADD, _IMPROVE = Upsert(standings, _sum), Upsert(standings, _best)
_ADD_IN_ORDER = Upsert(standings, _sum_with_latest_tiebreak)
_SAVE_BOARD, _SAVE_NICKNAME = Upsert(boards), Upsert(nicknames)


def enter(transaction: Transaction, ranking: Ranking, result: Standing, *, adds_up: bool) -> None:
    """Add the result to the player's total, or else keep it if it is their best."""
    transaction.write(_ADD if adds_up else _IMPROVE, ranking._asdict() | result._asdict())


def add_in_order(transaction: Transaction, ranking: Ranking, player_id: int, points: int) -> None:
    """Add points to a total. Of equal totals, the one reached first ranks higher."""
    reached = Standing(player_id, points, tiebreak=time.time_ns() // 1000)
    transaction.write(_ADD_IN_ORDER, ranking._asdict() | reached._asdict())


def mark_played(transaction: Transaction, guild_id: int, board: str) -> None:
    transaction.write(_SAVE_BOARD, {"guild_id": guild_id, "board": board, "played_at": int(time.time())})


def save_nickname(transaction: Transaction, guild_id: int, player_id: int, name: str) -> None:
    transaction.write(_SAVE_NICKNAME, {"guild_id": guild_id, "player_id": player_id, "name": name})


async def played_boards(connection: AsyncConnection, guild_id: int) -> list[str]:
    """Return a server's boards, the most recently played first."""
    query = select(boards.c.board).filter_by(guild_id=guild_id)
    return list(await connection.scalars(query.order_by(boards.c.played_at.desc(), boards.c.board)))


async def busiest_boards(connection: AsyncConnection, guild_id: int, span: Span, period: int) -> list[str]:
    """Return the boards with results in that day or week, the busiest first."""
    played = select(boards.c.board).filter_by(guild_id=guild_id)
    query = select(standings.c.board).filter_by(guild_id=guild_id, span=span, period=period)
    query = query.where(standings.c.board.in_(played)).group_by(standings.c.board)
    order = (func.max(standings.c.points) <= 0, func.count().desc(), standings.c.board)
    return list(await connection.scalars(query.order_by(*order)))


async def nicknames_of(
    connection: AsyncConnection, guild_id: int, players: Collection[int]
) -> dict[int, str]:
    query = select(*nicknames.c["player_id", "name"]).filter_by(guild_id=guild_id)
    return dict((await connection.execute(query.where(nicknames.c.player_id.in_(players)))).all())


async def changed_nicknames(
    connection: AsyncConnection, names: Mapping[tuple[int, int], str]
) -> dict[tuple[int, int], str]:
    """Return those of the names, by server and player, that differ from a stored one."""
    wanted = tuple_(*nicknames.c["player_id", "guild_id"]).in_([key[::-1] for key in names])
    of_players = nicknames.c.player_id.in_({player_id for _, player_id in names})  # which the index serves
    rows = await connection.execute(select(nicknames).where(of_players, wanted))
    stored = {(row.guild_id, row.player_id): row.name for row in rows}
    return {key: names[key] for key, name in stored.items() if name != names[key]}


async def rename(transaction: Transaction, names: Mapping[tuple[int, int], str]) -> None:
    """Update stored names. It adds no row, so someone erased or struck off meanwhile stays away."""
    for (guild_id, player_id), name in sorted(names.items()):
        theirs = update(nicknames).filter_by(guild_id=guild_id, player_id=player_id)
        await transaction.connection.execute(theirs.values(name=name))


async def nicknames_like(connection: AsyncConnection, guild_id: int, text: str, limit: int) -> dict[int, str]:
    """Find players by a part of their name or by their id, exact matches first."""
    name, player_id = nicknames.c["name", "player_id"]
    exact = (name == text) | (cast(player_id, Text) == text)
    query = select(player_id, name).filter_by(guild_id=guild_id)
    query = query.where(exact | name.icontains(text, autoescape=True)).order_by(exact.desc(), name, player_id)
    return dict((await connection.execute(query.limit(limit))).all())


async def size(connection: AsyncConnection, ranking: Ranking) -> int:
    return await _count(connection, ranking)


async def rows(connection: AsyncConnection, ranking: Ranking, skip: int, limit: int) -> list[Standing]:
    query = select(*standings.c[Standing._fields]).where(_within(ranking))
    query = query.order_by(standings.c.points.desc(), standings.c.tiebreak, standings.c.player_id)
    return [Standing(*row) for row in await connection.execute(query.offset(skip).limit(limit))]


async def standing_of(connection: AsyncConnection, ranking: Ranking, player_id: int) -> Standing | None:
    query = select(*standings.c[Standing._fields]).where(_within(ranking)).filter_by(player_id=player_id)
    row = (await connection.execute(query)).first()
    return Standing(*row) if row else None


async def place_of(connection: AsyncConnection, ranking: Ranking, standing: Standing) -> int:
    """Return a place, which equals share. It takes two counts, since an OR would not use the index."""
    level = standings.c.points == standing.points
    higher = await _count(connection, ranking, standings.c.points > standing.points)
    return 1 + higher + await _count(connection, ranking, level, standings.c.tiebreak < standing.tiebreak)


async def equals(connection: AsyncConnection, ranking: Ranking, standing: Standing) -> int:
    """Return how many share its place, itself included."""
    return await _count(connection, ranking, _equal_to(standing))


async def equals_listed_before(connection: AsyncConnection, ranking: Ranking, standing: Standing) -> int:
    return await _count(connection, ranking, _equal_to(standing), standings.c.player_id < standing.player_id)


async def personal_records(connection: AsyncConnection, player_id: int) -> dict[str, Standing]:
    query = select(standings.c.board, *standings.c[Standing._fields])
    found = await connection.execute(query.filter_by(player_id=player_id, guild_id=PERSONAL))
    return {board: Standing(*standing) for board, *standing in found}


async def strike_off(transaction: Transaction, guild_id: int, player_id: int) -> int:
    """Take a player off one server's rankings, and say how many boards they were on."""
    connection, theirs = transaction.connection, {"guild_id": guild_id, "player_id": player_id}
    left = set(await connection.scalars(delete(standings).filter_by(**theirs).returning(standings.c.board)))
    for table in (duel_ratings, nicknames):
        await connection.execute(delete(table).filter_by(**theirs))
    run_here = select(races.c.id).where(races.c.id == race_results.c.race_id, races.c.guild_id == guild_id)
    await connection.execute(
        update(race_results).filter_by(player_id=player_id).where(run_here.exists()).values(ranked=False)
    )
    return len(left)


def closed_before(day: int) -> Outdated:
    """Return the standings of the days and weeks that were over when that day began."""
    over = (
        (standings.c.span == span) & (standings.c.period < span.period(day)) for span in (Span.DAY, Span.WEEK)
    )
    return Outdated(standings, or_(*over))


async def _count(connection: AsyncConnection, ranking: Ranking, *conditions: ColumnElement[bool]) -> int:
    query = select(func.count()).select_from(standings).where(_within(ranking), *conditions)
    return (await connection.execute(query)).scalar_one()


def _equal_to(standing: Standing) -> ColumnElement[bool]:
    return (standings.c.points == standing.points) & (standings.c.tiebreak == standing.tiebreak)


def _within(ranking: Ranking) -> ColumnElement[bool]:
    return and_(*(standings.c[name] == value for name, value in ranking._asdict().items()))
