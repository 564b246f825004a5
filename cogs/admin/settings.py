"""/settings: what a server's admins control."""

import discord
from discord import ChannelType, Interaction, app_commands
from discord.app_commands import Choice, Range

from cogs.kit import text
from cogs.kit.base import ArcadeCog, caller, choice, choices, manager, on_press, one_of
from cogs.kit.card import Card, note
from cogs.kit.controls import MENU_LENGTH, Control, button, channel_menu, custom_id, danger_button
from cogs.kit.layout import Heading, Row, Small, Text
from cogs.kit.questions import ask
from cogs.kit.replies import respond
from cogs.post import setup, zones
from cogs.post.commands import set_zone, turn_on
from cogs.season import roles
from engines.common.errors import Refusal
from engines.common.messages import Message, join, msg, plural, verbatim
from engines.race import view as race_view
from engines.race.waves import MAX_SECONDS, MIN_SECONDS, Difficulty, Rules
from services.admin.settings import ServerSettings
from services.admin.zone_search import zones_like
from services.common.zones import zone_of
from services.i18n import LANGUAGES
from services.leaderboard.boards import GameKind
from services.modes import GAMES
from services.post import read_time
from services.race import RaceOptions
from services.season import RoleFault

_GAMES = [game for game, row in GAMES.items() if row.played_in]
_AUTOMATIC = "automatic"
_LANGUAGES = [*one_of([_AUTOMATIC]), *(Choice(name=name, value=locale) for locale, name in LANGUAGES.items())]
_LANGUAGE_REACH = msg(
    "It is for cards that the channel sees, such as races, duels, the raid and the daily post. "
    "Private cards follow each player's Discord language. A story's own text is not translated."
)
_PLACES = [ChannelType.text, ChannelType.news, ChannelType.forum, ChannelType.voice]


