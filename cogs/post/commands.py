"""The daily post's buttons, and the timer that starts each round of posts."""

import asyncio
from contextlib import suppress

import discord
from discord import Interaction
from discord.ext import commands

from cogs.daily import daily_card
from cogs.kit.base import ArcadeCog, caller, manager, on_press, on_submit
from cogs.kit.replies import open_form, respond
from cogs.post import zones
from cogs.post.card import ROUTE
from cogs.post.courier import DiscordCourier
from cogs.post.setup import check_reach, current_card
from engines.common.errors import Refusal
from engines.common.messages import msg
from services.admin.settings import ServerSettings
from services.arcade import Arcade
from services.common import days

POSTS_A_SECOND = 10
"""For all processes together, of the 50 requests that Discord allows."""
_RETRY_SECONDS, _LONGEST_SLEEP = 61, 600
_CLOSING_SECONDS = 5


class PostCog(ArcadeCog):
    def __init__(self, arcade: Arcade, client: discord.AutoShardedClient) -> None:
        super().__init__(arcade)
        self._client = client
        self._courier = DiscordCourier(client)
        self._timer: asyncio.TimerHandle | None = None
        self._round: asyncio.Task[None] | None = None
        arcade.posts.on_change = self._wake

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        self._wake()

    async def wind_down(self) -> None:
        self._courier.is_closed = True
        if self._round:
            await asyncio.wait([self._round], timeout=_CLOSING_SECONDS)
        if self._timer:
            self._timer.cancel()

    @on_press(ROUTE)
    async def show_today(self, interaction: Interaction, _day: int) -> None:
        await respond(interaction, daily_card(await self.arcade.daily.today(caller(interaction))))

    @on_press("settings-post-setup")
    async def offer(self, interaction: Interaction) -> None:
        await respond(interaction, await current_card(self.arcade, interaction))

    @on_press("settings-post-channel")
    async def choose_channel(self, interaction: Interaction, channel_id: int) -> None:
        await self._pick(interaction, channel_id=channel_id)

    @on_press("settings-post-time")
    async def choose_time(self, interaction: Interaction, minute: int) -> None:
        await self._pick(interaction, minute=minute % (24 * 60))

    @on_press("settings-post-off")
    async def turn_off(self, interaction: Interaction) -> None:
        await self.arcade.posts.turn_off(manager(interaction))
        await respond(interaction, await current_card(self.arcade, interaction), update=True)

    @on_press("settings-post-zones")
    async def offer_zones(self, interaction: Interaction) -> None:
        await respond(interaction, zones.zone_card(has_way_back=True), update=True)

    @on_press("settings-post-back")
    async def go_back(self, interaction: Interaction) -> None:
        await respond(interaction, await current_card(self.arcade, interaction), update=True)

    @on_press("settings-post-elsewhere")
    async def ask_for_city(self, interaction: Interaction) -> None:
        await open_form(interaction, zones.CITY_FORM)

    @on_submit("settings-post-city")
    async def take_city(self, interaction: Interaction, name: str) -> None:
        await self.choose_zone(interaction, name)

    @on_press("settings-post-zone")
    async def choose_zone(self, interaction: Interaction, name: str) -> None:
        await set_zone(self.arcade, interaction, name)
        await respond(interaction, await current_card(self.arcade, interaction), update=True)

    async def _pick(
        self, interaction: Interaction, channel_id: int | None = None, minute: int | None = None
    ) -> None:
        """Apply a menu's pick. A refused one redraws the menu too, or it could not be picked again."""
        try:
            await turn_on(self.arcade, interaction, channel_id, minute)
        except Refusal:
            await respond(interaction, await current_card(self.arcade, interaction), update=True)
            raise

    def _wake(self) -> None:
        """Start a round of posts, unless one is under way: that ends by reading the timetable again."""
        if self._courier.is_closed or (self._round and not self._round.done()):
            return
        if self._timer:
            self._timer.cancel()
        self._round = asyncio.create_task(self._go_round(), name="daily posts")

    async def _go_round(self) -> None:
        client, wait = self._client, _RETRY_SECONDS
        gap = (client.shard_count or 1) / max(len(client.shards), 1) / POSTS_A_SECOND
        try:
            with suppress(Refusal):  # the database is down
                due_in = await self.arcade.posts.send_due(self._courier, gap)
                wait = min(_LONGEST_SLEEP if due_in is None else due_in or _RETRY_SECONDS, _LONGEST_SLEEP)
        finally:
            self._timer = asyncio.get_running_loop().call_later(wait, self._wake)


async def set_zone(arcade: Arcade, interaction: Interaction, name: str) -> ServerSettings:
    changed = await arcade.settings.set_zone(manager(interaction), zones.read_zone(name))
    arcade.posts.on_change()
    return changed


async def turn_on(
    arcade: Arcade,
    interaction: Interaction,
    channel_id: int | None = None,
    minute: int | None = None,
    role: discord.Role | None = None,
) -> None:
    """Turn the post on. What is None stays as it was, or is at first this channel and this hour.

    A menu keeps the role, and the command names it anew each time, which is how an admin drops it.
    """
    who, guild = manager(interaction), interaction.guild
    old = await arcade.posts.of(who.server)
    channel = guild and guild.get_channel(channel_id or (old.channel_id if old else who.channel_id))
    if not isinstance(channel, discord.TextChannel):
        raise Refusal(msg("Choose a text or announcement channel for the daily post."))
    if interaction.message and old and old.role_id:
        role = channel.guild.get_role(old.role_id)
    if minute is None:
        minute = (
            old.minute
            if old
            else days.minute_at(days.now(), await arcade.settings.zone_of(who.server)) // 60 * 60
        )
    if role and not channel.guild.get_role(role.id):
        raise Refusal(msg("Nothing was changed. This server has no such role."))
    check_reach(channel, role)
    await arcade.posts.turn_on(who, channel.id, minute, role.id if role else None)
    await respond(
        interaction, await current_card(arcade, interaction), update=interaction.message is not None
    )
