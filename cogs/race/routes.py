"""The two ways to a race's message: the interaction's token, and the channel."""

import logging
import time
from collections.abc import Awaitable, Callable
from functools import partial
from math import inf
from typing import NamedTuple, Self

import discord
from discord import Interaction

from cogs.kit.card import Rendered
from cogs.kit.discord_internals import ImpatientSession, RateLimited, request_by_token, request_in_channel
from cogs.kit.sending import NETWORK_ERRORS, deliver, describe
from services.race import DisplayFailed, DisplayLost

log = logging.getLogger(__name__)

_MESSAGE_GONE, _NO_MORE_POSTS = 10008, 40094
_TOKEN_SPENT = {10015, 10062, 50027}
_CHANNEL_LOST = {10003, 10004, 50001, 50013, 50083, 160005}


class Posted(NamedTuple):
    """One of the bot's messages. A token reaches only those that it posted."""

    id: int
    by_token: bool = True


class Origin(NamedTuple):
    """Where a race is shown, and the interaction whose token may show it."""

    client: discord.Client
    guild_id: int | None
    channel_id: int
    interaction: Interaction | None
    is_answered: bool = False
    """If not, the race's message is the interaction's answer."""

    @classmethod
    def of(cls, interaction: Interaction) -> Self:
        return cls(interaction.client, interaction.guild_id, interaction.channel_id or 0, interaction)

    @property
    def permissions(self) -> discord.Permissions:
        """The bot's, as far as they are known."""
        return self.interaction.app_permissions if self.interaction else discord.Permissions.none()


class MessageGone(DisplayFailed):
    """Someone has deleted it."""


class Routes:
    """Prefers the token, which is outside the global rate limit and needs no permission."""

    def __init__(self, origin: Origin, *, use_channel: bool = True) -> None:
        self._origin = origin
        self._session = ImpatientSession(origin.interaction) if origin.interaction else None
        self._use_channel = use_channel
        self._token_rests_until = dict.fromkeys(
            ("POST", "PATCH", "DELETE"), 0.0 if origin.interaction else inf
        )

    async def post(self, message: Rendered) -> Posted:
        return await self._request("POST", None, message)

    async def edit(self, posted: Posted, message: Rendered) -> None:
        await self._request("PATCH", posted, message)

    async def delete(self, posted: Posted | None = None) -> None:
        """Delete a message or, with none, the interaction's own answer."""
        await self._request("DELETE", posted, None)

    def _takes(self, method: str) -> bool:
        return time.monotonic() >= self._token_rests_until[method]

    async def _request(self, method: str, posted: Posted | None, message: Rendered | None) -> Posted:
        """Try the token and then the channel. Raises `DisplayFailed` or `DisplayLost`."""
        interaction, message_id = self._origin.interaction, posted.id if posted else None
        if interaction and self._takes(method) and (posted is None or posted.by_token):
            by_token = partial(request_by_token, interaction, method, message_id, session=self._session)
            try:
                return Posted(await self._deliver(message, by_token))
            except RateLimited as limited:
                self._token_rests_until[method] = time.monotonic() + limited.seconds
            except NETWORK_ERRORS as error:
                self._judge_token(error)
        if self._use_channel:
            by_channel = partial(request_in_channel, self._origin.client, self._origin.channel_id, message_id)
            try:
                return Posted(await self._deliver(message, by_channel), by_token=False)
            except NETWORK_ERRORS as error:
                self._judge_channel(error)
        raise DisplayLost if self._token_rests_until["PATCH"] == inf else DisplayFailed

    async def _deliver(
        self, message: Rendered | None, send: Callable[[Rendered | None], Awaitable[int]]
    ) -> int:
        return await (deliver(self._origin.client, message, send) if message else send(None))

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


def failure(error: Exception) -> DisplayFailed | DisplayLost:
    """Return what a failed request means for the race."""
    if _code(error) == _MESSAGE_GONE:
        return MessageGone()
    # Repeating a 401 or a 403 counts toward a ban of the host.
    if _code(error) in _CHANNEL_LOST or getattr(error, "status", 0) in (401, 403):
        log.warning("A race lost its channel: %s", describe(error))
        return DisplayLost()
    return DisplayFailed()


def _code(error: Exception) -> int:
    return error.code if isinstance(error, discord.HTTPException) else 0
