"""An adventure's latest long replies, kept so that their pages can be turned."""

import time
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.db.id_lists import is_listed
from storage.db.pruning import Outdated
from storage.db.transaction import Store, Write
from storage.db.upsert import Upsert
from storage.schema.adventure import adventure_replies

_LOAD = select(adventure_replies).where(is_listed(adventure_replies.c.owner_id))
_SAVE = Upsert(adventure_replies)


class Reply(NamedTuple):
    """The pages of one reply, in the language that they were shown in."""

    key: int
    pages: Sequence[str]
    menu: Sequence[str]
    """The path of the menu that stood under them, if one did."""


class Replies(NamedTuple):
    """One owner's replies, oldest first."""

    latest: Sequence[Reply]
    party_guild_id: int | None


class _Replies(Store[int, Replies]):
    async def load(self, connection: AsyncConnection, keys: Collection[int]) -> Mapping[int, Replies]:
        rows = await connection.execute(_LOAD, {"ids": list(keys)})
        return {
            row.owner_id: Replies([Reply(**reply) for reply in row.replies], row.guild_id) for row in rows
        }

    def writes(self, key: int, record: Replies, previous: Replies | None) -> Iterator[Write]:  # noqa: ARG002
        row = {
            "owner_id": key,
            "player_id": None if record.party_guild_id else key,
            "guild_id": record.party_guild_id,
            "shown_at": int(time.time()),
            "replies": [reply._asdict() for reply in record.latest],
        }
        yield _SAVE, row


REPLIES = _Replies()


def shown_before(moment: float) -> Outdated:
    return Outdated(adventure_replies, adventure_replies.c.shown_at < int(moment))
