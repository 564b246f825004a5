"""A duel's buttons, and its clock through an outage. Its command is /battle duel."""

import math
import time
from contextlib import suppress
from functools import partial
from typing import Any

import discord
from discord import Interaction
from discord.ext import tasks

from cogs.duel.answers import apply_press, post_duel, post_open_challenge
from cogs.duel.cards import (
    duel_card,
    give_up_form,
    opponent_question,
    pings_card,
    taken_notice,
    withdrawn_card,
)
from cogs.kit.base import ArcadeCog, caller, on_press, on_submit, sent_at
from cogs.kit.card import note
from cogs.kit.replies import open_form, respond
from engines.battle.monster import Element
from engines.common.errors import Refusal
from services.arcade import Arcade
from services.duel.service import DuelTicket
from services.leaderboard.boards import GameKind


class DuelCog(ArcadeCog):
    game = GameKind.BATTLE

    def __init__(self, arcade: Arcade, client: discord.AutoShardedClient) -> None:
        super().__init__(arcade)
        self._client, self._duels = client, arcade.duels
        self._connected: set[int] = set()
        self._lost_at: dict[int, float] = {}

    @on_press("duel-start")
    async def ask_for_opponent(self, interaction: Interaction) -> None:
        await respond(interaction, opponent_question())

    @on_press("duel-with")
    async def challenge(self, interaction: Interaction, user_id: int) -> None:
        # Until it is drawn again, a menu keeps its pick, and the same person cannot be picked twice.
        await respond(interaction, opponent_question(), update=True)
        data: dict[str, Any] = dict(interaction.data or {})
        is_bot = data["resolved"]["users"][str(user_id)].get("bot", False)
        view = await self._duels.challenge(
            caller(interaction), user_id, sent_at(interaction.id), is_bot=is_bot
        )
        await post_duel(interaction, view)

    @on_press("duel-accept")
    async def accept(self, interaction: Interaction, ticket: DuelTicket) -> None:
        accept = partial(self._duels.answer, accept=True)
        await apply_press(interaction, ticket, accept)

    @on_press("duel-decline")
    async def decline(self, interaction: Interaction, ticket: DuelTicket) -> None:
        decline = partial(self._duels.answer, accept=False)
        await apply_press(interaction, ticket, decline)

    @on_press("duel")
    async def choose(self, interaction: Interaction, ticket: DuelTicket, element: Element) -> None:
        choose = partial(self._duels.choose, element=element)
        await apply_press(interaction, ticket, choose)

    @on_press("duel-claim")
    async def claim(self, interaction: Interaction, ticket: DuelTicket) -> None:
        await apply_press(interaction, ticket, self._duels.claim)

    @on_press("duel-ask")
    async def ask_before_giving_up(self, interaction: Interaction, ticket: DuelTicket) -> None:
        await open_form(interaction, give_up_form(ticket))

    @on_submit("duel-forfeit")
    async def give_up(self, interaction: Interaction, ticket: DuelTicket) -> None:
        if interaction.type is discord.InteractionType.component:  # the button on the first release's cards
            await self.ask_before_giving_up(interaction, ticket)
        else:
            await apply_press(interaction, ticket, self._duels.forfeit)

    @on_press("duel-again")
    async def rematch(self, interaction: Interaction, ticket: DuelTicket) -> None:
        now = sent_at(interaction.id)
        await post_duel(interaction, await self._duels.rematch(caller(interaction), ticket, now))

    @on_press("duel-open")
    async def challenge_anyone(self, interaction: Interaction) -> None:
        await post_open_challenge(interaction, self._duels)

    @on_press("duel-take")
    async def take(self, interaction: Interaction, challenger: int, challenge: int) -> None:
        view = await self._duels.take(caller(interaction), challenger, challenge, sent_at(interaction.id))
        await respond(interaction, duel_card(view), update=True)
        if view.notifies:  # an edit notifies nobody
            await respond(interaction, taken_notice(view))
        if view.note:
            await respond(interaction, note(view.note))

    @on_press("duel-close")
    async def close(self, interaction: Interaction, challenger: int, challenge: int) -> None:
        now = sent_at(interaction.id)
        await self._duels.challenges.withdraw(caller(interaction), challenger, challenge, now)
        await respond(interaction, withdrawn_card(challenger), update=True)

    @on_press("duel-withdraw")
    async def withdraw(self, interaction: Interaction, ticket: DuelTicket) -> None:
        await apply_press(interaction, ticket, self._duels.withdraw)

    @on_press("duel-pings")
    async def show_pings(self, interaction: Interaction) -> None:
        await respond(
            interaction, pings_card(muted=await self._duels.challenges.is_muted(caller(interaction)))
        )

    @on_press("duel-mute")
    async def mute(self, interaction: Interaction, muted: int) -> None:
        await self._duels.challenges.mute(caller(interaction), muted=bool(muted))
        await respond(interaction, pings_card(muted=bool(muted)), update=True)

    @ArcadeCog.listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        if shard in self._connected:
            self._connected.remove(shard)
            self._lost_at[shard] = time.monotonic()

    @ArcadeCog.listener("on_shard_connect")
    @ArcadeCog.listener("on_shard_resumed")
    async def on_shard_back(self, shard: int) -> None:
        if shard not in self._connected:
            self._connected.add(shard)
            self._duels.wake(time.monotonic() - self._lost_at.get(shard, -math.inf))

    async def cog_load(self) -> None:
        self._note_lapses.start()

    async def cog_unload(self) -> None:
        self._note_lapses.cancel()

    @tasks.loop(minutes=1)
    async def _note_lapses(self) -> None:
        shards = self._client.shard_count or 1
        with suppress(Refusal):  # the database is down, which is an outage too
            await self._duels.note_lapses(lambda guild_id: (guild_id >> 22) % shards in self._connected)
