"""Discord resets the token of a bot that uses up its gateway log-ins for the day. This keeps some back."""

import asyncio
import logging
from math import ceil

import discord

log = logging.getLogger(__name__)

SPARE_AT_A_START = 50
"""Left for the shards that are running, which must log in again now and then."""
SPARE_AT_A_RECONNECTION = 5
_LEAST_WAIT_SECONDS = 5


async def wait_for_logins(client: discord.AutoShardedClient, wanted: int) -> None:
    """Return once Discord allows that many more log-ins."""
    while True:
        limit = await client.fetch_session_start_limits()
        if limit.remaining >= min(wanted, limit.total):
            return
        seconds = max(limit.reset_after / 1000, _LEAST_WAIT_SECONDS)
        log.warning(
            "Only %d of the day's %d log-ins are left, and Discord resets the token when they run out. "
            "The bot waits %d min for new ones. Look in the log for what keeps restarting it.",
            limit.remaining,
            limit.total,
            ceil(seconds / 60),
        )
        await asyncio.sleep(seconds)
