"""Who has joined each channel's party."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from sqlalchemy import delete, select, tuple_
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.db.transaction import Store, Transaction, Write
from storage.db.upsert import Upsert, keep
from storage.schema.adventure import party_members

_SAVE = Upsert(party_members, keep)


class Member(NamedTuple):
    channel_id: int
    player_id: int


class _Members(Store[Member, int]):
    """The members of parties. Each one's record is the party's server."""

    async def load(self, connection: AsyncConnection, keys: Collection[Member]) -> dict[Member, int]:
        who = party_members.c["channel_id", "player_id"]
        rows = await connection.execute(select(*who, party_members.c.guild_id).where(tuple_(*who).in_(keys)))
        return {Member(row.channel_id, row.player_id): row.guild_id for row in rows}

    def writes(self, key: Member, record: int, previous: int | None) -> Iterator[Write]:
        if previous is None:
            yield _SAVE, {**key._asdict(), "guild_id": record}


MEMBERS = _Members()


async def disband(transaction: Transaction, channel_id: int) -> None:
    await transaction.connection.execute(delete(party_members).filter_by(channel_id=channel_id))
