"""Each server's daily post, to and from its row."""

from collections.abc import Collection, Iterator
from dataclasses import asdict, dataclass, replace
from enum import StrEnum, auto

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.db.transaction import Store, Write
from storage.db.upsert import Upsert
from storage.schema.post import daily_posts

_SAVE = Upsert(daily_posts)


class Stop(StrEnum):
    """Why a daily post is off. The values are stored."""

    ASKED = auto()
    CHANNEL_GONE = auto()
    NO_ACCESS = auto()


@dataclass(frozen=True, slots=True)
class DailyPost:
    channel_id: int
    minute: int
    """Of the day in the server's zone."""
    role_id: int | None
    set_day: int
    due_at: int
    stopped: Stop | None = None
    posted_day: int | None = None
    claimed_at: int | None = None
    """Since when a post has been on its way. If the bot was killed, it may have arrived or not."""
    after_message_id: int | None = None
    """The channel's newest message before that."""
    refusals: int = 0
    """How often Discord has refused the post that is due."""


class _Posts(Store[int, DailyPost]):
    async def load(self, connection: AsyncConnection, keys: Collection[int]) -> dict[int, DailyPost]:
        rows = await connection.execute(select(daily_posts).where(daily_posts.c.guild_id.in_(keys)))
        posts = {guild_id: DailyPost(*fields) for guild_id, *fields in rows}
        return {
            key: replace(post, stopped=post.stopped and Stop(post.stopped)) for key, post in posts.items()
        }

    def writes(self, key: int, record: DailyPost, _: DailyPost | None) -> Iterator[Write]:
        yield _SAVE, {"guild_id": key, **asdict(record)}


POSTS = _Posts()


async def timetable(connection: AsyncConnection) -> list[tuple[int, int]]:
    """Return when each post that is on is next due, and its server, the earliest first."""
    query = select(*daily_posts.c["due_at", "guild_id"]).where(daily_posts.c.stopped.is_(None))
    return [(due_at, guild_id) for due_at, guild_id in await connection.execute(query.order_by("due_at"))]
