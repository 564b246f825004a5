"""/season, and the timer that ends seasons and moves their champions' roles."""

from contextlib import suppress

import discord
from discord import Interaction, app_commands
from discord.ext import tasks

from cogs.kit.base import ArcadeCog, caller, on_press
from cogs.kit.replies import respond
from cogs.season.cards import hall_card, season_card
from cogs.season.roles import DiscordRoleKeeper
from engines.common.errors import Refusal
from services.arcade import Arcade


class SeasonCog(ArcadeCog):
    def __init__(self, arcade: Arcade, client: discord.Client) -> None:
        super().__init__(arcade)
        self._keeper = DiscordRoleKeeper(client)

    @app_commands.command()
    @app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
    async def season(self, interaction: Interaction) -> None:
        """This month's table across all games, and how to earn today's points."""
        await self.show(interaction)

    @on_press("season")
    async def show(self, interaction: Interaction) -> None:
        await respond(interaction, season_card(await self.arcade.seasons.look(caller(interaction))))

    @on_press("season-back")
    async def go_back(self, interaction: Interaction) -> None:
        await respond(
            interaction, season_card(await self.arcade.seasons.look(caller(interaction))), update=True
        )

    @on_press("season-hall")
    async def show_hall(self, interaction: Interaction, number: int) -> None:
        hall = await self.arcade.seasons.hall_of_fame(caller(interaction), number)
        await respond(interaction, hall_card(hall), update=True)

    async def cog_load(self) -> None:
        self._end_seasons.start()

    async def wind_down(self) -> None:
        self._end_seasons.cancel()

    @tasks.loop(minutes=1)
    async def _end_seasons(self) -> None:
        with suppress(Refusal):  # the database is down
            await self.arcade.seasons.close_due()
            await self.arcade.seasons.roles.move_due(self._keeper)
