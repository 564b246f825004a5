"""Keeps the application's emojis equal to the drawings.

An emoji's name ends in its picture's fingerprint, so Discord's own list says what is up to date.
"""

import asyncio
import logging
import re
from contextlib import suppress
from weakref import WeakKeyDictionary

import aiohttp
import discord

from cogs.kit.art.catalogue import PICTURES
from cogs.kit.art.emojis import use
from cogs.kit.art.pictures import fingerprint, png

log = logging.getLogger(__name__)

_FIRST_WAIT_SECONDS = 5
_LONGEST_WAIT_SECONDS = 3600
_FINGERPRINTED = re.compile(r"(\w+)_[0-9a-f]{6}")
_REST_SECONDS = 60
_doubts: WeakKeyDictionary[discord.Client, asyncio.Event] = WeakKeyDictionary()


async def keep_emojis(client: discord.AutoShardedClient) -> None:
    """Run until cancelled. The process with shard 0 uploads and the others only look, so none collide."""
    uploads = client.shard_ids is None or 0 in client.shard_ids
    wait = _FIRST_WAIT_SECONDS
    doubted = _doubts[client] = asyncio.Event()
    while True:
        was_doubted = doubted.is_set()
        doubted.clear()
        if await refresh_emojis(client, upload=uploads):
            wait = _LONGEST_WAIT_SECONDS  # still look now and then: an emoji can be deleted in the portal
        if was_doubted:  # a card may be refused for another reason, again and again
            await asyncio.sleep(_REST_SECONDS)
        with suppress(TimeoutError):
            await asyncio.wait_for(doubted.wait(), wait)
        wait = min(wait * 2, _LONGEST_WAIT_SECONDS)


def read_emojis_again(client: discord.Client) -> None:
    """Have `keep_emojis` look now, since an emoji may have been deleted."""
    if client in _doubts:
        _doubts[client].set()


async def refresh_emojis(client: discord.Client, *, upload: bool = True) -> bool:
    """Have cards use the emojis that are up to date, and say whether that is all of them."""
    wanted = await asyncio.to_thread(lambda: {f"{name}_{fingerprint(name)}": name for name in PICTURES})
    try:
        listed = await client.fetch_application_emojis()
        current = {wanted[each.name]: each for each in listed if each.name in wanted}
        use(current)
        if upload:
            for title, name in wanted.items():
                if name not in current:
                    current[name] = await client.create_application_emoji(name=title, image=png(name))
                    use(current)
            for each in listed:
                if each.name not in wanted and _is_ours(each):
                    await each.delete()
    except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
        log.warning("Could not update the emojis, so cards use Unicode for any that are missing: %s", error)
        return False
    return len(current) == len(wanted)


def _is_ours(uploaded: discord.Emoji) -> bool:
    """Return whether an emoji is the bot's own. A host may keep others in the same application."""
    parts = _FINGERPRINTED.fullmatch(uploaded.name)
    return parts is not None and parts[1] in PICTURES
