"""Deletes the messages that hit a ship, on servers that ask for it."""

import asyncio
import logging

import discord

from cogs.kit.sending import NETWORK_ERRORS, describe

log = logging.getLogger(__name__)

Sweepable = discord.TextChannel | discord.Thread | discord.VoiceChannel | discord.StageChannel

_FEWEST, _MOST = 2, 100
"""What Discord deletes in one request."""


class Sweeper:
    """One request at a time, in a task of its own, so that a rate limit here never holds up a frame."""

    def __init__(self, channel: Sweepable) -> None:
        self._channel = channel
        self._hits: list[int] = []
        self._request: asyncio.Task[None] | None = None
        self._works = True

    def take(self, message_id: int) -> bool:
        """Say whether the message will be deleted."""
        if self._works:
            self._hits.append(message_id)
        return self._works

    def sweep(self) -> None:
        if len(self._hits) >= _FEWEST and (self._request is None or self._request.done()):
            self._request = asyncio.create_task(self._delete())

    async def finish(self) -> None:
        if self._request:
            await self._request
        while self._hits:
            await self._delete()

    async def _delete(self) -> None:
        hits, self._hits = self._hits[:_MOST], self._hits[_MOST:]
        try:
            await self._channel.delete_messages([discord.Object(hit) for hit in hits])
        except discord.NotFound:  # someone else was quicker
            pass
        except NETWORK_ERRORS as error:
            log.warning("A race stopped deleting its hits: %s", describe(error))
            self._works, self._hits = False, []
