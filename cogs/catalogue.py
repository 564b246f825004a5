"""Every cog of the bot."""

import discord

from cogs.admin.departures import DeparturesCog
from cogs.admin.settings import SettingsCog
from cogs.admin.uploads import UploadsCog
from cogs.adventure.commands import AdventureCog
from cogs.battle.commands import BattleCog
from cogs.daily import DailyCog
from cogs.duel.presses import DuelCog
from cogs.expedition.presses import ExpeditionCog
from cogs.hub import HubCog
from cogs.kit.base import ArcadeCog
from cogs.kit.chatter import Chatter
from cogs.leaderboard import LeaderboardCog
from cogs.night.commands import NightCog
from cogs.night.hosting import NightHostCog
from cogs.players.privacy import PrivacyCog
from cogs.players.profile import ProfileCog
from cogs.post.commands import PostCog
from cogs.race.commands import RaceCog
from cogs.race.lobby import LobbyCog
from cogs.race.recovery import RecoveryCog
from cogs.race.shooting import ShootingCog
from cogs.raid.commands import RaidCog
from cogs.season.commands import SeasonCog
from cogs.study.commands import StudyCog
from cogs.study.previews import PreviewCog
from services.arcade import Arcade


def build_cogs(arcade: Arcade, client: discord.AutoShardedClient) -> list[ArcadeCog]:
    chatter = Chatter()
    return [
        BattleCog(arcade),
        DuelCog(arcade, client),
        ExpeditionCog(arcade),
        AdventureCog(arcade, client, chatter),
        RaceCog(arcade, client, chatter),
        ShootingCog(arcade),
        LobbyCog(arcade),
        RecoveryCog(arcade, client),
        StudyCog(arcade),
        PreviewCog(arcade),
        DailyCog(arcade),
        RaidCog(arcade, client),
        NightCog(arcade, client),
        NightHostCog(arcade),
        SeasonCog(arcade, client),
        PostCog(arcade, client),
        LeaderboardCog(arcade),
        ProfileCog(arcade),
        UploadsCog(arcade),
        SettingsCog(arcade),
        PrivacyCog(arcade),
        DeparturesCog(arcade, client),
        HubCog(arcade),
    ]
