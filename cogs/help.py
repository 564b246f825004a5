"""/help: the three games, their commands, and a button to start each."""

import discord
from discord import Interaction, app_commands

from cogs.base import ArcadeCog, caller, on_press
from cogs.card import Card, Tone, note
from cogs.controls import button
from cogs.responses import respond
from cogs.text import plain, split_at

_SECTIONS = {
    "⚔️ Battle": "Lead a champion against three monsters, solve a puzzle, or duel a friend.\n"
    "`/battle start` `attack` `heal` `pick` `hint` `status` `forfeit` `name` `duel`",
    "🚀 Race": "Shoot falling ships by typing their words, with the whole channel.\n"
    "`/race start` `stop` · `/fire` · `/words list`",
    "🕯️ Adventure": "Explore a story, alone or as a party.\n"
    "`/go` `/look` `/take` `/drop` `/inventory` `/score` `/map`\n"
    "`/do` takes anything: examine, read, open, unlock, put, wear, use, give, hint, undo\n"
    "`/adventure start` `restart` `stop` · `/world list`",
    "🏆 Every day": "`/daily` · `/leaderboard` · `/profile`",
}


class HelpCog(ArcadeCog):
    @app_commands.command(name="help")
    async def show_help(self, interaction: Interaction) -> None:
        """List the commands of all three games, with a button to start each."""
        game = await self.arcade.adventures.peek(caller(interaction))
        await respond(interaction, help_card(game.hint() if game else None))

    @on_press("help")
    async def more_games(self, interaction: Interaction) -> None:
        await respond(interaction, help_card(None))

    @on_press("cancel")
    async def cancel(self, interaction: Interaction) -> None:
        await respond(interaction, note("Nothing was changed."), update=True)


def help_card(hint: str | None) -> Card:
    embed = discord.Embed(title="Tricade", colour=Tone.PLAYING)
    for name, text in _SECTIONS.items():
        embed.add_field(name=name, value=text, inline=False)
    if hint:
        shown, rest = split_at(plain(hint), 950)
        more = "… (`/do hint` has all of it)" if rest else ""
        embed.add_field(name="Hint for your adventure's room", value=shown + more, inline=False)
    embed.set_footer(text="Your data: /privacy · For admins: /settings")
    games = [button(game.title(), f"{game}-start", main=True) for game in ("battle", "race", "adventure")]
    return Card([embed], [[*games, button("Daily", "daily")]], private=True)
