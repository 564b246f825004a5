"""/raid, its strikes, and the news of a boss's fall."""

import asyncio
import logging
from contextlib import suppress

import discord
from discord import Interaction, app_commands
from discord.ext import tasks

from cogs.kit import locales, sending
from cogs.kit.base import PUBLIC, ArcadeCog, caller, on_press
from cogs.kit.card import Card
from cogs.kit.controls import button, danger_button
from cogs.kit.layout import Text
from cogs.kit.questions import ask
from cogs.kit.replies import is_private, respond
from cogs.kit.sending import NETWORK_ERRORS, describe
from cogs.raid.cards import blow_lines, fall_card, passing_card, raid_card, rules_card
from cogs.raid.fight_card import fight_card, last_turn
from cogs.raid.riddle_card import riddle_card, solution
from engines.common.errors import Refusal
from engines.common.messages import Message, msg
from engines.expedition import FightAction
from engines.raid.riddle import Door
from services.arcade import Arcade
from services.common.caller import Ticket
from services.leaderboard.boards import GameKind
from services.raid import Blow, Fall

log = logging.getLogger(__name__)


class RaidCog(ArcadeCog):
    def __init__(self, arcade: Arcade, client: discord.Client) -> None:
        super().__init__(arcade)
        self._client = client
        self._announcements: set[asyncio.Task[None]] = set()
        arcade.raids.on_fall = self._begin_announcing

    @app_commands.command(extras=PUBLIC)
    @app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
    async def raid(self, interaction: Interaction) -> None:
        """This week's boss, which the whole server fights together."""
        await respond(
            interaction, raid_card(await self.arcade.raids.look(caller(interaction)), private=False)
        )

    @on_press("raid-mine")
    async def show_own(self, interaction: Interaction) -> None:
        await respond(interaction, raid_card(await self.arcade.raids.look(caller(interaction)), private=True))

    @on_press("raid-back")
    async def go_back(self, interaction: Interaction) -> None:
        await _show(interaction, raid_card(await self.arcade.raids.look(caller(interaction)), private=True))

    @on_press("raid-rules")
    async def show_rules(self, interaction: Interaction) -> None:
        await _show(interaction, rules_card())

    @on_press("raid-fight")
    async def fight(self, interaction: Interaction) -> None:
        await self.check_channel(interaction, GameKind.BATTLE)
        await _show(interaction, fight_card(await self.arcade.raids.fight(caller(interaction))))

    @on_press("raid-act")
    async def act(self, interaction: Interaction, ticket: Ticket, action: FightAction) -> None:
        await self.check_channel(interaction, GameKind.BATTLE)
        fight = await self.arcade.raids.act(caller(interaction), ticket, action)
        if fight.blow:
            await self._show_blow(interaction, fight.blow, last_turn(fight))
        else:
            await _show(interaction, fight_card(fight))

    @on_press("raid-risk")
    async def ask_before_losing(self, interaction: Interaction, ticket: Ticket, action: FightAction) -> None:
        await ask(
            interaction,
            Text(msg("That move loses the fight, and another does not.")),
            yes=danger_button(msg("Play it anyway"), "raid-act", *ticket, action),
            no=button(msg("Back"), "raid-resume", *ticket),
            update=True,
        )

    @on_press("raid-resume")
    async def resume_fight(self, interaction: Interaction, ticket: Ticket) -> None:
        await self.check_channel(interaction, GameKind.BATTLE)
        fight = await self.arcade.raids.fight(caller(interaction), ticket)
        await _show(interaction, fight_card(fight))

    @on_press("raid-riddle")
    async def riddle(self, interaction: Interaction) -> None:
        await _show(interaction, riddle_card(await self.arcade.raids.riddle(caller(interaction))))

    @on_press("raid-door")
    async def open_door(self, interaction: Interaction, ticket: Ticket, door: Door) -> None:
        played = await self.arcade.raids.open_door(caller(interaction), ticket, door)
        if played.blow:
            await self._show_blow(interaction, played.blow, solution(played.riddle))
        else:
            await _show(interaction, riddle_card(played))

    async def cog_load(self) -> None:
        self._pay_spoils.start()

    async def wind_down(self) -> None:
        self._pay_spoils.cancel()
        await asyncio.gather(*self._announcements)

    @tasks.loop(seconds=30)
    async def _pay_spoils(self) -> None:
        with suppress(Refusal):  # the database is still down
            await self.arcade.raids.pay_what_is_owed()

    async def _show_blow(self, interaction: Interaction, blow: Blow, how: Message) -> None:
        """Show the blow above today's raid or, if it counts for an earlier day, beside its own boss."""
        if blow.late_note:
            await _show(interaction, passing_card(blow, how))
            return
        try:
            view = await self.arcade.raids.look(caller(interaction))
        except Refusal:  # the blow is saved, so "nothing was changed" would be false
            await _show(interaction, passing_card(blow, how))
        else:
            await _show(interaction, raid_card(view, Text(how, *blow_lines(blow)), private=True))

    def _begin_announcing(self, fall: Fall) -> None:
        task = asyncio.create_task(self._announce(fall))
        self._announcements.add(task)
        task.add_done_callback(self._announcements.discard)

    async def _announce(self, fall: Fall) -> None:
        catalogue = await locales.of_server(self._client, fall.guild_id)
        nonce = f"{fall.guild_id:x}w{fall.raid.week:x}t{fall.raid.tier:x}"
        try:
            await sending.post(self._client, fall.channel_id, fall_card(fall), catalogue, nonce=nonce)
        except NETWORK_ERRORS as error:
            log.warning("A boss's fall was not announced: %s", describe(error))


async def _show(interaction: Interaction, card: Card) -> None:
    """Show a card in place of a private one. The server's own card stays as it is."""
    await respond(interaction, card, update=is_private(interaction))
