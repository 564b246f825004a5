"""The one message that shows a race, kept at the bottom of a busy channel."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from math import inf

import discord
from discord import Interaction
from discord.app_commands import Cooldown

from cogs.kit import locales, text
from cogs.kit.card import Card, Rendered
from cogs.kit.replies import responder
from cogs.kit.sending import NETWORK_ERRORS, hears
from cogs.race.cards import frame_card
from cogs.race.lobby_cards import lobby_card
from cogs.race.results import result_card
from cogs.race.routes import MessageGone, Origin, Posted, Routes, failure
from cogs.race.sweeper import Sweeper
from engines.common.messages import Catalogue, Message, join, msg
from engines.race.shots import Judgement
from services.race import DisplayFailed, DisplayLost, Ending, Frame, Lobby, Result

REPOST_AFTER_MESSAGES = 5
REPOST_GAP_SECONDS = 2.0
SERVER_REPOSTS_A_MINUTE = 30
"""Shared by a server's races, as Discord's limit on follow-ups is reported to be."""
PASTE_WARNING = msg("A word pasted from the board scores nothing. Type it yourself.")

_WARNED_AT_ONCE = 20


class RaceMessage:
    """Shows a race in Discord, from its lobby to its result."""

    interval = 1.5
    latency = 1.0

    def __init__(
        self,
        origin: Origin,
        advice: Sequence[Message],
        sweeper: Sweeper | None,
        reposts: Cooldown,
        *,
        private: bool = False,
    ) -> None:
        self.last_shots: dict[int, Sequence[Judgement]] = {}
        """What became of each racer's last form, for their next one to say."""
        self.on_move: Callable[[], None] = lambda: None
        self._reposts = reposts
        self._sweeper = sweeper
        self._origin = origin
        self._routes = Routes(origin, use_channel=not private)
        self._advice = advice
        self._private = private
        self._catalogue: Catalogue | None = None
        self._unanswered = None if origin.is_answered else origin.interaction
        self._message: Posted | None = None
        self._frame: Card | None = None
        """What `_message` shows, if that is a frame."""
        self._old_boards: list[Posted] = []
        self._posted_at = 0.0
        self._below: set[int] = set()
        self._warned: set[int] = set()
        self._to_warn: list[Message] = []
        self._answers: dict[int, Routes] = {}

    @property
    def connected(self) -> bool:
        return hears(self._origin.client, self._origin.guild_id or 0)

    @property
    def message_id(self) -> int | None:
        return self._message.id if self._message and not self._private else None

    @property
    def seconds_to_move(self) -> float:
        """The wait until it may be posted again at the bottom. Infinite while it is in view."""
        if not self._is_buried():
            return inf
        now = time.monotonic()
        return max(self._posted_at + REPOST_GAP_SECONDS - now, self._reposts.get_retry_after(now), 0)

    def is_shown_by(self, message: discord.Message | None) -> bool:
        return message is not None and self._message is not None and message.id == self._message.id

    def saw(self, message_id: int, *, hit: bool = False) -> None:
        """Count a message toward those that have pushed the board up, unless it is about to be deleted."""
        if hit and self._sweeper and self._sweeper.take(message_id):
            return
        if message_id > (self._message.id if self._message else 0):
            self._below.add(message_id)

    def first_paste(self, user_id: int) -> bool:
        """Return whether this player has yet to be told about pasting. The caller then tells them."""
        is_first = user_id not in self._warned
        self._warned.add(user_id)
        return is_first

    def warn_in_chat(self, name: str) -> None:
        self._to_warn.append(text.name(name))

    async def keep_only(self, answered: Interaction) -> None:
        """Delete this racer's previous private answer, since each pushes the board up their screen."""
        previous = self._answers.get(answered.user.id)
        self._answers[answered.user.id] = Routes(Origin.of(answered), use_channel=False)
        if previous:
            with suppress(DisplayFailed, DisplayLost):
                await previous.delete()

    async def show_lobby(self, lobby: Lobby) -> None:
        await self._show(lobby_card(lobby), repost=False)

    async def show_frame(self, frame: Frame) -> None:
        if self._sweeper:
            self._sweeper.sweep()
        if self._message and self._frame is None:  # a lobby's card cannot be edited into a plain message
            self._old_boards.append(self._message)
            self._message = None
        await self._show(frame_card(frame, self._advice), repost=self._claim_repost())

    async def show_result(self, result: Result) -> None:
        card = result_card(result, can_attach=self._origin.permissions.attach_files)
        await self._show(card, repost=self._is_buried() and result.ending is not Ending.SHUTDOWN)
        if self._sweeper:
            await self._sweeper.finish()

    def _is_buried(self) -> bool:
        return len(self._below) >= REPOST_AFTER_MESSAGES

    def _claim_repost(self) -> bool:
        return not self.seconds_to_move and self._reposts.update_rate_limit(time.monotonic()) is None

    async def _show(self, card: Card, *, repost: bool) -> None:
        if self._private:
            card = replace(card, private=True)
        self._catalogue = self._catalogue or await self._choose_catalogue(card)
        if self._message is None:
            await self._post(card, self._catalogue)
        else:
            await self._replace(self._message, card, self._catalogue, repost=repost)
        self._frame = None if card.parts else card
        # The card got through, so trouble with the rest must not hold up the race.
        with suppress(DisplayFailed):
            await self._send_warnings(self._catalogue)
            while self._old_boards:
                with suppress(MessageGone):
                    await self._routes.delete(self._old_boards[-1])
                self._old_boards.pop()

    async def _choose_catalogue(self, card: Card) -> Catalogue:
        if self._unanswered:
            return await locales.of_card(self._unanswered, card)
        return await locales.of_server(self._origin.client, self._origin.guild_id or 0)

    async def _replace(self, old: Posted, card: Card, catalogue: Catalogue, *, repost: bool) -> None:
        if repost:
            with suppress(DisplayFailed):  # then it is edited where it is
                return await self._post(card, catalogue)
        try:
            if card != self._frame:
                await self._routes.edit(old, self._edit_of(card, catalogue))
        except MessageGone:
            self._message = None
            await self._post(card, catalogue)

    def _edit_of(self, card: Card, catalogue: Catalogue) -> Rendered:
        rendered = card.rendered(catalogue)
        if card.parts:
            return rendered.as_edit()
        if self._frame and card.rows == self._frame.rows:
            del rendered.message["components"]
        return rendered

    async def _post(self, card: Card, catalogue: Catalogue) -> None:
        self._posted_at = time.monotonic()
        if (interaction := self._unanswered) is None:
            posted = await self._send(card, catalogue)
        else:
            # Whether or not this gets through, it cannot be tried twice.
            self._unanswered = None
            try:
                posted = Posted(await responder(interaction).send(interaction, card, update=False))
            except NETWORK_ERRORS as error:
                raise failure(error) from error
        if self._message:
            self._old_boards.append(self._message)
        # After a kill, the history leads from a saved id to any later one, so that can wait for a draft.
        can_wait = self._message and self._origin.permissions.read_message_history
        self._message = posted
        if not can_wait:
            self.on_move()
        self._below = {below for below in self._below if below > posted.id}

    async def _send(self, card: Card, catalogue: Catalogue) -> Posted:
        rendered = card.rendered(catalogue)
        return await self._routes.post(rendered.as_private() if self._private else rendered)

    async def _send_warnings(self, catalogue: Catalogue) -> None:
        if names := self._to_warn[:_WARNED_AT_ONCE]:
            del self._to_warn[:_WARNED_AT_ONCE]
            warning = Card(content=join(": ", [join(", ", names), PASTE_WARNING]))
            self.saw((await self._send(warning, catalogue)).id)
