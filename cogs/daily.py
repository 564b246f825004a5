"""/daily. Its two games are begun by the battle's and the race's own cogs."""

import discord
from discord import Interaction, app_commands

from cogs import text
from cogs.base import ArcadeCog, caller, on_press
from cogs.card import Card, Tone
from cogs.controls import button
from cogs.leaderboard import standings_text
from cogs.responses import respond
from engines.errors import Refusal
from services.daily import Day

_ON_A_SERVER = "A try joins the standings of the server where it is played."
_ELSEWHERE = (
    "A try here keeps your streak but joins no standings. To be ranked, play in a server with Tricade."
)


class DailyCog(ArcadeCog):
    @app_commands.command()
    async def daily(self, interaction: Interaction) -> None:
        """Today's puzzle and race: the same for everyone, with one try each."""
        await self.show(interaction)

    @on_press("daily")
    async def show(self, interaction: Interaction) -> None:
        await respond(interaction, daily_card(await self.arcade.daily.today(caller(interaction))))

    @on_press("daily-share")
    async def share(self, interaction: Interaction) -> None:
        line = (await self.arcade.daily.today(caller(interaction))).share_line
        if line is None:
            raise Refusal("You have no result to share today. /daily has today's games.")
        shared = f"**{text.name(interaction.user.display_name)}** · {line}"
        await respond(interaction, Card(content=shared, rows=[[button("Play today's games", "daily")]]))


def daily_card(day: Day) -> Card:
    record = day.record
    story = [f"One try at each, the same for everyone. New games <t:{day.ends_at}:R>.", "", *day.progress()]
    if day.share_line:
        story.append(f"`{day.share_line}`")
    embed = discord.Embed(title=day.title, description="\n".join(story), colour=Tone.PLAYING)
    for page in day.standings:
        embed.add_field(name=page.board.title, value=standings_text(page) or "Nobody yet.", inline=False)
    embed.set_footer(text=_ON_A_SERVER if day.standings else _ELSEWHERE)
    controls = []
    if day.puzzle_is_open:
        controls.append(
            button("Resume puzzle" if record.puzzle_tried else "Play puzzle", "daily-puzzle", main=True)
        )
    if not record.race_tried:
        controls.append(button("Start race", "daily-race", main=True))
    if day.share_line:
        controls.append(button("Share", "daily-share"))
    return Card([embed], [[*controls, button("More games", "help")]], private=True)
