"""Every cog of the bot."""

import discord

from cogs.adventure.commands import AdventureCog
from cogs.base import ArcadeCog
from cogs.battle.commands import BattleCog
from cogs.help import HelpCog
from cogs.race.commands import RaceCog
from cogs.uploads import UploadsCog
from services.arcade import Arcade


def build_cogs(arcade: Arcade, client: discord.Client) -> list[ArcadeCog]:
    return [
        BattleCog(arcade),
        AdventureCog(arcade),
        RaceCog(arcade, client),
        UploadsCog(arcade),
        HelpCog(arcade),
    ]
