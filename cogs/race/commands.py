"""/race, /fire, and the chat that shoots."""

import re
from collections.abc import Sequence

import discord
from cachetools import FIFOCache, LRUCache
from discord import Interaction, app_commands
from discord.app_commands import Choice, Cooldown, Range
from discord.ext import commands

from cogs import text
from cogs.base import ANYWHERE, PUBLIC, ArcadeCog, caller, choices, is_guest, on_press, one_of, sent_at
from cogs.card import note
from cogs.race.board import PASTE_WARNING, SERVER_REPOSTS_A_MINUTE, Board
from cogs.race.sweeper import Sweepable, Sweeper
from cogs.responses import respond
from engines.errors import Refusal
from engines.race import view
from engines.race.scoring import Verdict
from engines.race.waves import MAX_SECONDS, MIN_SECONDS, Difficulty
from services.arcade import Arcade
from services.rankings.boards import Game

_MENTION = re.compile(r"<(?:@[!&]?|#|a?:\w+:)\d+>")
_HITS = (Verdict.KILL, Verdict.ASSIST)


class RaceCog(ArcadeCog):
    game = Game.RACE
    race = app_commands.Group(name="race", description="A typing race for the whole channel.")

    def __init__(self, arcade: Arcade, client: discord.Client) -> None:
        super().__init__(arcade)
        self._client = client
        self._heard: FIFOCache[int, None] = FIFOCache(10_000)
        self._reposts: LRUCache[int, Cooldown] = LRUCache(10_000)

    @race.command(extras=PUBLIC)
    @app_commands.describe(
        difficulty="On easy the base has three shields; otherwise one landing loses",
        seconds="How long the base must stand",
        words="The word list",
    )
    @app_commands.choices(difficulty=one_of(Difficulty))
    async def start(
        self,
        interaction: Interaction,
        difficulty: str | None = None,
        seconds: Range[int, MIN_SECONDS, MAX_SECONDS] | None = None,
        words: str | None = None,
    ) -> None:
        """Start a race in this channel."""
        await self._start(interaction, Difficulty(difficulty) if difficulty else None, seconds, words)

    @race.command(extras=ANYWHERE)
    async def stop(self, interaction: Interaction) -> None:
        """Stop the race. For its starter, or a moderator."""
        self.arcade.races.stop(caller(interaction))
        await respond(interaction, note("You stopped the race."))

    @app_commands.command(extras=ANYWHERE)
    @app_commands.describe(words="One or more ships' words")
    async def fire(self, interaction: Interaction, words: str) -> None:
        """Race: shoot ships by their words."""
        who = caller(interaction)
        live = self.arcade.races.require(who.channel_id)
        if not live.admits(who.id):
            raise Refusal("That is another player's daily race. /daily has your own.")
        judgements = live.fire(who.id, who.name, words, sent_at(interaction.id))
        if any(judgement.verdict is Verdict.PASTED for judgement in judgements):
            is_first = isinstance(live.display, Board) and live.display.first_paste(who.id)
            answer = PASTE_WARNING if is_first else "No score."
        else:
            answer = view.judged(judgements)
        await respond(interaction, note(answer))

    @on_press("race-restart")
    async def restart(self, interaction: Interaction, race_id: int) -> None:
        board = await self._board(interaction)
        await self.arcade.races.restart(caller(interaction), race_id, board, sent_at(interaction.id))

    @on_press("race-start")
    async def press_start(self, interaction: Interaction) -> None:
        await self._start(interaction, None, None, None)

    @on_press("daily-race")
    async def start_daily(self, interaction: Interaction) -> None:
        board = await self._board(interaction, alone=True)
        await self.arcade.races.start_daily(caller(interaction), board, sent_at(interaction.id))

    @start.autocomplete("words")
    async def _word_lists(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        listed = await self.arcade.word_lists.listed(caller(interaction).guild_id)
        return choices([listing.name for listing in listed], typed)

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        live = self.arcade.races.running(message.channel.id)
        if live is None or not isinstance(board := live.display, Board) or message.id in self._heard:
            return
        self._heard[message.id] = None
        author, verdicts = message.author, []
        if not (author.bot or message.webhook_id or message.is_system()):
            aimed = self._client.user is not None and self._client.user.id in message.raw_mentions
            words = _MENTION.sub(" ", message.content)
            judgements = live.fire(author.id, author.display_name, words, sent_at(message.id), aimed=aimed)
            verdicts = [judgement.verdict for judgement in judgements]
        if not message.flags.ephemeral:
            board.saw(message.id, hit=_is_just_a_hit(verdicts))
        if Verdict.PASTED in verdicts and board.first_paste(author.id):
            board.warn_in_chat(author.display_name)

    async def _start(
        self, interaction: Interaction, difficulty: Difficulty | None, seconds: int | None, words: str | None
    ) -> None:
        who, board = caller(interaction), await self._board(interaction)
        options = await self.arcade.settings.race_options(who.guild_id, difficulty, seconds, words)
        await self.arcade.races.start(who, options, board, sent_at(interaction.id))

    async def _board(self, interaction: Interaction, *, alone: bool = False) -> Board:
        _check_permissions(interaction)
        advice, sweeper = self._advice(interaction, alone=alone), None
        if (await self.arcade.settings.of(interaction.guild_id)).delete_hits:
            if interaction.app_permissions.manage_messages and isinstance(interaction.channel, Sweepable):
                sweeper = Sweeper(interaction.channel)
            else:
                advice.append("⚠ I can't delete hits here without Manage Messages.")
        place = interaction.guild_id or interaction.user.id
        reposts = self._reposts.setdefault(place, Cooldown(SERVER_REPOSTS_A_MINUTE, 60))
        return Board(interaction, advice, sweeper, reposts)

    def _advice(self, interaction: Interaction, *, alone: bool) -> list[str]:
        """How to shoot on this server."""
        advice = [f"Only {text.name(interaction.user.display_name)} can shoot in this race."] if alone else []
        if interaction.guild_id is None or self._client.intents.message_content:
            advice.append(f"Type a ship's word in the chat to shoot it{'' if alone else ' and join in'}.")
        else:
            advice.append("To shoot, use /fire with a ship's word, or mention me with it.")
        if delay := getattr(interaction.channel, "slowmode_delay", 0):
            advice.append(f"⚠ Slowmode is on ({delay} s): put several words in each message, or use /fire.")
        return advice


def _is_just_a_hit(verdicts: Sequence[Verdict]) -> bool:
    """A sentence that happens to hold a ship's word is chat, and must not be deleted."""
    return any(verdict in _HITS for verdict in verdicts) and 2 * verdicts.count(Verdict.TYPO) <= len(verdicts)


def _check_permissions(interaction: Interaction) -> None:
    """A slash command can come from a channel that the bot cannot read or post in."""
    if is_guest(interaction):
        raise Refusal(
            "A race needs the bot in the server. Ask an admin to invite Tricade, or race in my DMs."
        )
    if interaction.guild_id is None:
        return
    granted = interaction.app_permissions
    needed = {"View Channel": granted.view_channel, "Embed Links": granted.embed_links}
    if isinstance(interaction.channel, discord.Thread):
        needed["Send Messages in Threads"] = granted.send_messages_in_threads
    else:
        needed["Send Messages"] = granted.send_messages
    if (missing := [name for name, has in needed.items() if not has]) and not granted.administrator:
        raise Refusal(f"I can't run a race here without {' and '.join(missing)}. Ask an admin to grant that.")
