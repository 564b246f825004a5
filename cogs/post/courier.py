"""Carries daily posts to Discord."""

from collections.abc import Iterator
from contextlib import contextmanager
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
        if not channel.permissions_for(channel.guild.me).read_message_history:
            raise Lost(Stop.NO_ACCESS)  # Discord would answer as if the channel were empty
        after = discord.Object(post.after_message_id or 0)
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
        message = post_card(bulletin).to_send(await locales.of_server(self._client, bulletin.guild_id))
        channel = self._client.get_partial_messageable(bulletin.post.channel_id)
        with _explained():
            # Discord drops a repeat of a nonce for a few minutes, which covers discord.py's own retries.
            await channel.send(**message, nonce=f"{bulletin.guild_id:x}d{bulletin.day}")


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except NETWORK_ERRORS as error:
        if isinstance(error, discord.HTTPException) and error.status in _STOPS:
            raise Lost(_STOPS[HTTPStatus(error.status)]) from error
        raise Undelivered from error
