"""Carries daily posts to Discord."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from http import HTTPStatus

import discord

from cogs import locales
from cogs.post.card import mark_of, post_card
from cogs.responses import NETWORK_ERRORS
from services.posts import Bulletin, Lost, Stop, Undelivered

_MESSAGES_SEARCHED = 100
"""A post is sent within moments of its claim, so it is among the first messages after that."""
_STOPS = {
    HTTPStatus.BAD_REQUEST: Stop.REFUSED,
    HTTPStatus.FORBIDDEN: Stop.NO_ACCESS,
    HTTPStatus.NOT_FOUND: Stop.CHANNEL_GONE,
}


class DiscordCourier:
    """A `Courier`."""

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
        channel = client.get_channel(post.channel_id)
        if not isinstance(channel, discord.TextChannel):
            raise Lost(Stop.CHANNEL_GONE)
        after = discord.Object(post.after_message_id or 0)
        if not can_search(channel):
            return await self._has_anything_after(channel, after.id)
        with _explained():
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
        message = post_card(bulletin).to_send(await locales.of_server(self._client, bulletin.guild_id))
        channel = self._client.get_partial_messageable(post.channel_id)
        with _explained():
            # Discord drops a repeat of a nonce for a few minutes, which covers discord.py's own retries.
            await channel.send(**message, nonce=f"{bulletin.guild_id:x}d{bulletin.day}")

    async def _has_anything_after(self, channel: discord.TextChannel, message_id: int) -> bool:
        """Any message may be the post, and a missed post is better than a second one."""
        with _explained():
            fresh = await self._client.fetch_channel(channel.id)  # after an outage, the cache may lag
        return (getattr(fresh, "last_message_id", None) or 0) > message_id


def can_search(channel: discord.TextChannel) -> bool:
    """If not, Discord answers as if the channel were empty. The invite link does not ask for this."""
    return channel.permissions_for(channel.guild.me).read_message_history


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except NETWORK_ERRORS as error:
        if isinstance(error, discord.HTTPException) and error.status in _STOPS:
            raise Lost(_STOPS[HTTPStatus(error.status)]) from error
        raise Undelivered from error
