"""Each typist's slips, to and from rows."""

import time
from collections.abc import Collection, Iterator, Mapping

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from engines.race.typing_notes import TypingNotes
from storage.db.id_lists import is_listed
from storage.db.pruning import Outdated
from storage.db.transaction import Store, Write
from storage.db.upsert import Upsert
from storage.schema.race import typing_notes

_SAVE = Upsert(typing_notes)
_LOAD = select(*typing_notes.c["player_id", "words", "confusions"]).where(is_listed(typing_notes.c.player_id))


class _TypingNotes(Store[int, TypingNotes]):
    async def load(self, connection: AsyncConnection, keys: Collection[int]) -> Mapping[int, TypingNotes]:
        rows = await connection.execute(_LOAD, {"ids": list(keys)})
        return {player_id: TypingNotes(*counts) for player_id, *counts in rows}

    def writes(self, key: int, record: TypingNotes, _previous: TypingNotes | None) -> Iterator[Write]:
        yield _SAVE, {"player_id": key, "noted_at": int(time.time()), **record._asdict()}


TYPING_NOTES = _TypingNotes()


def noted_before(moment: float) -> Outdated:
    return Outdated(typing_notes, typing_notes.c.noted_at < int(moment))
