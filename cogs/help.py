"""/help: the commands of all three games."""

import discord
from discord import Interaction, app_commands

from cogs.base import ArcadeCog, caller
from cogs.card import Card, Tone
from cogs.responses import respond
from cogs.text import plain, split_at

_SECTIONS = {
    "Battle": "Lead a champion against three monsters.\n`/battle start` `attack` `heal` `status` `forfeit`",
    "Race": "Shoot falling ships by typing their words, with the whole channel.\n"
    "`/race start` `stop` · `/fire` · `/words list`",
    "Adventure": "Explore a story, alone or as a party.\n"
    "`/go` `/look` `/take` `/drop` `/inventory` `/score` `/map`\n"
    "`/do` takes anything: examine, read, open, unlock, put, wear, use, give, hint, undo\n"
    "`/adventure start` `restart` `stop` · `/world list`",
}


class HelpCog(ArcadeCog):
    @app_commands.command(name="help")
    async def show_help(self, interaction: Interaction) -> None:
        """List the commands of all three games."""
        game = await self.arcade.adventures.peek(caller(interaction))
        await respond(interaction, help_card(game.hint() if game else None))


def help_card(hint: str | None) -> Card:
    embed = discord.Embed(title="Tricade", colour=Tone.PLAYING)
    for name, text in _SECTIONS.items():
        embed.add_field(name=name, value=text, inline=False)
    if hint:
        shown, rest = split_at(plain(hint), 950)
        more = "… (`/do hint` has all of it)" if rest else ""
        embed.add_field(name="Hint for your adventure's room", value=shown + more, inline=False)
    return Card([embed], private=True)
