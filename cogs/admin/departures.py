"""Keeps track of the servers that the bot has left, so that their data is erased in time."""

from contextlib import suppress
from typing import Any

import discord
from discord.ext import commands, tasks

from cogs.kit.base import ArcadeCog
from cogs.kit.discord_internals import gateway_handlers
from engines.common.errors import Refusal
from services.arcade import Arcade


class DeparturesCog(ArcadeCog):
    """A refusal here means that the database is down, and the next review makes up for it."""

    def __init__(self, arcade: Arcade, client: discord.AutoShardedClient) -> None:
        super().__init__(arcade)
        self._client = client

    async def cog_load(self) -> None:
        """Drop the servers that a new session does not list, which discord.py would keep."""
        parsers = gateway_handlers(self._client)
        begin_session = parsers["READY"]

        def forget_unlisted(ready: dict[str, Any]) -> None:
            listed = {int(guild["id"]) for guild in ready["guilds"]}
            for guild in list(self._client.guilds):
                if guild.shard_id == ready["shard"][0] and guild.id not in listed:
                    parsers["GUILD_DELETE"]({"id": guild.id})
            begin_session(ready)

        parsers["READY"] = forget_unlisted

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        if not self.review.is_running():
            self.review.start()

    async def cog_unload(self) -> None:
        self.review.cancel()

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        """discord.py reports an outage as another event, and keeps that server in `guilds`."""
        with suppress(Refusal):
            await self.arcade.privacy.server_left(guild.id)

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        with suppress(Refusal):
            await self.arcade.privacy.server_returned(guild.id)

    @tasks.loop(hours=6)
    async def review(self) -> None:
        client = self._client
        connected = {number for number, shard in client.shards.items() if not shard.is_closed()}
        with suppress(Refusal):
            await self.arcade.privacy.review_servers(
                {guild.id for guild in client.guilds},
                lambda guild_id: (guild_id >> 22) % (client.shard_count or 1) in connected,
            )
