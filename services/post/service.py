"""Turning a server's daily post on and off, and sending those that are due."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import replace
from zoneinfo import ZoneInfo

from engines.common.errors import Refusal
from engines.common.messages import msg
from services.common import days
from services.common.caller import Caller
from services.common.zones import read_zone, zone_in
from services.post import schedule
from services.post.rounds import Courier, deliver, is_quiet
from services.post.schedule import Schedule
from storage.db.database import Database
from storage.db.transaction import Transaction
from storage.records import post as posts
from storage.records.post import POSTS, DailyPost, Stop

log = logging.getLogger(__name__)

_AT_ONCE = 8


class Posts:
    """The daily posts of all servers."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self.on_change: Callable[[], None] = lambda: None
        """Called when a post may have come due sooner than the last round said."""

    async def of(self, guild_id: int) -> DailyPost | None:
        async with self._database.reading() as connection:
            return (await POSTS.load(connection, [guild_id])).get(guild_id)

    async def is_quiet(self, guild_id: int, post: DailyPost | None) -> bool:
        """Return whether it is on, but will skip its next time unless someone plays."""
        if post is None or post.stopped:
            return False
        async with self._database.reading() as connection:
            day = days.day_at(post.due_at, await read_zone(connection, guild_id))
            return await is_quiet(connection, guild_id, post, day)

    async def is_worth_offering(self, guild_id: int) -> bool:
        """Return whether to offer the post: not where it is on, nor where an admin turned it off."""
        post = await self.of(guild_id)
        return post is None or post.stopped not in (None, Stop.ASKED)

    async def turn_on(self, caller: Caller, channel_id: int, minute: int, role_id: int | None) -> DailyPost:
        now = days.now()

        def set_anew(old: DailyPost | None, zone: ZoneInfo) -> DailyPost:
            posted_day = None if old is None else _last_day_tried(old, zone)
            due_at = Schedule(minute, zone).next_time(now, posted_day)
            return DailyPost(channel_id, minute, role_id, days.day_at(now, zone), due_at, None, posted_day)

        post = await self._change(caller, set_anew)
        self.on_change()
        return post

    async def turn_off(self, caller: Caller) -> DailyPost:
        def stop(old: DailyPost | None, _: ZoneInfo) -> DailyPost:
            if old is None:
                raise Refusal(msg("The daily post is not on."))
            return replace(old, stopped=Stop.ASKED)

        return await self._change(caller, stop)

    async def send_due(self, courier: Courier, gap: float = 0) -> int | None:
        """Send what is due, `gap` seconds apart. Return the seconds to the next, or 0 if any is late."""
        room = asyncio.Semaphore(_AT_ONCE)

        async def send(guild_id: int) -> None:
            try:
                await deliver(self._database, courier, guild_id)
            except Exception:  # one server's trouble must not cost the others their posts
                log.exception("A daily post could not be sent")
            finally:
                room.release()

        due, _ = await self._timetable(courier)
        async with asyncio.TaskGroup() as sending:
            for place, guild_id in enumerate(due):
                if courier.serves(guild_id):  # in a long round, the bot may have begun to stop
                    await asyncio.sleep(gap if place else 0)
                    await room.acquire()
                    sending.create_task(send(guild_id))
        late, wait = await self._timetable(courier)
        return 0 if late else wait

    async def _timetable(self, courier: Courier) -> tuple[list[int], int | None]:
        """Return the courier's servers that are due, and the seconds until the next of any server."""
        async with self._database.reading() as connection:
            times = await posts.timetable(connection)
        now = days.now()
        due = [guild_id for at, guild_id in times if schedule.is_due(at, now) and courier.serves(guild_id)]
        return due, next((at - now for at, _ in times if at > now), None)

    async def _change(
        self, caller: Caller, edit: Callable[[DailyPost | None, ZoneInfo], DailyPost]
    ) -> DailyPost:
        guild_id = caller.server

        async def work(transaction: Transaction) -> DailyPost:
            changed = edit(await transaction.get(POSTS, guild_id), await zone_in(transaction, guild_id))
            transaction.put(POSTS, guild_id, changed)
            return changed

        return await self._database.change(work, servers=[guild_id], event_id=caller.event_id)


async def keep_its_moment(transaction: Transaction, guild_id: int, old: ZoneInfo, new: ZoneInfo) -> None:
    """Restate a post's time in a new zone, so that it comes when it did. Call this holding the server."""
    post, now = await transaction.get(POSTS, guild_id), days.now()
    if post is None or old == new:
        return
    when, posted_day = Schedule(post.minute, old).in_zone(new, now), _last_day_tried(post, old)
    due_at = when.next_time(now, posted_day)
    moved = DailyPost(
        post.channel_id, when.minute, post.role_id, post.set_day, due_at, post.stopped, posted_day
    )
    transaction.put(POSTS, guild_id, moved)


def _last_day_tried(post: DailyPost, zone: ZoneInfo) -> int | None:
    """Return the last day posted. A post on its way counts, so new settings cannot repeat it."""
    tried = None if post.claimed_at is None else Schedule(post.minute, zone).day_owed(post.claimed_at)
    return tried or post.posted_day
