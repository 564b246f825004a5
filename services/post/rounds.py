"""Sending one server's post exactly once: claim it, send it, and note that it went.

A claim that is found later means that the bot was stopped in between, or Discord did not answer. Then the
channel itself is asked whether the post is there.
"""

import logging
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple, Protocol

from engines.raid.rules import Raid
from services.common import days
from services.post import schedule
from services.post.bulletin import Bulletin, read_bulletin
from services.raid import standing_raid
from storage.db.database import Database
from storage.db.errors import Unavailable
from storage.db.transaction import Transaction
from storage.records import servers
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


async def deliver(database: Database, courier: Courier, guild_id: int) -> None:
    """Send one server's post if it is due. Whatever fails is still due at the next round."""
    change = partial(database.change, servers=[guild_id], reads=[(POSTS, guild_id)])
    with suppress(Unavailable):
        claim = await change(partial(_claim, courier=courier, guild_id=guild_id, now=days.now()))
        if claim is None:
            return
        async with database.reading() as connection:
            bulletin = await read_bulletin(connection, guild_id, claim.post, claim.day, claim.raid)
        in_doubt = claim.may_have_arrived
        try:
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
    day = schedule.day_owed(post.minute, now)
    played_day, _ = await servers.streak_of(transaction.connection, guild_id)
    if day is None or day == post.posted_day or schedule.is_quiet(day, played_day, post.set_day):
        transaction.put(POSTS, guild_id, _moved_on(post, now))
        return None
    is_retry = post.claimed_at is not None and schedule.day_owed(post.minute, post.claimed_at) == day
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
        transaction.put(
            POSTS, bulletin.guild_id, _moved_on(replace(post, posted_day=bulletin.day), days.now())
        )


async def _put_off(transaction: Transaction, bulletin: Bulletin, in_doubt: bool) -> None:
    """Set the next try of a refused post. One that may have arrived keeps its claim, to be looked for."""
    post, now = bulletin.post, days.now()
    if await transaction.get(POSTS, bulletin.guild_id) != post:
        return
    if due_at := schedule.retry_time(post.minute, bulletin.day, post.refusals, now):
        claimed_at = post.claimed_at if in_doubt else None
        post = replace(post, due_at=due_at, refusals=post.refusals + 1, claimed_at=claimed_at)
    else:
        post = _moved_on(post, now)
    transaction.put(POSTS, bulletin.guild_id, post)


async def _stop(transaction: Transaction, bulletin: Bulletin, why: Stop) -> None:
    if await transaction.get(POSTS, bulletin.guild_id) == bulletin.post:
        transaction.put(POSTS, bulletin.guild_id, replace(_moved_on(bulletin.post, days.now()), stopped=why))


def _moved_on(post: DailyPost, now: int) -> DailyPost:
    due_at = schedule.next_time(post.minute, now, post.posted_day)
    return replace(post, due_at=due_at, claimed_at=None, after_message_id=None, refusals=0)
