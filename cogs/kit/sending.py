"""Gets a card to Discord, without its art if Discord will not take it otherwise."""

import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeVar

import aiohttp
import discord

from cogs.kit import art
from cogs.kit.card import Card, Rendered
from cogs.kit.discord_internals import request_in_channel
from engines.common.messages import Catalogue

log = logging.getLogger(__name__)

T = TypeVar("T")

NETWORK_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)
_INVALID_BODY = 50035


async def deliver(client: discord.Client, rendered: Rendered, send: Callable[[Rendered], Awaitable[T]]) -> T:
    """Call `send`. If Discord refuses the card as invalid, call it once more without the art."""
    try:
        return await send(rendered)
    except discord.HTTPException as error:
        if error.code != _INVALID_BODY:
            raise
        log.warning("Discord refused a card, so it goes again without art: %s", " ".join(error.text.split()))
    art.read_emojis_again(client)
    return await send(Rendered(art.without_art(rendered.message), rendered.files))


async def post(
    client: discord.Client, channel_id: int, card: Card, catalogue: Catalogue, *, nonce: str | None = None
) -> int:
    """Post a card that answers nobody, and return its id. Discord drops a `nonce` that it has just seen."""
    message, files = card.rendered(catalogue)
    if nonce:
        message |= {"nonce": nonce, "enforce_nonce": True}
    return await deliver(
        client, Rendered(message, files), partial(request_in_channel, client, channel_id, None)
    )


async def edit(
    client: discord.Client, channel_id: int, message_id: int, card: Card, catalogue: Catalogue
) -> None:
    """Put a card in place of one of the bot's public messages."""
    rendered = card.rendered(catalogue).as_edit()
    await deliver(client, rendered, partial(request_in_channel, client, channel_id, message_id))


def hears(client: discord.Client, guild_id: int) -> bool:
    """Return whether the gateway that brings a server's events is open."""
    shard = client.get_shard((guild_id >> 22) % (client.shard_count or 1))  # type: ignore[attr-defined]  # it is sharded
    return shard is None or not shard.is_closed()


def describe(error: Exception) -> str:
    """Name a failure without the URL that aiohttp's errors carry, which can hold an interaction's token."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    return type(error).__name__
