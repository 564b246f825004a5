"""Carries daily posts to Discord."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from http import HTTPStatus

import discord

from cogs.kit import locales, sending
from cogs.kit.sending import NETWORK_ERRORS, describe
from cogs.post.card import mark_of, post_card
from cogs.post.setup import can_search, missing_permissions
from services.post import Bulletin, Lost, Refused, Stop, Undelivered

_MESSAGES_SEARCHED = 100
"""A post is sent within moments of its claim, so it is among the first messages after that."""
_REFUSALS = (HTTPStatus.BAD_REQUEST, HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND)
_UNKNOWN_CHANNEL, _MISSING_ACCESS = 10003, 50001
_STOPS = {_UNKNOWN_CHANNEL: Stop.CHANNEL_GONE, _MISSING_ACCESS: Stop.NO_ACCESS}


class DiscordCourier:
    """The `Courier` that reaches Discord."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self.is_closed = False

    def serves(self, guild_id: int) -> bool:
        guild = self._client.get_guild(guild_id)
        return not (self.is_closed or guild is None or guild.unavailable)

    def newest_message(self, channel_id: int) -> int:
        return getattr(self._client.get_channel(channel_id), "last_message_id", None) or channel_id

    async def has_arrived(self, bulletin: Bulletin) -> bool:
        post, client = bulletin.post, self._client
        after = discord.Object(post.after_message_id or 0)
        async with self._explained(post.channel_id):
            channel = await client.fetch_channel(post.channel_id)  # after an outage, the cache may lag
            if not isinstance(channel, discord.TextChannel):
                raise Lost(Stop.CHANNEL_GONE)
            if not can_search(channel):
                # Any message may be the post, and a missed post is better than a second one.
                return (channel.last_message_id or 0) > after.id
            since = [message async for message in channel.history(limit=_MESSAGES_SEARCHED, after=after)]
        return any(
            getattr(control, "custom_id", None) == mark_of(bulletin)
            for message in since
            if message.author == client.user
            for row in message.components
            for control in getattr(row, "children", ())
        )

    async def send(self, bulletin: Bulletin) -> None:
        guild, post = self._client.get_guild(bulletin.guild_id), bulletin.post
        if guild and post.role_id and not guild.get_role(post.role_id):  # it would read "@unknown-role"
            bulletin = replace(bulletin, post=replace(post, role_id=None))
        catalogue = await locales.of_server(self._client, bulletin.guild_id)
        nonce = f"{bulletin.guild_id:x}d{bulletin.day}"  # which covers discord.py's own retries
        async with self._explained(post.channel_id):
            await sending.post(self._client, post.channel_id, post_card(bulletin), catalogue, nonce=nonce)

    @asynccontextmanager
    async def _explained(self, channel_id: int) -> AsyncIterator[None]:
        """Turn a failed request into one of a `Courier`'s errors."""
        try:
            yield
        except NETWORK_ERRORS as error:
            if not (isinstance(error, discord.HTTPException) and error.status in _REFUSALS):
                raise Undelivered(describe(error)) from error
            if why := await self._why_closed(channel_id):
                raise Lost(why) from error
            raise Refused(describe(error)) from error

    async def _why_closed(self, channel_id: int) -> Stop | None:
        """Ask Discord about the channel itself. Returns None unless it is surely gone or closed."""
        try:
            channel = await self._client.fetch_channel(channel_id)
        except NETWORK_ERRORS as error:
            return _STOPS.get(error.code) if isinstance(error, discord.HTTPException) else None
        if not isinstance(channel, discord.TextChannel) or channel.guild.me.is_timed_out():
            return None
        return Stop.NO_ACCESS if missing_permissions(channel) else None
