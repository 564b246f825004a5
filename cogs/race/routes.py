"""The two ways to a race's message: the interaction's token, and the channel.

Both go through discord.py's inner parts. Its own methods would parse every frame that Discord sends back,
and would sleep through a rate limit and then deliver an old frame over a newer one.
"""

import logging
import time
from collections.abc import Awaitable, Callable
from functools import lru_cache, partial
from math import inf
from typing import Any, NamedTuple, cast

import aiohttp
import discord
from discord import Interaction
from discord.http import MultipartParameters, Route
from discord.webhook.async_ import async_context
from yarl import URL

from cogs.card import Rendered
from cogs.discord_internals import parameters
from cogs.sending import NETWORK_ERRORS, deliver, describe
from services.races import DisplayFailed, DisplayLost

log = logging.getLogger(__name__)

_MESSAGE_GONE, _NO_MORE_POSTS = 10008, 40094
_TOKEN_SPENT = {10015, 10062, 50027}
_CHANNEL_LOST = {10003, 10004, 50001, 50013, 50083, 160005}
_WEBHOOK = "/webhooks/{webhook_id}/{webhook_token}"


class Posted(NamedTuple):
    """One of the bot's messages. A token reaches only those that it posted."""

    id: int
    by_token: bool = True


class MessageGone(DisplayFailed):
    """Someone has deleted it."""


class _Limited(Exception):
    def __init__(self, seconds: float) -> None:
        self.seconds = seconds


class _Impatient:
    """Stands for the HTTP session, and raises on a rate limit before discord.py can wait it out."""

    def __init__(self, session: aiohttp.ClientSession) -> None:
        self._session = session
        self._parsed = lru_cache(maxsize=2)(URL)  # yarl's own cache is too small for hundreds of boards

    def request(self, method: str, url: str, **options: Any) -> Any:
        return self._session.request(method, self._parsed(url), raise_for_status=_raise_if_limited, **options)


async def _raise_if_limited(response: aiohttp.ClientResponse) -> None:
    if response.status == 429 and "Via" in response.headers:  # without Via it is a ban, with no JSON
        raise _Limited((await response.json())["retry_after"])


class Routes:
    """Prefers the token, which is outside the global rate limit and needs no permission."""

    def __init__(self, interaction: Interaction, *, use_channel: bool = True) -> None:
        self._interaction = interaction
        self._session = cast("aiohttp.ClientSession", _Impatient(interaction._session))
        self._use_channel = use_channel
        self._token_rests_until = {"POST": 0.0, "PATCH": 0.0, "DELETE": 0.0}

    async def post(self, message: Rendered) -> Posted:
        sent, by_token = await self._request("POST", None, message)
        return Posted(int(sent["id"]), by_token)

    async def edit(self, posted: Posted, message: Rendered) -> None:
        await self._request("PATCH", posted, message)

    async def delete(self, posted: Posted | None = None) -> None:
        """With no message, the interaction's own answer."""
        await self._request("DELETE", posted, None)

    def _takes(self, method: str) -> bool:
        return time.monotonic() >= self._token_rests_until[method]

    async def _request(
        self, method: str, posted: Posted | None, message: Rendered | None
    ) -> tuple[Any, bool]:
        """Discord's answer, and whether the token got it. Raises `DisplayFailed` or `DisplayLost`."""
        if self._takes(method) and (posted is None or posted.by_token):
            try:
                return await self._deliver(message, partial(self._by_token, method, posted)), True
            except _Limited as limited:
                self._token_rests_until[method] = time.monotonic() + limited.seconds
            except NETWORK_ERRORS as error:
                self._judge_token(error)
        if self._use_channel:
            try:
                return await self._deliver(message, partial(self._by_channel, method, posted)), False
            except NETWORK_ERRORS as error:
                self._judge_channel(error)
        raise DisplayLost if self._token_rests_until["PATCH"] == inf else DisplayFailed

    async def _deliver(
        self, message: Rendered | None, send: Callable[[MultipartParameters], Awaitable[Any]]
    ) -> Any:
        """Build the body anew for each request, since one that fails has used up its files."""
        if message is None:
            return await send(MultipartParameters(None, None, None))
        return await deliver(self._interaction.client, message, lambda rendered: send(parameters(rendered)))

    def _judge_token(self, error: Exception) -> None:
        if _code(error) == _NO_MORE_POSTS:
            self._token_rests_until["POST"] = inf
        elif _code(error) in _TOKEN_SPENT:
            self._token_rests_until = dict.fromkeys(self._token_rests_until, inf)
        else:
            raise failure(error) from error

    def _judge_channel(self, error: Exception) -> None:
        if isinstance(verdict := failure(error), DisplayFailed):
            raise verdict from error
        self._use_channel = False

    async def _by_token(self, method: str, posted: Posted | None, message: MultipartParameters) -> Any:
        path = _WEBHOOK if method == "POST" else f"{_WEBHOOK}/messages/{posted.id if posted else '@original'}"
        route = Route(
            method, path, webhook_id=self._interaction.application_id, webhook_token=self._interaction.token
        )
        wait = {"wait": "true"} if method == "POST" else None
        return await async_context.get().request(
            route,
            self._session,
            payload=message.payload,
            multipart=message.multipart,
            files=message.files,
            params=wait,
        )

    async def _by_channel(self, method: str, posted: Posted | None, message: MultipartParameters) -> Any:
        http, channel_id = self._interaction.client.http, self._interaction.channel_id or 0
        if posted is None:
            return await http.send_message(channel_id, params=message)
        if method == "PATCH":
            return await http.edit_message(channel_id, posted.id, params=message)
        return await http.delete_message(channel_id, posted.id)


def failure(error: Exception) -> DisplayFailed | DisplayLost:
    """What a failed request means for the race."""
    if _code(error) == _MESSAGE_GONE:
        return MessageGone()
    # Repeating a 401 or a 403 counts toward a ban of the host.
    if _code(error) in _CHANNEL_LOST or getattr(error, "status", 0) in (401, 403):
        log.warning("A race lost its channel: %s", describe(error))
        return DisplayLost()
    return DisplayFailed()


def _code(error: Exception) -> int:
    return error.code if isinstance(error, discord.HTTPException) else 0
