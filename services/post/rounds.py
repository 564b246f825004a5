"""Sending one server's post exactly once: claim it, send it, and note that it went.

A claim that is found later means that the bot was stopped in between, or Discord did not answer. Then the
channel itself is asked whether the post is there.
"""

import logging
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple, Protocol

from sqlalchemy.ext.asyncio import AsyncConnection

from engines.raid.rules import Raid
from services.common import days
from services.common.zones import zone_in
from services.post import schedule
from services.post.bulletin import Bulletin, read_bulletin, season_to_crown
from services.post.schedule import Schedule
from services.raid import standing_raid
from services.season import close_due
from storage.db.database import Database
from storage.db.errors import Unavailable
from storage.db.transaction import Transaction
from storage.records import servers
from storage.records.admin.settings import SETTINGS
from storage.records.post import POSTS, DailyPost, Stop

log = logging.getLogger(__name__)

CLAIM_SECONDS = 60
"""For this long, a claim may belong to a process that is still sending."""


class Undelivered(Exception):
    """Discord did not answer. The post may have arrived or not."""


class Refused(Exception):
    """Discord refused a request, but the channel seems open. The message gives Discord's reason."""


class Lost(Exception):
    """The channel is confirmed gone or closed, and will take no post until an admin mends that."""

    def __init__(self, why: Stop) -> None:
        self.why = why


class Courier(Protocol):
    """Discord, as the daily post needs it. The last two raise one of the errors above."""

    def serves(self, guild_id: int) -> bool:
        """Return whether the server is on this process's shards, and within reach."""

    def newest_message(self, channel_id: int) -> int: ...

    async def has_arrived(self, bulletin: Bulletin) -> bool: ...

    async def send(self, bulletin: Bulletin) -> None: ...


class _Claim(NamedTuple):
    post: DailyPost
    day: int
    raid: Raid
    may_have_arrived: bool
    is_past: bool = False
    """Whether its day is over, so that it is only looked for."""


async def deliver(database: Database, courier: Courier, guild_id: int) -> None:
    """Send one server's post if it is due. Whatever fails is still due at the next round."""
    change = partial(database.change, servers=[guild_id], reads=[(POSTS, guild_id), (SETTINGS, guild_id)])
    with suppress(Unavailable):
        await close_due(database, guild_id)
        claim = await change(partial(_claim, courier=courier, guild_id=guild_id, now=days.now()))
        if claim is None:
            return
        async with database.reading() as connection:
            bulletin = await read_bulletin(connection, guild_id, claim.post, claim.day, claim.raid)
        in_doubt = claim.may_have_arrived
        try:
            if claim.is_past:
                await change(partial(_settle, bulletin=bulletin, arrived=await courier.has_arrived(bulletin)))
                await deliver(database, courier, guild_id)
                return
            if not in_doubt:
                await courier.send(bulletin)
            elif not await courier.has_arrived(bulletin):
                post = await change(partial(_mark_anew, courier=courier, bulletin=bulletin))
                bulletin, in_doubt = replace(bulletin, post=post), False
                await courier.send(bulletin)
        except Undelivered as failure:
            log.warning("The daily post of server %d may not have arrived: %s", guild_id, failure)
        except Refused as refused:
            log.warning("Discord refused the daily post of server %d: %s", guild_id, refused)
            await change(partial(_put_off, bulletin=bulletin, in_doubt=in_doubt))
        except Lost as lost:
            log.warning("The daily post of server %d is turned off: %s", guild_id, lost.why)
            await change(partial(_stop, bulletin=bulletin, why=lost.why))
        else:
            await change(partial(_finish, bulletin=bulletin))


