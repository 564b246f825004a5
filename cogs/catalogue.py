"""Every cog of the bot."""

import discord

from cogs.adventure.commands import AdventureCog
from cogs.base import ArcadeCog
from cogs.battle.challenges import ChallengesCog
from cogs.battle.commands import BattleCog
from cogs.daily import DailyCog
from cogs.departures import DeparturesCog
from cogs.expedition.presses import ExpeditionCog
from cogs.help import HelpCog
from cogs.leaderboard import LeaderboardCog
from cogs.post.commands import PostCog
from cogs.privacy import PrivacyCog
from cogs.profile.commands import ProfileCog
from cogs.race.commands import RaceCog
from cogs.race.lobby import LobbyCog
from cogs.race.recovery import RecoveryCog
from cogs.race.shooting import ShootingCog
from cogs.raid.commands import RaidCog
from cogs.settings import SettingsCog
from cogs.uploads import UploadsCog
from services.arcade import Arcade


def build_cogs(arcade: Arcade, client: discord.AutoShardedClient) -> list[ArcadeCog]:
    return [
        BattleCog(arcade),
        ChallengesCog(arcade, client),
        ExpeditionCog(arcade),
        AdventureCog(arcade),
        RaceCog(arcade, client),
        ShootingCog(arcade),
        LobbyCog(arcade),
        RecoveryCog(arcade, client),
        DailyCog(arcade),
        RaidCog(arcade, client),
        PostCog(arcade, client),
        LeaderboardCog(arcade),
        ProfileCog(arcade),
        UploadsCog(arcade),
        SettingsCog(arcade),
        PrivacyCog(arcade),
        DeparturesCog(arcade, client),
        HelpCog(arcade),
    ]
