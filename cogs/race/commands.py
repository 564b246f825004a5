"""/race, /fire, and the buttons that begin a race."""

from dataclasses import replace

import discord
from cachetools import LRUCache
from discord import Interaction, app_commands
from discord.app_commands import Choice, Cooldown, Range

from cogs.kit import locales
from cogs.kit.base import ANYWHERE, PUBLIC, ArcadeCog, caller, choices, is_guest, on_press, one_of, sent_at
from cogs.kit.card import note
from cogs.kit.chatter import Chatter
from cogs.kit.controls import button, danger_button
from cogs.kit.layout import Heading, Text
from cogs.kit.questions import ask
from cogs.kit.replies import respond
from cogs.race.cards import TYPE_OR_FIRE
from cogs.race.chat import Chat
from cogs.race.message import SERVER_REPOSTS_A_MINUTE, RaceMessage
from cogs.race.routes import Origin
from cogs.race.shooting import answer_shot, check_admitted
from cogs.race.sweeper import Sweepable, Sweeper
from engines.common.errors import Refusal
from engines.common.messages import Message, msg
from engines.race.waves import DAILY_SECONDS, MAX_SECONDS, MIN_SECONDS, Difficulty
from engines.race.words import list_for_locale
from services.arcade import Arcade
from services.leaderboard.boards import GameKind
from services.race import RaceOptions


