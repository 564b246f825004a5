"""/night, and the buttons of its players."""

from contextlib import suppress

import discord
from discord import Interaction, app_commands
from discord.app_commands import Range
from discord.ext import commands, tasks

from cogs.kit.base import ANYWHERE, PUBLIC, ArcadeCog, caller, manager, on_press, one_of
from cogs.kit.controls import button, danger_button
from cogs.kit.layout import Text
from cogs.kit.questions import ask
from cogs.kit.replies import is_private, respond, responder
from cogs.kit.sending import NETWORK_ERRORS
from cogs.night.directors import Directors
from cogs.night.hosting import ask_to_stop
from cogs.night.own_card import own_card
from cogs.night.public_cards import formats_card, public_card
from cogs.race.shooting import open_fire_form
from engines.common.errors import Refusal
from engines.common.messages import msg
from engines.night.state import MAX_TEAMS, Format, Stage
from services.arcade import Arcade
from services.common.caller import Ticket
from services.leaderboard.boards import GameKind
from services.night import NightView, Plan, read_start

_GAMES = {
    Format.MIXED: (GameKind.RACE, GameKind.BATTLE),
    Format.DUELS: (GameKind.BATTLE,),
    Format.RACES: (GameKind.RACE,),
}


class NightCog(ArcadeCog):
    night = app_commands.Group(
        name="night",
        description="An evening of games for the whole server.",
        allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=False, private_channel=False),
    )

    def __init__(self, arcade: Arcade, client: discord.Client) -> None:
        super().__init__(arcade)
        self._directors = Directors(arcade, client)

    @night.command(extras=PUBLIC)
    @app_commands.rename(kind="format")
    @app_commands.describe(
        kind="Mixed has a race, a puzzle, riddles and a final duel",
        teams="How many even sides to deal, for mixed and races",
        at="When to start, in the server's time zone: 20:00, or friday 20:00. Needs Manage Server",
        weekly="Repeat it every week at that time",
        role="A role to ping shortly before. Needs Manage Server",
    )
    @app_commands.choices(kind=one_of(Format))
    async def start(
        self,
        interaction: Interaction,
        kind: str = Format.MIXED,
        teams: Range[int, 2, MAX_TEAMS] | None = None,
        at: Range[str, 1, 40] | None = None,
        weekly: bool = False,
        role: discord.Role | None = None,
    ) -> None:
        """Open a lobby for a game night. From then on I run it."""
        who = manager(interaction) if at or role else caller(interaction)
        if role:
            _check_role(interaction, role)
        start = read_start(at, await self.arcade.settings.zone_of(who.server)) if at else None
        await self._open(
            interaction, Plan(Format(kind), teams or 0, start, weekly, role.id if role else None)
        )

    @night.command(extras=ANYWHERE)
    async def stop(self, interaction: Interaction) -> None:
        """Stop this channel's game night, or call off its scheduled one. Asks first."""
        await ask_to_stop(interaction, await self.arcade.nights.in_channel(caller(interaction)))

    @on_press("night")
    async def offer_formats(self, interaction: Interaction) -> None:
        _check_permissions(interaction)
        await respond(interaction, formats_card())

    @on_press("night-open")
    async def open_by_tap(self, interaction: Interaction, kind: Format, teams: int) -> None:
        await self._open(interaction, Plan(kind, teams if 2 <= teams <= MAX_TEAMS else 0))

    @on_press("night-join")
    async def join(self, interaction: Interaction, night_id: int) -> None:
        await self._show(interaction, await self.arcade.nights.join(caller(interaction), night_id))

    @on_press("night-leave")
    async def leave(self, interaction: Interaction, night_id: int) -> None:
        await self._show(interaction, await self.arcade.nights.leave(caller(interaction), night_id))

    @on_press("night-quit")
    async def ask_to_leave(self, interaction: Interaction, night_id: int) -> None:
        view = await self.arcade.nights.look(caller(interaction), night_id)
        if director := self._directors.of(view):
            director.screens.let_go(interaction.user.id)
        await ask(
            interaction,
            Text(msg("Leave this night? You forfeit any duel, and score nothing while you are out.")),
            yes=danger_button(msg("Leave"), "night-leave", night_id),
            no=button(msg("Stay"), "night-refresh", night_id, 0),
            update=True,
        )

    @on_press("night-start")
    async def begin(self, interaction: Interaction, night_id: int) -> None:
        await self._show(interaction, await self.arcade.nights.start(caller(interaction), night_id))

    @on_press("night-play")
    async def play(self, interaction: Interaction, night_id: int) -> None:
        """Open the player's own game. In a race that is the Fire form, which cannot wait for the database."""
        race = self._directors.race_of(night_id)
        if race and race.race.launched and not race.ending and race.admits(interaction.user.id):
            await open_fire_form(interaction, race)
        else:
            await self._show_own(interaction, await self.arcade.nights.look(caller(interaction), night_id))

    @on_press("night-refresh")
    async def refresh(self, interaction: Interaction, night_id: int, page: int) -> None:
        await self._show_own(
            interaction, await self.arcade.nights.look(caller(interaction), night_id), max(page, 0)
        )

    @on_press("night-move")
    async def move(self, interaction: Interaction, ticket: Ticket, move: str) -> None:
        await self._show_own(interaction, await self.arcade.nights.move(caller(interaction), ticket, move))

    @on_press("night-predict")
    async def predict(
        self, interaction: Interaction, night_id: int, number: int, page: int, seat: int
    ) -> None:
        view = await self.arcade.nights.predict(caller(interaction), night_id, number, seat)
        await self._show_own(interaction, view, max(page, 0))

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        if not self._resume.is_running():
            self._resume.start()

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self._directors.notice_deleted({event.message_id})

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        self._directors.notice_deleted(event.message_ids)

    async def wind_down(self) -> None:
        self._resume.cancel()
        await self._directors.close()

    @tasks.loop(seconds=30)
    async def _resume(self) -> None:
        with suppress(Refusal):  # the database is down; the next round will do
            await self._directors.resume()
            self._resume.stop()

    async def _open(self, interaction: Interaction, plan: Plan) -> None:
        _check_permissions(interaction)
        for game in _GAMES[plan.format]:
            await self.check_channel(interaction, game)
        view = await self.arcade.nights.open(caller(interaction), plan)
        with (
            self._directors.holding(view) as director,
            suppress(*NETWORK_ERRORS),
        ):  # its director posts it then
            card = public_card(view)
            director.billboard.adopt(await responder(interaction).send(interaction, card, update=False), card)

    async def _show(self, interaction: Interaction, view: NightView) -> None:
        """Redraw a lobby under the thumb, and otherwise show the player their own card."""
        if view.night.stage is not Stage.LOBBY or is_private(interaction):
            await self._show_own(interaction, view)
            return
        await respond(interaction, public_card(view), update=True)
        if director := self._directors.of(view):
            director.redraw()  # answers to several people can arrive out of order

    async def _show_own(self, interaction: Interaction, view: NightView, page: int = 0) -> None:
        if director := self._directors.of(view):
            await director.screens.answer(interaction, update=is_private(interaction), page=page)
        else:
            await respond(interaction, own_card(view, interaction.user.id), update=is_private(interaction))


def _check_permissions(interaction: Interaction) -> None:
    """Refuse a night whose cards would not arrive, since most of them answer nobody."""
    granted = interaction.app_permissions
    in_thread = isinstance(interaction.channel, discord.Thread)
    can_send = granted.send_messages_in_threads if in_thread else granted.send_messages
    if caller(interaction).server and not (
        granted.administrator or (granted.view_channel and can_send and granted.attach_files)
    ):
        raise Refusal(msg("To run a night here, I need View Channel, Send Messages and Attach Files."))


def _check_role(interaction: Interaction, role: discord.Role) -> None:
    if role.is_default() or role.managed:
        raise Refusal(msg("Nothing was changed. Name a role that people can choose to have, or none."))
    if not (role.mentionable or interaction.app_permissions.mention_everyone):
        raise Refusal(
            msg("I cannot ping that role. Let anyone mention it, or give me Mention Everyone here.")
        )
