"""Open challenges, and whether a challenge may notify a player, to and from rows."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from sqlalchemy import func, select, tuple_
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.db.pruning import Outdated
from storage.db.transaction import Store, Write
from storage.db.upsert import Upsert
from storage.schema.duel import duel_pings, open_challenges

_SAVE_CHALLENGE, _SAVE_PINGS = Upsert(open_challenges), Upsert(duel_pings)


class OpenChallenge(NamedTuple):
    """A player's offer to duel anyone on a server."""

    guild_id: int
    player_id: int
    id: int
    deadline: int
    """0 once it has been taken or withdrawn."""


class Pingable(NamedTuple):
    """Whether a player wants to hear of challenges, and when they last did."""

    muted: bool = False
    pinged_at: int | None = None


class _OpenChallenges(Store[tuple[int, int], OpenChallenge]):
    """Open challenges, by server and player."""

    async def load(
        self, connection: AsyncConnection, keys: Collection[tuple[int, int]]
    ) -> dict[tuple[int, int], OpenChallenge]:
        wanted = tuple_(*open_challenges.c["guild_id", "player_id"]).in_(list(keys))
        rows = await connection.execute(select(*open_challenges.c[OpenChallenge._fields]).where(wanted))
        return {(row.guild_id, row.player_id): OpenChallenge(*row) for row in rows}

    def writes(
        self, _key: tuple[int, int], record: OpenChallenge, _: OpenChallenge | None
    ) -> Iterator[Write]:
        yield _SAVE_CHALLENGE, record._asdict()


class _Pings(Store[int, Pingable]):
    async def load(self, connection: AsyncConnection, keys: Collection[int]) -> dict[int, Pingable]:
        rows = await connection.execute(select(duel_pings).where(duel_pings.c.player_id.in_(keys)))
        return {row.player_id: Pingable(row.muted, row.pinged_at) for row in rows}

    def writes(self, key: int, record: Pingable, _: Pingable | None) -> Iterator[Write]:
        yield _SAVE_PINGS, {"player_id": key, **record._asdict()}


OPEN_CHALLENGES, PINGS = _OpenChallenges(), _Pings()


async def last_deadline(connection: AsyncConnection) -> int:
    return await connection.scalar(select(func.max(open_challenges.c.deadline))) or 0


def ended_by(deadline: int) -> Outdated:
    """Match the challenges that ended by then, and all that were taken or withdrawn."""
    return Outdated(open_challenges, open_challenges.c.deadline <= deadline)
