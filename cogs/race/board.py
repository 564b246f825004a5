"""The one message that shows a race, kept at the bottom of a busy channel."""

import logging
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

import discord
from discord import Interaction
from discord.app_commands import Cooldown

from cogs import text
from cogs.card import Card
from cogs.race.cards import frame_card, result_card
from cogs.race.sweeper import Sweeper
from cogs.responses import NETWORK_ERRORS, describe, responder
from services.races import DisplayFailed, DisplayLost, Frame, Result

log = logging.getLogger(__name__)

REPOST_AFTER_MESSAGES = 6
REPOST_GAP_SECONDS = 4.0
"""Posts are limited far more tightly than edits."""
SERVER_REPOSTS_A_MINUTE = 12
"""A server's races share about 30 follow-ups a minute, and a refused one holds up that race's edits too."""
PASTE_WARNING = "A word pasted from the board scores nothing. Type it yourself."

_MESSAGE_GONE = 10008
_TOKEN_SPENT = {10015, 10062, 40094, 50027}
_CHANNEL_LOST = {10003, 10004, 50001, 50013, 50083, 160005}


class Board:
    """Goes through the interaction's token while it lasts: those routes are outside the global rate limit."""

    interval = 1.5
    latency = 1.0

    def __init__(
        self, interaction: Interaction, advice: Sequence[str], sweeper: Sweeper | None, reposts: Cooldown
    ) -> None:
        self._reposts = reposts
        self._sweeper = sweeper
        self._interaction = interaction
        self._channel = interaction.client.get_partial_messageable(interaction.channel_id or 0)
        self._advice = advice
        self._use_token = True
        self._answered = False
        self._message_id: int | None = None
        self._old_boards: list[int] = []
        self._posted_at = 0.0
        self._below: set[int] = set()
        self._warned: set[int] = set()
        self._to_warn: list[str] = []

    def saw(self, message_id: int, *, hit: bool = False) -> None:
        """Count a message toward those that have pushed the board up, unless it is about to be deleted."""
        if hit and self._sweeper and self._sweeper.take(message_id):
            return
        if message_id > (self._message_id or 0):
            self._below.add(message_id)

    def first_paste(self, user_id: int) -> bool:
        """Whether this player has yet to be told about pasting. The caller then tells them."""
        is_first = user_id not in self._warned
        self._warned.add(user_id)
        return is_first

    def warn_in_chat(self, name: str) -> None:
        self._to_warn.append(text.name(name))

    async def show_frame(self, frame: Frame) -> None:
        if self._sweeper:
            self._sweeper.sweep()
        await self._show(frame_card(frame, self._advice), repost=self._is_buried() and self._claim_repost())

    async def show_result(self, result: Result) -> None:
        can_attach = self._use_token or self._interaction.app_permissions.attach_files
        await self._show(result_card(result, can_attach=can_attach), repost=self._is_buried())
        if self._sweeper:
            await self._sweeper.finish()

    def _is_buried(self) -> bool:
        return len(self._below) >= REPOST_AFTER_MESSAGES

    def _claim_repost(self) -> bool:
        now = time.monotonic()
        return now - self._posted_at >= REPOST_GAP_SECONDS and self._reposts.update_rate_limit(now) is None

    async def _show(self, card: Card, *, repost: bool) -> None:
        with self._judging_errors():
            await self._send_warnings()
            if self._message_id is None or repost:
                await self._post(card)
            elif not await self._edit(self._message_id, card):
                self._message_id = None
                await self._post(card)
        # The frame got through, so trouble with an old board must not hold up the race.
        with suppress(DisplayFailed), self._judging_errors():
            while self._old_boards:
                await self._delete(self._old_boards[-1])
                self._old_boards.pop()

    @contextmanager
    def _judging_errors(self) -> Iterator[None]:
        try:
            yield
        except NETWORK_ERRORS as error:
            code, status = (error.code, error.status) if isinstance(error, discord.HTTPException) else (0, 0)
            if self._use_token and code in _TOKEN_SPENT:
                self._use_token = False
            # Repeating a 401 or a 403 counts toward a ban of the host.
            elif code in _CHANNEL_LOST or status in (401, 403):
                log.warning("A race lost its channel: %s", describe(error))
                raise DisplayLost from error
            raise DisplayFailed from error

    async def _post(self, card: Card) -> None:
        self._posted_at = time.monotonic()
        if self._answered:
            message_id = await self._send(card)
        else:
            # Whether or not this gets through, it cannot be tried twice.
            self._answered = True
            message_id = await responder(self._interaction).send(self._interaction, card, update=False)
        if self._message_id is not None:
            self._old_boards.append(self._message_id)
        self._message_id = message_id
        self._below = {below for below in self._below if below > message_id}

    async def _send(self, card: Card) -> int:
        if self._use_token:
            return (await self._interaction.followup.send(**card.to_send(), wait=True)).id
        return (await self._channel.send(**card.to_send())).id

    async def _edit(self, message_id: int, card: Card) -> bool:
        """Say whether the message was still there."""
        try:
            if self._use_token:
                await self._interaction.followup.edit_message(message_id, **card.to_edit())
            else:
                await self._channel.get_partial_message(message_id).edit(**card.to_edit())
        except discord.NotFound as error:
            if error.code != _MESSAGE_GONE:
                raise
            return False
        return True

    async def _delete(self, message_id: int) -> None:
        try:
            if self._use_token:
                await self._interaction.followup.delete_message(message_id)
            else:
                await self._channel.get_partial_message(message_id).delete()
        except discord.NotFound as error:
            if error.code != _MESSAGE_GONE:
                raise

    async def _send_warnings(self) -> None:
        if names := self._to_warn[:20]:
            del self._to_warn[:20]
            self.saw(await self._send(Card(content=f"{', '.join(names)}: {PASTE_WARNING}")))
