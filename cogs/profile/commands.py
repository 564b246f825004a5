"""/profile, and the list of achievements."""

import asyncio

import discord
from discord import Interaction, app_commands

from cogs import text
from cogs.base import PUBLIC, ArcadeCog, caller, on_press
from cogs.card import Card, Tone
from cogs.controls import button
from cogs.profile.chart import draw_speeds
from cogs.responses import respond
from engines.errors import Refusal
from services.achievements import Achievement


class ProfileCog(ArcadeCog):
    @app_commands.command(extras=PUBLIC)
    @app_commands.describe(user="Left out, your own")
    async def profile(self, interaction: Interaction, user: discord.User | None = None) -> None:
        """Show a player's champion, records and achievements."""
        player = user or interaction.user
        if player.bot:
            raise Refusal("Bots don't play. Pick a person.")
        profile = await self.arcade.profiles.of(player.id, caller(interaction).guild_id)
        embed = discord.Embed(colour=Tone.NEUTRAL)
        embed.set_author(name=f"Profile · {text.shorten(player.display_name, 32)}")
        for heading, lines in profile.sections().items():
            embed.add_field(name=heading, value=text.plain("\n".join(lines)), inline=False)
        files = []
        if profile.speeds:
            files.append(("speed.png", await asyncio.to_thread(draw_speeds, profile.speeds)))
            embed.set_image(url="attachment://speed.png")
        controls = [button("My achievements", "achievements"), button("More games", "help")]
        await respond(interaction, Card([embed], [controls], files=files))

    @on_press("achievements")
    async def achievements(self, interaction: Interaction) -> None:
        earned = (await self.arcade.profiles.of(interaction.user.id, None)).earned
        lines = [
            f"{'🏆' if achievement in earned else '🔒'} **{achievement.title}** · {achievement.deed}"
            for achievement in sorted(Achievement, key=lambda achievement: achievement not in earned)
        ]
        title = f"Achievements: {len(earned)} of {len(Achievement)}"
        embed = discord.Embed(title=title, description="\n".join(lines), colour=Tone.NEUTRAL)
        await respond(interaction, Card([embed], private=True))
