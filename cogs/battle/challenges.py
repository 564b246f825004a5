"""Open challenges, withdrawing, pings, and the duels' clock through an outage."""

import math
import time
from contextlib import suppress

import discord
from discord import Interaction
from discord.ext import tasks

from cogs.base import ArcadeCog, caller, on_press, sent_at
from cogs.battle.duel_cards import duel_card, pings_card, taken_notice, withdrawn_card
from cogs.battle.duelling import DuelPresses, post_open_challenge
from cogs.card import note
from cogs.responses import respond
from engines.errors import Refusal
from services.arcade import Arcade
from services.duels import DuelTicket
from services.rankings.boards import Game


class ChallengesCog(ArcadeCog):
    game = Game.BATTLE

    def __init__(self, arcade: Arcade, client: discord.AutoShardedClient) -> None:
        super().__init__(arcade)
        self._client, self._duels = client, arcade.duels
        self._connected: set[int] = set()
        self._lost_at: dict[int, float] = {}

    @on_press("duel-open")
    async def challenge_anyone(self, interaction: Interaction) -> None:
        await post_open_challenge(interaction, self._duels)

    @on_press("duel-take")
    async def take(self, interaction: Interaction, challenger: int, challenge: int) -> None:
        bout = await self._duels.take(caller(interaction), challenger, challenge, sent_at(interaction.id))
        await respond(interaction, duel_card(bout), update=True)
        if bout.notifies:  # an edit notifies nobody
            await respond(interaction, taken_notice(bout))
        if bout.note:
            await respond(interaction, note(bout.note))

    @on_press("duel-close")
    async def close(self, interaction: Interaction, challenger: int, challenge: int) -> None:
        now = sent_at(interaction.id)
        await self._duels.challenges.withdraw(caller(interaction), challenger, challenge, now)
        await respond(interaction, withdrawn_card(challenger), update=True)

    @on_press("duel-withdraw")
    async def withdraw(self, interaction: Interaction, ticket: DuelTicket) -> None:
        await DuelPresses().apply(interaction, ticket, self._duels.withdraw)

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
