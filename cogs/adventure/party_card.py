"""Keeps a party's one public card up to date, and closes its votes on time."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import replace
from weakref import WeakValueDictionary

import discord
from cachetools import LRUCache
from discord import Interaction

from cogs.adventure.cards import ReplyPage, party_card
from cogs.adventure.reading import Reading
from cogs.kit import locales, sending
from cogs.kit.card import Card
from cogs.kit.chatter import Chatter
from cogs.kit.controls import button
from cogs.kit.discord_internals import request_in_channel
from cogs.kit.layout import Row, Text
from cogs.kit.replies import respond, responder
from cogs.kit.sending import NETWORK_ERRORS, describe
from engines.adventure import moves
from engines.adventure.ballot import VOTE_SECONDS
from engines.common.errors import Refusal
from engines.common.messages import msg
from services.adventure import (
    PARTY_STOPPED,
    AdventureView,
    Counted,
    Gathering,
    Moved,
    Outcome,
    Stopped,
    any_member,
)
from services.arcade import Arcade
from services.common import days
from services.common.caller import Unavailable
from services.race import Nap

log = logging.getLogger(__name__)

_REMEMBERED = 1000
_RETRY_SECONDS = 5


class PartyCards:
    def __init__(self, arcade: Arcade, client: discord.Client, chatter: Chatter, reading: Reading) -> None:
        self._arcade, self._client, self._chatter, self._reading = arcade, client, chatter, reading
        self._shown: LRUCache[int, tuple[AdventureView, ReplyPage]] = LRUCache(_REMEMBERED)
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._clocks: dict[int, tuple[asyncio.Task[None], Nap]] = {}
        self._is_closed = False

    async def show(
        self, channel_id: int, outcome: Outcome, interaction: Interaction | None = None, *, anew: bool = False
    ) -> bool:
        """Bring the card up to date, and return whether that has answered the interaction.

        With `anew` it is posted at the bottom, unless it shows this very game already. One edit is in flight
        at a time, so the latest lands last.
        """
        async with self._turns.setdefault(channel_id, asyncio.Lock()):
            if isinstance(outcome, Stopped):
                return await self._close(channel_id, outcome, interaction)
            gathering = await self._arcade.parties.gathering(channel_id)
            self._chatter.watch(channel_id)
            self._watch_the_clock(channel_id, gathering)
            before = self._shown.get(channel_id)
            card = await self._card(channel_id, gathering, outcome)
            anew = anew and not (before and before[0].ticket == self._shown[channel_id][0].ticket)
            old = gathering.message_id
            if old and not (anew or self._chatter.has_buried(channel_id, old)):
                if interaction and interaction.message and interaction.message.id == old:
                    await respond(interaction, card, update=True)
                    return True
                if await self._edit(channel_id, gathering, old, card):
                    return False
            await self._post(channel_id, gathering, card, interaction)
            return interaction is not None

    async def resume(self) -> None:
        """Take up the votes that an earlier process left open."""
        for channel_id, gathering in (await self._arcade.parties.open_votes()).items():
            if self._client.get_guild(gathering.guild_id):
                self._watch_the_clock(channel_id, gathering)

    async def close(self) -> None:
        self._is_closed = True
        for _, nap in self._clocks.values():
            nap.end()
        await asyncio.gather(*(task for task, _ in self._clocks.values()))

    async def _card(self, channel_id: int, gathering: Gathering, outcome: Outcome) -> Card:
        adventures, member = self._arcade.adventures, any_member(channel_id, gathering)
        view = (
            outcome.view
            if isinstance(outcome, Moved) and await adventures.is_current(outcome.view.ticket)
            else None
        )
        shown = self._shown.get(channel_id)
        if view is None and not (shown and await adventures.is_current(shown[0].ticket)):
            view = await self._arcade.parties.view(member)
            view = replace(view, text=await adventures.ask(view, moves.recap))
        if view:
            catalogue = await locales.of_server(self._client, gathering.guild_id)
            page = await self._reading.first_page(member, view, catalogue)
            self._reading.note(channel_id, view.ticket, page)
            self._shown[channel_id] = view, page
        return party_card(*self._shown[channel_id], gathering)

    async def _edit(self, channel_id: int, gathering: Gathering, message_id: int, card: Card) -> bool:
        try:
            catalogue = await locales.of_server(self._client, gathering.guild_id)
            await sending.edit(self._client, channel_id, message_id, card, catalogue)
        except NETWORK_ERRORS:  # it is gone, or too old to edit, so a new one is posted
            return False
        return True

    async def _post(
        self, channel_id: int, gathering: Gathering, card: Card, interaction: Interaction | None
    ) -> None:
        try:
            if interaction:
                message_id = await responder(interaction).send(interaction, card, update=False)
            else:
                catalogue = await locales.of_server(self._client, gathering.guild_id)
                message_id = await sending.post(self._client, channel_id, card, catalogue)
        except NETWORK_ERRORS as error:
            log.warning("A party's card did not reach Discord: %s", describe(error))
            return
        with suppress(Refusal, *NETWORK_ERRORS):  # an old card that stays still works
            await self._arcade.parties.note_card(channel_id, message_id)
            if gathering.message_id:
                await request_in_channel(self._client, channel_id, gathering.message_id, None)

    async def _close(self, channel_id: int, stopped: Stopped, interaction: Interaction | None) -> bool:
        card = Card.of(Text(PARTY_STOPPED), Row(button(msg("Start a party"), "story-parties")), shared=True)
        is_pressed = interaction and interaction.message and interaction.message.id == stopped.message_id
        if interaction:
            await respond(interaction, card, update=bool(is_pressed))
        if stopped.message_id and not is_pressed:
            with suppress(*NETWORK_ERRORS):
                if interaction:
                    await request_in_channel(self._client, channel_id, stopped.message_id, None)
                else:
                    await sending.edit(
                        self._client,
                        channel_id,
                        stopped.message_id,
                        card,
                        await locales.of_server(self._client, stopped.guild_id),
                    )
        return interaction is not None

    def _watch_the_clock(self, channel_id: int, gathering: Gathering) -> None:
        if gathering.ballot.closes_at and channel_id not in self._clocks and not self._is_closed:
            nap = Nap()
            self._clocks[channel_id] = asyncio.create_task(self._keep_time(channel_id, nap), name="vote"), nap

    async def _keep_time(self, channel_id: int, nap: Nap) -> None:
        """Close each of a party's votes, for as long as one is open."""
        parties = self._arcade.parties
        try:
            while not self._is_closed:
                try:
                    if (
                        closes_at := (await parties.gathering(channel_id)).ballot.closes_at
                    ) is None or self._is_closed:
                        return
                    if (left := closes_at - days.now()) > 0:
                        await nap.take(min(left, VOTE_SECONDS))
                    elif outcome := await parties.settle(channel_id):
                        await self.show(channel_id, outcome)
                        if isinstance(outcome, Moved) and outcome.view.is_new_best:
                            await self._arcade.raids.strike_by_progress(outcome.mover)
                except Unavailable:
                    await nap.take(_RETRY_SECONDS)
        except Refusal:  # the party has stopped, or its world has refused the move
            with suppress(Refusal):
                await self.show(channel_id, Counted())
        finally:
            del self._clocks[channel_id]
