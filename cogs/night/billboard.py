"""Keeps a night's public card up to date, and at the bottom of its channel as each round begins."""

import time
from contextlib import suppress

import discord

from cogs.kit import locales, sending
from cogs.kit.card import Card
from cogs.kit.discord_internals import request_in_channel
from cogs.kit.sending import NETWORK_ERRORS
from cogs.night import pictures
from cogs.night.public_cards import ping, public_card
from cogs.race.routes import MessageGone, failure
from engines.night.state import Stage
from services.night import Nights, NightView
from services.race import Nap
from services.workers.threads import Threads

REQUESTS_A_SECOND = 20
"""For all nights together, of the 50 that Discord allows."""
_EDIT_GAP_SECONDS = 3


class Studio:
    """What all billboards share: a part of the rate limit, and threads to draw on."""

    def __init__(self) -> None:
        self.threads = Threads()
        self._free_at = 0.0

    async def wait_for_turn(self) -> None:
        now = time.monotonic()
        # Up to a second's worth may go at once, so that a lone night never waits.
        self._free_at = max(self._free_at, now - 1) + 1 / REQUESTS_A_SECOND
        if self._free_at > now:
            await Nap().take(self._free_at - now)


class Billboard:
    """Its methods raise `DisplayFailed`, or `DisplayLost` if the channel is closed to the bot."""

    def __init__(self, client: discord.Client, nights: Nights, studio: Studio, view: NightView) -> None:
        self._client, self._nights, self._studio = client, nights, studio
        self.message_id = view.saved.message_id
        # After a restart the private cards stand still, so the card is posted again to have Play pressed.
        self._posted_for = view.saved.announced - view.night.is_running
        self._shown: Card | None = None
        self._drawn: tuple[pictures.Picture | None, bytes | None] = (None, None)
        self._rests_until = 0.0

    def adopt(self, message_id: int, card: Card) -> None:
        """Take a command's answer as the card."""
        self.message_id, self._shown = message_id, card

    def forget(self) -> None:
        """Note that the card may not be as it was left, so that it is drawn again."""
        self._shown = None

    def is_resting(self, view: NightView) -> bool:
        return time.monotonic() < self._rests_until and view.announcement == view.saved.announced

    async def show(self, view: NightView) -> None:
        """Make any announcement that is due, and show the card."""
        saved, due = view.saved, view.announcement
        if saved.day and not (due or self.message_id):  # a weekly night keeps quiet until its reminder
            return
        try:
            if due > saved.announced:
                await self._nights.note_announced(saved, due)  # first, since a lost ping is better than two
                if call := ping(view):
                    await self._post(view, call, f"{saved.id:x}p{due}")
            card = await self._card_of(view)
            is_new = due > self._posted_for and (saved.day or view.night.stage is not Stage.LOBBY)
            if is_new or self.message_id is None or not await self._edit(view, self.message_id, card):
                await self._replace(view, card)
            self._shown, self._posted_for = card, due
            if self.message_id and self.message_id != saved.message_id:
                await self._nights.note_card(saved, self.message_id)
        except NETWORK_ERRORS as error:
            self._rests_until = time.monotonic() + _EDIT_GAP_SECONDS
            raise failure(error) from error

    async def _card_of(self, view: NightView) -> Card:
        picture = pictures.picture_of(view.night)
        if picture != self._drawn[0]:
            png = (
                await self._studio.threads.run(pictures.draw, picture, view.saved.guild_id)
                if picture
                else None
            )
            self._drawn = picture, png
        return public_card(view, self._drawn[1])

    async def _edit(self, view: NightView, message_id: int, card: Card) -> bool:
        """Return False if the card has been deleted."""
        if card != self._shown:
            catalogue = await locales.of_server(self._client, view.saved.guild_id)
            await self._studio.wait_for_turn()
            try:
                await sending.edit(self._client, view.saved.channel_id, message_id, card, catalogue)
            except discord.NotFound as error:
                if isinstance(failure(error), MessageGone):
                    return False
                raise
            self._rests_until = time.monotonic() + _EDIT_GAP_SECONDS
        return True

    async def _replace(self, view: NightView, card: Card) -> None:
        old, saved = self.message_id, view.saved
        self.message_id = await self._post(view, card, f"{saved.id % 2**32:x}c{old or 0:x}")
        self._rests_until = time.monotonic() + _EDIT_GAP_SECONDS
        if old:
            await self._studio.wait_for_turn()
            with suppress(*NETWORK_ERRORS):  # its buttons still work
                await request_in_channel(self._client, saved.channel_id, old, None)

    async def _post(self, view: NightView, card: Card, nonce: str) -> int:
        catalogue = await locales.of_server(self._client, view.saved.guild_id)
        await self._studio.wait_for_turn()
        return await sending.post(self._client, view.saved.channel_id, card, catalogue, nonce=nonce)
