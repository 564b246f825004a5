"""Closes the boards that a killed process left frozen."""

import logging
from contextlib import suppress

import discord
from discord.ext import commands, tasks

from cogs import locales
from cogs.base import ArcadeCog
from cogs.race.cards import interrupted_card
from cogs.responses import NETWORK_ERRORS, describe
from engines.errors import Refusal
from engines.wording import ENGLISH
from services.arcade import Arcade
from services.races import Interrupted

log = logging.getLogger(__name__)


class RecoveryCog(ArcadeCog):
    def __init__(self, arcade: Arcade, client: discord.AutoShardedClient) -> None:
        super().__init__(arcade)
        self._client = client

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        if not self.recover.is_running():
            self.recover.start()

    async def cog_unload(self) -> None:
        self.recover.cancel()

    @tasks.loop(minutes=1)
    async def recover(self) -> None:
        with suppress(Refusal):  # the database is down; the next round will do
            async for interrupted in self.arcade.races.recover(self._serves):
                await self._close_board(interrupted)
            self.recover.stop()

    def _serves(self, guild_id: int | None) -> bool:
        return ((guild_id or 0) >> 22) % (self._client.shard_count or 1) in self._client.shards

    async def _close_board(self, interrupted: Interrupted) -> None:
        """A board that is out of reach, such as a private one, is closed when its Fire button is pressed."""
        race = interrupted.race
        if race.channel_id is None or race.message_id is None:
            return
        catalogue = await locales.of_server(self._client, race.guild_id) if race.guild_id else ENGLISH
        board = self._client.get_partial_messageable(race.channel_id).get_partial_message(race.message_id)
        try:
            await board.edit(**interrupted_card(interrupted).to_edit(catalogue))
        except NETWORK_ERRORS as error:
            log.warning("The board of an interrupted race could not be closed: %s", describe(error))
