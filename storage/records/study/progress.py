"""Who studies which deck, and what they recall of each card."""

from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from sqlalchemy import Integer, cast, delete, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from engines.study.recall import Recall
from storage.db.id_lists import covering, is_listed
from storage.db.pruning import Outdated
from storage.db.transaction import Store, Transaction, Write
from storage.db.upsert import Upsert
from storage.schema.study import learners, lessons, recalls

_SAVE_LEARNER, _SAVE_RECALL = Upsert(learners), Upsert(recalls)


class LearnerKey(NamedTuple):
    player_id: int
    guild_id: int
    """0 unless the deck is a server's."""
    deck: str


class Learner(NamedTuple):
    """One player's study of one deck."""

    turned: bool = False
    opened_at: int = 0
    studied_day: int = 0
    days: int = 0


class RecallKey(NamedTuple):
    player_id: int
    guild_id: int
    deck: str
    turned: bool
    card: int


class LearnerFigures(NamedTuple):
    """A row of a class's report."""

    player_id: int
    days: int
    studied_day: int
    seen: int
    learnt: int
    answers: int
    misses: int


class CardFigures(NamedTuple):
    """How a class has done with one card."""

    card: int
    learners: int
    answers: int
    misses: int


class _Learners(Store[LearnerKey, Learner]):
    async def load(
        self, connection: AsyncConnection, keys: Collection[LearnerKey]
    ) -> Mapping[LearnerKey, Learner]:
        rows = await connection.execute(select(learners).where(*covering(learners, keys)))
        return {LearnerKey(*row[:3]): Learner(*row[3:]) for row in rows}

    def writes(self, key: LearnerKey, record: Learner, previous: Learner | None) -> Iterator[Write]:
        if record != previous:
            yield _SAVE_LEARNER, key._asdict() | record._asdict()


class _Recalls(Store[RecallKey, Recall]):
    async def load(
        self, connection: AsyncConnection, keys: Collection[RecallKey]
    ) -> Mapping[RecallKey, Recall]:
        rows = await connection.execute(select(recalls).where(*covering(recalls, keys)))
        return {RecallKey(*row[:5]): Recall(*row[5:]) for row in rows}

    def writes(self, key: RecallKey, record: Recall, _previous: Recall | None) -> Iterator[Write]:
        yield _SAVE_RECALL, key._asdict() | record._asdict()


LEARNERS, RECALLS = _Learners(), _Recalls()


async def decks_opened(connection: AsyncConnection, player_id: int) -> list[LearnerKey]:
    """Return the decks that a player has opened, the latest first."""
    query = (
        select(*learners.c["player_id", "guild_id", "deck"])
        .filter_by(player_id=player_id)
        .order_by(learners.c.opened_at.desc())
    )
    return [LearnerKey(*row) for row in await connection.execute(query)]


async def due_days(connection: AsyncConnection, key: LearnerKey, *, turned: bool) -> dict[int, int]:
    """Return when each card that the learner has met is due."""
    query = select(*recalls.c["card", "due_day"]).filter_by(**key._asdict(), turned=turned)
    return dict((await connection.execute(query)).all())


async def cards_learnt(connection: AsyncConnection, key: LearnerKey, *, turned: bool) -> list[int]:
    query = select(recalls.c.card).filter_by(**key._asdict(), turned=turned, is_learnt=True)
    return list(await connection.scalars(query))


async def class_figures(
    connection: AsyncConnection, guild_id: int, deck: str, cards: Collection[int]
) -> tuple[list[LearnerFigures], list[CardFigures]]:
    """Return the figures of each learner and each of these cards. A card counts once, whichever way round."""
    met = (
        select(
            *recalls.c["player_id", "card"],
            func.max(cast(recalls.c.is_learnt, Integer)).label("learnt"),
            func.sum(recalls.c.answers).label("answers"),
            func.sum(recalls.c.misses).label("misses"),
        )
        .filter_by(guild_id=guild_id, deck=deck)
        .where(is_listed(recalls.c.card))
        .group_by(*recalls.c["player_id", "card"])
        .subquery()
    )
    sums, ids = (func.sum(met.c.answers), func.sum(met.c.misses)), {"ids": list(cards)}
    by_player = select(met.c.player_id, func.count(), func.sum(met.c.learnt), *sums).group_by(met.c.player_id)
    counts = {player: list(map(int, rest)) for player, *rest in await connection.execute(by_player, ids)}
    attending = select(*learners.c["player_id", "days", "studied_day"]).filter_by(
        guild_id=guild_id, deck=deck
    )
    people = await connection.execute(attending.where(learners.c.days > 0))
    by_card = await connection.execute(select(met.c.card, func.count(), *sums).group_by(met.c.card), ids)
    return (
        [LearnerFigures(*row, *counts.get(row.player_id, (0, 0, 0, 0))) for row in people],
        [CardFigures(*map(int, row)) for row in by_card],
    )


async def forget(transaction: Transaction, key: LearnerKey) -> None:
    for table in (learners, lessons):
        await transaction.connection.execute(delete(table).filter_by(**key._asdict()))


def unopened_since(time: float) -> Outdated:
    return Outdated(learners, learners.c.opened_at < int(time))
