"""What a server's admins have chosen, to and from rows."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.db.id_lists import is_listed
from storage.db.transaction import Store, Write
from storage.db.upsert import Upsert
from storage.schema.admin import settings

_LOAD = select(settings).where(is_listed(settings.c.guild_id))
_SAVE = Upsert(settings)


@dataclass(frozen=True, slots=True)
class ServerSettings:
    channels: Mapping[str, Sequence[int]] = field(default_factory=dict)
    """By game. One with none may be played anywhere."""
    public_adventure: bool = False
    race_difficulty: str | None = None
    race_seconds: int | None = None
    race_words: str | None = None
    delete_hits: bool = False
    language: str | None = None
    """A locale, for public cards."""
    timezone: str | None = None


class _Settings(Store[int, ServerSettings]):
    async def load(self, connection: AsyncConnection, keys: Collection[int]) -> dict[int, ServerSettings]:
        rows = await connection.execute(_LOAD, {"ids": list(keys)})
        return {guild_id: ServerSettings(*chosen) for guild_id, *chosen in rows}

    def writes(self, key: int, record: ServerSettings, _: ServerSettings | None) -> Iterator[Write]:
        yield _SAVE, {"guild_id": key, **asdict(record)}


SETTINGS = _Settings()
