"""Closes the boards that a killed process left frozen."""

import logging
from contextlib import suppress

import discord
from discord.ext import commands, tasks

from cogs.kit import locales, sending
from cogs.kit.base import ArcadeCog
from cogs.kit.controls import custom_id
from cogs.kit.sending import NETWORK_ERRORS, describe
from cogs.race.results import interrupted_card
from engines.common.errors import Refusal
from engines.common.messages import ENGLISH
from services.arcade import Arcade
from services.race import Interrupted

log = logging.getLogger(__name__)

_MESSAGES_SEARCHED = 100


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
        """Close a race's public message. A private one is closed when its Fire button is pressed."""
        race = interrupted.race
        if race.channel_id is None or race.message_id is None:
            return
        catalogue = await locales.of_server(self._client, race.guild_id) if race.guild_id else ENGLISH
        card = interrupted_card(interrupted)
        for board_id in [
            race.message_id,
            *await self._later_boards(race.id, race.channel_id, race.message_id),
        ]:
            try:
                await sending.edit(self._client, race.channel_id, board_id, card, catalogue)
            except discord.NotFound:  # it was deleted when the board moved
                pass
            except NETWORK_ERRORS as error:
                log.warning("The board of an interrupted race could not be closed: %s", describe(error))

    async def _later_boards(self, race_id: int, channel_id: int, saved_id: int) -> list[int]:
        """Find a board that was posted just before the kill, too late for its id to be saved."""
        known = self._client.get_channel(channel_id)
        if isinstance(known, discord.TextChannel) and (known.last_message_id or 0) <= saved_id:
            return []  # hundreds of races may be closing, at 50 requests a second
        channel, fire = self._client.get_partial_messageable(channel_id), custom_id("race-fire", race_id)
        with suppress(*NETWORK_ERRORS):  # it takes Read Message History
            later = channel.history(limit=_MESSAGES_SEARCHED, after=discord.Object(saved_id))
            return [message.id async for message in later if fire in _button_ids(message)]
        return []


def _button_ids(message: discord.Message) -> list[str | None]:
    rows = (row for row in message.components if isinstance(row, discord.ActionRow))
    return [control.custom_id for row in rows for control in row.children]
