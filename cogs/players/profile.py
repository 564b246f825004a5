"""/profile, and the list of achievements."""

from collections.abc import Callable
from contextlib import suppress

import discord
from discord import Interaction, app_commands

from cogs.common.monsters import champion_art
from cogs.kit import text
from cogs.kit.base import PUBLIC, ArcadeCog, caller, on_press
from cogs.kit.card import Card
from cogs.kit.controls import button
from cogs.kit.layout import Beside, Heading, Image, Part, Portrait, Row, Small, Text
from cogs.kit.replies import respond
from cogs.players.bestiary import bestiary_card, showcase
from cogs.players.bestiary_picture import draw_bestiary
from cogs.players.chart import Speeds, draw_speeds, draw_typing
from engines.battle.character import champion_character
from engines.common.errors import Refusal
from engines.common.messages import Message, join, msg
from services.arcade import Arcade
from services.common.achievements import Achievement
from services.players.profiles import Profile, TypingProfile
from services.race.practice import NOTHING_TO_PRACTISE
from services.workers.threads import Threads

_MAX_CHARTS = 100


class ProfileCog(ArcadeCog):
    """Shows a player's profile, achievements and bestiary."""

    def __init__(self, arcade: Arcade) -> None:
        super().__init__(arcade)
        self._charting = Threads()

    @app_commands.command(extras=PUBLIC)
    @app_commands.describe(user="Left out, your own")
    async def profile(self, interaction: Interaction, user: discord.User | None = None) -> None:
        """Show a player's champion, records and achievements."""
        player = user or interaction.user
        if player.bot:
            raise Refusal(msg("Bots don't play. Pick a person."))
        await self._show(interaction, player, private=False)

    @on_press("profile")
    async def own_profile(self, interaction: Interaction) -> None:
        await self._show(interaction, interaction.user, private=True)

    @on_press("achievements")
    async def achievements(self, interaction: Interaction) -> None:
        await respond(interaction, _achievements(await self.arcade.profiles.of(interaction.user.id, None)))

    @on_press("bestiary")
    async def bestiary(self, interaction: Interaction, player_id: int) -> None:
        await respond(interaction, await self._bestiary(interaction, player_id, ""))

    @on_press("bestiary-kind")
    async def look_up_monster(self, interaction: Interaction, player_id: int, kind: str) -> None:
        await respond(interaction, await self._bestiary(interaction, player_id, kind), update=True)

    async def _bestiary(self, interaction: Interaction, player_id: int, kind: str) -> Card:
        origin, career = caller(interaction).origin, (await self.arcade.profiles.of(player_id, None)).career
        self._charting.check_room(_MAX_CHARTS, origin)
        picture = await self._charting.run(draw_bestiary, career.bestiary, origin)
        return bestiary_card(career, player_id, picture, kind)

    @on_press("profile-typing")
    async def typing(self, interaction: Interaction) -> None:
        typing = await self.arcade.profiles.typing(interaction.user.id)
        await respond(
            interaction, _typing_card(typing, await self._chart(interaction, draw_typing, typing.speeds))
        )

    async def _show(self, interaction: Interaction, player: discord.abc.User, *, private: bool) -> None:
        profile = await self.arcade.profiles.of(player.id, caller(interaction).guild_id)
        chart = await self._chart(interaction, draw_speeds, profile.speeds)
        await respond(interaction, _profile_card(profile, player, chart, private=private))

    async def _chart(
        self, interaction: Interaction, draw: Callable[[Speeds], bytes], speeds: Speeds
    ) -> bytes | None:
        origin = caller(interaction).origin
        if speeds:
            with suppress(Refusal):  # in a rush, a card goes without its chart
                self._charting.check_room(_MAX_CHARTS, origin)
                return await self._charting.run(draw, speeds, origin)
        return None


def _profile_card(profile: Profile, player: discord.abc.User, chart: bytes | None, *, private: bool) -> Card:
    first, expeditions, *rest = (
        [text.bold(heading), *map(text.plain, lines)] for heading, lines in profile.sections().items()
    )
    champion = profile.champion
    portrait = champion and Portrait(champion_art(champion), champion_character(champion).name)
    return Card.of(
        Heading(join(" · ", [msg("Profile"), text.name(player.display_name)])),
        Beside(portrait, *first) if portrait else Text(*first),
        Text(*expeditions, *showcase(profile.career)),
        *(Text(*lines) for lines in rest),
        *(_speed_chart(profile, chart) if chart else ()),
        Row(button(msg("Bestiary"), "bestiary", player.id), button(msg("My achievements"), "achievements")),
        Row(button(msg("My typing"), "profile-typing"), button(msg("More games"), "help")),
        private=private,
    )


def _speed_chart(profile: Profile, chart: bytes) -> tuple[Small, Image]:
    caption = msg("WPM, race by race · latest {wpm:.0f}", wpm=profile.speeds[-1].wpm)
    return Small(caption), Image("speed.png", chart, msg("Typing speed in recent races"))


def _typing_card(typing: TypingProfile, chart: bytes | None) -> Card:
    sections, parts = typing.sections(), list[Part]()
    if chart:
        _, wpm, accuracy = typing.speeds[-1]
        latest = msg("Speed (WPM) above, accuracy below, race by race. Latest: {wpm:.0f} WPM, {share:.0%}.")
        parts += [
            Small(latest.format(wpm=wpm, share=accuracy)),
            Image("typing.png", chart, msg("Speed and accuracy in recent races")),
        ]
    return Card.of(
        Heading(join(" ", ["⌨️", msg("My typing")])),
        *parts,
        *(Text(text.bold(heading), *map(text.plain, lines)) for heading, lines in sections.items()),
        Small(msg("Practise is a private race of one minute on these.") if sections else NOTHING_TO_PRACTISE),
        Row(
            button(msg("Practise"), "race-practise", main=True, disabled=not sections),
            button(msg("More games"), "help"),
        ),
        private=True,
    )


def _achievements(profile: Profile) -> Card:
    def line(achievement: Achievement) -> Message:
        sign = "🏆" if achievement in profile.earned else "🔒"
        return join("\n", [join(" ", [sign, text.bold(achievement.title)]), text.small(achievement.deed)])

    listed = sorted(Achievement, key=lambda achievement: achievement not in profile.earned)
    return Card.of(Heading(profile.tally), Text(*map(line, listed)), private=True)