async def _claim(transaction: Transaction, courier: Courier, guild_id: int, now: int) -> _Claim | None:
    post = await transaction.get(POSTS, guild_id)
    if post is None or post.stopped or not schedule.is_due(post.due_at, now):
        return None
    if post.claimed_at is not None and abs(now - post.claimed_at) < CLAIM_SECONDS:
        return None
    connection, when = transaction.connection, Schedule(post.minute, await zone_in(transaction, guild_id))
    day = when.day_owed(now)
    tried = None if post.claimed_at is None else when.day_owed(post.claimed_at)
    if tried is not None and tried != day and await season_to_crown(connection, guild_id, post, tried):
        # A crowning must be neither lost nor repeated.
        raid = await standing_raid(transaction, guild_id, tried)
        return _Claim(post, tried, raid, may_have_arrived=True, is_past=True)
    if (
        day is None
        or schedule.has_had(day, post.posted_day)
        or await is_quiet(connection, guild_id, post, day)
    ):
        await _move_on(transaction, guild_id, post)
        return None
    is_retry = tried == day
    after = post.after_message_id if is_retry else courier.newest_message(post.channel_id)
    post = replace(post, claimed_at=now, after_message_id=after)
    transaction.put(POSTS, guild_id, post)
    return _Claim(post, day, await standing_raid(transaction, guild_id, day), is_retry)


async def _mark_anew(transaction: Transaction, courier: Courier, bulletin: Bulletin) -> DailyPost:
    """Move the search's start to the latest try, since a search reads only a few messages."""
    post = replace(bulletin.post, after_message_id=courier.newest_message(bulletin.post.channel_id))
    if await transaction.get(POSTS, bulletin.guild_id) == bulletin.post:
        transaction.put(POSTS, bulletin.guild_id, post)
    return post


async def _finish(transaction: Transaction, bulletin: Bulletin) -> None:
    """Note that the post went. The row is read again, since an admin may have changed it."""
    if post := await transaction.get(POSTS, bulletin.guild_id):
        await _move_on(transaction, bulletin.guild_id, replace(post, posted_day=bulletin.day))


async def _settle(transaction: Transaction, bulletin: Bulletin, arrived: bool) -> None:
    """Note what became of an earlier day's post, and leave today's due."""
    post = bulletin.post
    if await transaction.get(POSTS, bulletin.guild_id) == post:
        posted_day = bulletin.day if arrived else post.posted_day
        transaction.put(POSTS, bulletin.guild_id, replace(post, claimed_at=None, posted_day=posted_day))


async def _put_off(transaction: Transaction, bulletin: Bulletin, in_doubt: bool) -> None:
    """Set the next try of a refused post. One that may have arrived keeps its claim, to be looked for."""
    post, now = bulletin.post, days.now()
    if await transaction.get(POSTS, bulletin.guild_id) != post:
        return
    when = Schedule(post.minute, await zone_in(transaction, bulletin.guild_id))
    if due_at := when.retry_time(bulletin.day, post.refusals, now):
        claimed_at = post.claimed_at if in_doubt else None
        post = replace(post, due_at=due_at, refusals=post.refusals + 1, claimed_at=claimed_at)
        transaction.put(POSTS, bulletin.guild_id, post)
    else:
        await _move_on(transaction, bulletin.guild_id, post)


async def _stop(transaction: Transaction, bulletin: Bulletin, why: Stop) -> None:
    if await transaction.get(POSTS, bulletin.guild_id) == bulletin.post:
        await _move_on(transaction, bulletin.guild_id, replace(bulletin.post, stopped=why))


async def is_quiet(connection: AsyncConnection, guild_id: int, post: DailyPost, day: int) -> bool:
    """Return whether that day has no post, for want of players and of a season to crown."""
    played_day = (await servers.streak_of(connection, guild_id)).day
    is_deserted = schedule.is_quiet(day, played_day, post.set_day)
    return is_deserted and not await season_to_crown(connection, guild_id, post, day)


async def _move_on(transaction: Transaction, guild_id: int, post: DailyPost) -> None:
    when = Schedule(post.minute, await zone_in(transaction, guild_id))
    due_at = when.next_time(days.now(), post.posted_day)
    transaction.put(
        POSTS, guild_id, replace(post, due_at=due_at, claimed_at=None, after_message_id=None, refusals=0)
    )