class RaceCog(ArcadeCog):
    """Begins and stops races, and takes the shots that come by command or chat."""

    game = GameKind.RACE
    race = app_commands.Group(name="race", description="A typing race for the whole channel.")

    def __init__(self, arcade: Arcade, client: discord.Client, chatter: Chatter) -> None:
        super().__init__(arcade)
        self._client = client
        self._chat = Chat(arcade.races, client, chatter)
        self._reposts: LRUCache[int, Cooldown] = LRUCache(10_000)

    async def cog_load(self) -> None:
        self._chat.listen()

    @race.command(extras=PUBLIC)
    @app_commands.describe(
        difficulty="Fitted adapts to the racers. It and easy have three shields; otherwise one landing loses",
        seconds="How long the base must stand",
        words="The word list",
        lobby="Let people gather first",
        accents="Set to False to forgive missing accents",
        clues="Ships carry a deck's meanings, and the answers shoot them",
    )
    @app_commands.choices(difficulty=one_of(Difficulty))
    async def start(
        self,
        interaction: Interaction,
        difficulty: str | None = None,
        seconds: Range[int, MIN_SECONDS, MAX_SECONDS] | None = None,
        words: str | None = None,
        lobby: bool = False,
        accents: bool = True,
        clues: bool = False,
    ) -> None:
        """Start a race in this channel."""
        level = Difficulty(difficulty) if difficulty else None
        options = await self.arcade.settings.race_options(caller(interaction).guild_id, level, seconds, words)
        await self._start(interaction, replace(options, forgiving=not accents, has_clues=clues), lobby=lobby)

    @race.command(extras=ANYWHERE)
    async def stop(self, interaction: Interaction) -> None:
        """Stop the race. For its starter, or a moderator."""
        self.arcade.races.stop(caller(interaction))
        await respond(interaction, note(msg("You stopped the race.")))

    @app_commands.command(extras=ANYWHERE)
    @app_commands.describe(words="One or more ships' words")
    async def fire(self, interaction: Interaction, words: str) -> None:
        """Race: shoot ships by their words."""
        who = caller(interaction)
        live = self.arcade.races.aimed_at(who)
        check_admitted(live, who)
        await answer_shot(interaction, live, live.fire(who.id, who.name, words, sent_at(interaction.id)))

    @on_press("race-restart")
    async def restart(self, interaction: Interaction, race_id: int) -> None:
        board = await self._board(interaction)
        await self.arcade.races.restart(caller(interaction), race_id, board, sent_at(interaction.id))

    @on_press("race-rematch")
    async def rematch(self, interaction: Interaction, race_id: int) -> None:
        board = await self._board(interaction)
        await self.arcade.races.rematch(caller(interaction), race_id, board, sent_at(interaction.id))

    @on_press("race-start")
    async def press_start(self, interaction: Interaction) -> None:
        await self._start(interaction, await self._hub_options(interaction), lobby=False)

    @on_press("race-lobby")
    async def press_lobby(self, interaction: Interaction) -> None:
        await self._start(interaction, await self._hub_options(interaction), lobby=True)

    @on_press("race-practise")
    async def practise(self, interaction: Interaction) -> None:
        board = RaceMessage(Origin.of(interaction), (), None, self._reposts_in(interaction), private=True)
        await self.arcade.races.practise(caller(interaction), board, sent_at(interaction.id), private=True)

    @on_press("daily-race")
    async def ask_to_start_daily(self, interaction: Interaction) -> None:
        await self.arcade.races.check_daily(caller(interaction))
        await ask(
            interaction,
            Heading(msg("🚀 Start today's race?")),
            Text(
                msg(
                    "You have **one try**. It lasts {seconds} s and cannot be paused.", seconds=DAILY_SECONDS
                ),
                msg("Press Fire and type the falling words before they land."),
            ),
            yes=danger_button(msg("Use my try"), "daily-race-go"),
            no=button(msg("Not now"), "daily-race-later"),
        )

    @on_press("daily-race-later")
    async def put_off_daily(self, interaction: Interaction) -> None:
        await respond(interaction, note(msg("Nothing was changed.")), update=True)

    @on_press("daily-race-go")
    async def start_daily(self, interaction: Interaction) -> None:
        """Start the daily race. It needs only the interaction, so it plays wherever it can be pressed."""
        board = RaceMessage(Origin.of(interaction), (), None, self._reposts_in(interaction), private=True)
        await self.arcade.races.start_daily(caller(interaction), board, sent_at(interaction.id), private=True)

    @start.autocomplete("words")
    async def _word_lists(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        guild_id = caller(interaction).guild_id
        if interaction.namespace.clues:
            return choices((deck.name for deck in await self.arcade.decks.listed(guild_id)), typed)
        listed = await self.arcade.word_lists.listed(guild_id)
        own = await self._own_language(interaction)
        return choices(sorted((listing.name for listing in listed), key=lambda name: name != own), typed)

    async def _start(self, interaction: Interaction, options: RaceOptions, *, lobby: bool) -> None:
        begin = self.arcade.races.gather if lobby else self.arcade.races.start
        await begin(caller(interaction), options, await self._board(interaction), sent_at(interaction.id))

    async def _hub_options(self, interaction: Interaction) -> RaceOptions:
        """Return a fitted race in the server's language, unless the server has defaults of its own."""
        guild_id, settings = caller(interaction).guild_id, self.arcade.settings
        chosen = await settings.of(guild_id)
        difficulty = None if chosen.race_difficulty else Difficulty.FITTED
        words = None if chosen.race_words else await self._own_language(interaction)
        return await settings.race_options(guild_id, difficulty, None, words)

    async def _own_language(self, interaction: Interaction) -> str | None:
        """Return the list in the server's language or, if it has named none, the player's."""
        guild_id, reported = interaction.guild_id, interaction.guild_locale
        locale = guild_id and await locales.server_locale(self._client, guild_id, reported)
        return list_for_locale(locale or interaction.locale.value)

    async def _board(self, interaction: Interaction) -> RaceMessage:
        _check_permissions(interaction)
        advice, sweeper = self._advice(interaction), None
        if (await self.arcade.settings.of(interaction.guild_id)).delete_hits:
            if interaction.app_permissions.manage_messages and isinstance(interaction.channel, Sweepable):
                sweeper = Sweeper(interaction.channel)
            else:
                advice.append(msg("⚠ I can't delete hits here without Manage Messages."))
        return RaceMessage(Origin.of(interaction), advice, sweeper, self._reposts_in(interaction))

    def _reposts_in(self, interaction: Interaction) -> Cooldown:
        """Return the limit on a server's reposts: one at a time, which spreads its share over the minute."""
        place = interaction.guild_id or interaction.user.id
        return self._reposts.setdefault(place, Cooldown(1, 60 / SERVER_REPOSTS_A_MINUTE))

    def _advice(self, interaction: Interaction) -> list[Message]:
        """Return how to shoot in this channel."""
        channel = interaction.channel
        if interaction.guild_id and not _can_read(interaction):
            return [msg("⚠ I can't read this channel without View Channel. Shoot with Fire or /fire.")]
        if interaction.guild_id and not self._client.intents.message_content:
            return [msg("Shoot with Fire or /fire, or mention me.")]
        if isinstance(channel, discord.Thread) and channel.is_private() and channel.me is None:
            return [
                msg("Shoot with Fire or /fire. I can read a private thread only once I am mentioned in it.")
            ]
        if delay := getattr(channel, "slowmode_delay", 0):
            return [msg("⚠ Slowmode is on ({delay} s). Fire and /fire are not slowed.", delay=delay)]
        return [TYPE_OR_FIRE]


def _can_read(interaction: Interaction) -> bool:
    return interaction.app_permissions.view_channel or interaction.app_permissions.administrator


def _check_permissions(interaction: Interaction) -> None:
    """Refuse a race in a channel that the bot sees but may not post in."""
    if is_guest(interaction):
        raise Refusal(
            msg("A race needs the bot in the server. Ask an admin to invite Tricade, or race in my DMs.")
        )
    granted = interaction.app_permissions
    if interaction.guild_id is None or granted.administrator or not granted.view_channel:
        return
    if isinstance(interaction.channel, discord.Thread):
        if not granted.send_messages_in_threads:
            raise Refusal(
                msg("I can't run a race here without Send Messages in Threads. Ask an admin to grant that.")
            )
    elif not granted.send_messages:
        raise Refusal(msg("I can't run a race here without Send Messages. Ask an admin to grant that."))