class SettingsCog(ArcadeCog):
    settings = app_commands.Group(
        name="settings",
        description="How Tricade behaves on this server. Needs Manage Server.",
        default_permissions=discord.Permissions(manage_guild=True),
        allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=False, private_channel=False),
    )

    @settings.command()
    async def show(self, interaction: Interaction) -> None:
        """Show this server's settings."""
        await self._show(interaction, await self.arcade.settings.of(manager(interaction).guild_id))

    @settings.command()
    async def channels(self, interaction: Interaction) -> None:
        """Choose which channels each game may use."""
        await respond(
            interaction, _channels_card(await self.arcade.settings.of(manager(interaction).guild_id))
        )

    @settings.command()
    @app_commands.describe(replies="Whether everyone in the channel sees a lone player's moves")
    @app_commands.choices(replies=one_of(("private", "public")))
    async def adventure(self, interaction: Interaction, replies: str) -> None:
        """Make the adventure's replies private or public."""
        changed = await self.arcade.settings.set_adventure(manager(interaction), public=replies == "public")
        await self._show(interaction, changed)

    @settings.command()
    @app_commands.describe(
        difficulty="The default difficulty",
        seconds="The default length",
        words="The default word list",
        delete_hits="Delete the messages that hit a ship, so the board stays put. I need Manage Messages",
    )
    @app_commands.choices(difficulty=one_of(Difficulty))
    async def race(
        self,
        interaction: Interaction,
        difficulty: str | None = None,
        seconds: Range[int, MIN_SECONDS, MAX_SECONDS] | None = None,
        words: str | None = None,
        delete_hits: bool | None = None,
    ) -> None:
        """Set the race's defaults. Options that you leave out stay as they are."""
        who = manager(interaction)
        if delete_hits and not interaction.app_permissions.manage_messages:
            raise Refusal(
                msg(
                    "To delete hits I need the Manage Messages permission, which I lack in this channel, so "
                    "nothing was changed. Grant it where races are run, and use this command there."
                )
            )
        level = Difficulty(difficulty) if difficulty else None
        changed = await self.arcade.settings.set_race(who, level, seconds, words, delete_hits)
        await self._show(interaction, changed)

    @settings.command()
    @app_commands.describe(language="Private replies always follow each player's own language")
    @app_commands.choices(language=_LANGUAGES)
    async def language(self, interaction: Interaction, language: str) -> None:
        """Choose the language of public cards."""
        locale = None if language == _AUTOMATIC else language
        await self._show(interaction, await self.arcade.settings.set_language(manager(interaction), locale))

    @settings.command()
    @app_commands.describe(
        channel="Where to post",
        time="HH:MM in the server's time zone. The reply shows it in your own",
        role="A role that people choose to have, for the post to ping. Left out, it pings nobody",
        off="Turn the post off",
    )
    async def announce(
        self,
        interaction: Interaction,
        channel: discord.TextChannel | None = None,
        time: Range[str, 1, 20] | None = None,
        role: discord.Role | None = None,
        off: bool = False,
    ) -> None:
        """Post yesterday's winners, the server's streak and the raid, once a day."""
        who = manager(interaction)
        if off:
            await self.arcade.posts.turn_off(who)
            await respond(interaction, await setup.current_card(self.arcade, interaction))
        elif channel or time or role:
            minute = read_time(time, await self.arcade.settings.zone_of(who.server)) if time else None
            await turn_on(self.arcade, interaction, channel.id if channel else None, minute, role)
        else:
            await respond(interaction, await setup.current_card(self.arcade, interaction))

    @settings.command()
    @app_commands.describe(zone="A city, or a name such as America/Chicago")
    async def timezone(self, interaction: Interaction, zone: Range[str, 1, zones.MAX_NAME_LENGTH]) -> None:
        """Choose the time zone in which this server's days begin."""
        await self._show(interaction, await set_zone(self.arcade, interaction, zone))

    @settings.command()
    @app_commands.describe(role="A role for the reigning champion. I need Manage Roles", off="Give no role")
    async def season(
        self, interaction: Interaction, role: discord.Role | None = None, off: bool = False
    ) -> None:
        """Give the winner of each season a role, until the next one is crowned."""
        who, champion_roles = manager(interaction), self.arcade.seasons.roles
        if role and not off:
            known, admin = interaction.guild and interaction.guild.get_role(role.id), interaction.user
            if (
                fault := roles.fault_in(known, admin)
                if known and isinstance(admin, discord.Member)
                else RoleFault.GONE
            ):
                raise Refusal(join(" ", [msg("Nothing was changed."), roles.FAULTS[fault]]))
        if role or off:
            await champion_roles.choose(who, role.id if role and not off else None)
            await champion_roles.move(roles.DiscordRoleKeeper(interaction.client), who.server)
        await self._show(interaction, await self.arcade.settings.of(who.server))

    @settings.command(name="remove-results")
    @app_commands.describe(user="Whose results to remove", name="Or a name on the boards, if they have left")
    async def remove_results(
        self, interaction: Interaction, user: discord.User | None = None, name: str | None = None
    ) -> None:
        """Take a cheat, or someone who has left, off this server's leaderboards. Asks first."""
        who = manager(interaction)
        found = {user.id: user.display_name} if user else {}
        if name and not user:
            found = await self.arcade.leaderboards.names.matching(who, name, MENU_LENGTH)
        if len(found) != 1:
            raise Refusal(msg("Pick one player: a member as user, or one of the suggestions for name."))
        [(player_id, known_as)] = found.items()
        _check_id(player_id)
        question = msg(
            "Remove all of {name}'s results from this server's leaderboards, "
            "and their duel rating? That cannot be undone. Their saved games stay.",
            name=text.name(known_as),
        )
        await ask(
            interaction,
            Text(question),
            yes=danger_button(msg("Remove"), "settings-remove", player_id),
            no=button(msg("Cancel"), "cancel"),
        )

    @on_press("settings-remove")
    async def strike_off(self, interaction: Interaction, player_id: int) -> None:
        _check_id(player_id)
        boards = await self.arcade.leaderboards.strike_off(manager(interaction), player_id)
        done = plural("Removed them from {count} board.", "Removed them from {count} boards.", boards)
        await respond(interaction, note(done if boards else msg("They have no results here.")), update=True)

    @on_press("settings-channels")
    async def limit_channels(self, interaction: Interaction, game: GameKind, *channels: int) -> None:
        changed = await self.arcade.settings.limit_channels(manager(interaction), game, channels)
        await respond(interaction, _channels_card(changed), update=True)

    @remove_results.autocomplete("name")
    async def _ranked_names(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        found = await self.arcade.leaderboards.names.matching(caller(interaction), typed, MENU_LENGTH)
        return [choice(name, str(player)) for player, name in found.items()]

    @timezone.autocomplete("zone")
    async def _zones(self, _: Interaction, typed: str) -> list[Choice[str]]:
        found = zones_like(typed[: zones.MAX_NAME_LENGTH], MENU_LENGTH)
        return [choice(zones.label(zone), zone.key) for zone in found]

    @race.autocomplete("words")
    async def _word_lists(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        listed = await self.arcade.word_lists.listed(caller(interaction).guild_id)
        return choices([listing.name for listing in listed], typed)

    async def _show(self, interaction: Interaction, chosen: ServerSettings) -> None:
        """Show the settings, with the word list that /race start would really use."""
        race = await self.arcade.settings.race_options(interaction.guild_id, None, None, None)
        posts, guild_id = self.arcade.posts, caller(interaction).server
        post = await posts.of(guild_id)
        status = setup.status(
            post, zone_of(chosen), interaction.guild, is_quiet=await posts.is_quiet(guild_id, post)
        )
        role = await self.arcade.seasons.roles.of(guild_id)
        await respond(interaction, _card(chosen, race, status, roles.status(role)))


def _check_id(player_id: int) -> None:
    if not 0 <= player_id < 2**63:  # which is all that a database column holds
        raise Refusal(msg("That is not the id of any Discord user."))


def _card(chosen: ServerSettings, race: RaceOptions, post_status: Message, role_status: Message) -> Card:
    replies = msg("Replies are public.") if chosen.public_adventure else msg("Replies are private.")
    hits = msg("Messages that hit a ship are left in the chat.")
    if chosen.delete_hits:
        hits = msg("Messages that hit a ship are deleted.")
    defaults = race_view.settings(Rules(race.difficulty, race.seconds), text.plain(race.words))
    language = verbatim(LANGUAGES.get(chosen.language or "") or msg("Automatic"))
    return Card.of(
        Heading(msg("Settings")),
        _section(msg("Channels"), "channels", *(_channel_line(chosen, game) for game in _GAMES)),
        _section(msg("Adventure"), "adventure", replies),
        _section(msg("Race"), "race", defaults, hits),
        _section(msg("Time zone"), "timezone", zones.label(zone_of(chosen)), text.small(zones.REACH)),
        _section(msg("Daily post"), "announce", post_status),
        _section(msg("Season"), "season", role_status),
        _section(msg("Language"), "language", language, text.small(_LANGUAGE_REACH)),
        Small(msg("/settings remove-results takes a cheat off the boards.")),
        private=True,
    )


def _section(title: Message, command: str, *lines: Message) -> Text:
    return Text(join(" · ", [text.bold(title), f"/settings {command}"]), *lines)


def _channels_card(chosen: ServerSettings) -> Card:
    return Card.of(
        Heading(msg("Channels")),
        *(
            part
            for game in _GAMES
            for part in (Text(_channel_line(chosen, game)), Row(_picker(chosen, game)))
        ),
        Small(msg("An empty menu allows every channel. Threads follow their channel.")),
        private=True,
    )


def _channel_line(chosen: ServerSettings, game: GameKind) -> Message:
    places = " ".join(f"<#{channel}>" for channel in chosen.channels.get(game, ()))
    return msg("{label}: {value}", label=GAMES[game].title, value=places or msg("anywhere"))


def _picker(chosen: ServerSettings, game: GameKind) -> Control:
    press = custom_id("settings-channels", game)
    return channel_menu(press, _PLACES, msg("Choose channels…"), chosen.channels.get(game, ()))
