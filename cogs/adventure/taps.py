"""The adventure by taps: its menus, its form, its pages, the journal and the list of worlds."""

from contextlib import suppress

import discord
from discord import Interaction
from discord.ext import commands

from cogs.adventure.cards import journal_card
from cogs.adventure.questions import ask_to_restart, ask_to_stop
from cogs.adventure.rows import PAGE_MARK, PATH_JOINT
from cogs.adventure.screen import Screen
from cogs.adventure.world_list import party_list_card, world_list_card
from cogs.kit.base import ArcadeCog, caller, on_press, on_submit, unknown_button
from cogs.kit.chatter import Chatter
from cogs.kit.controls import custom_id
from cogs.kit.layout import Field, Form
from cogs.kit.replies import clear_pick, open_form, respond
from engines.adventure.interface import JournalSection
from engines.adventure.moves import Typed, follow, journal_text
from engines.adventure.proposals import Deed
from engines.adventure.taps.tree import Menu, Path
from engines.common.errors import Refusal
from engines.common.messages import msg
from services.adventure import PartyMode, TooLate
from services.arcade import Arcade
from services.common.caller import Ticket
from services.leaderboard.boards import GameKind


class TapHandlers(ArcadeCog):
    """The half of the adventure's cog that has no slash commands."""

    game = GameKind.ADVENTURE

    def __init__(self, arcade: Arcade, client: discord.Client, chatter: Chatter) -> None:
        super().__init__(arcade)
        self._screen = Screen(arcade, client, chatter)

    @on_press("story-tap")
    async def tap(self, interaction: Interaction, ticket: Ticket, path: str) -> None:
        await self._follow(interaction, ticket, tuple(path.split(PATH_JOINT)))

    @on_press("story-pick")
    async def choose(self, interaction: Interaction, ticket: Ticket, path: str, key: str) -> None:
        keys = tuple(path.split(PATH_JOINT))
        if not key.startswith(PAGE_MARK):
            await self._follow(interaction, ticket, (*keys, key))
        elif (page := key.removeprefix(PAGE_MARK)).isdecimal():
            await self._follow(interaction, ticket, keys, int(page))
        else:
            raise unknown_button()

    @on_press("story-room")
    async def back_to_room(self, interaction: Interaction, ticket: Ticket) -> None:
        view = await self.arcade.adventures.view(caller(interaction), ticket)
        await self._screen.room(interaction, view)

    @on_press("story-page")
    async def turn_page(self, interaction: Interaction, ticket: Ticket, key: int, page: int) -> None:
        await self._screen.turn_page(interaction, ticket, key, page)

    @on_press("story-journal")
    async def open_journal(
        self, interaction: Interaction, ticket: Ticket, section: JournalSection, _: str, page: int
    ) -> None:
        """Show a page of the journal. The unused part keeps a tab's id apart from its first page's."""
        adventures = self.arcade.adventures
        view = await adventures.view(caller(interaction), ticket)
        text = await adventures.ask(view, journal_text, section)
        await self._screen.browse(interaction, view, journal_card(view, section, text, page, public=False))

    @on_press("story-type")
    async def ask_for_command(self, interaction: Interaction, ticket: Ticket) -> None:
        who = caller(interaction)
        ticket.check_owner(who.id, who.channel_id)
        example = msg("Such as: {command}", command="look under the bed")
        field = Field(msg("What do you do?"), example, max_length=400)
        # A phone keeps what was typed by the form's id, so each opening has a new one.
        form_id = custom_id("story-typed", *ticket, interaction.id)
        await open_form(interaction, Form(msg("Type a command"), form_id, [field]))

    @on_submit("story-typed")
    async def play_typed(self, interaction: Interaction, ticket: Ticket, *parts: str) -> None:
        """Play the form's command, which is the last part. The opening's own id may come before it."""
        await self._screen.typed(interaction, parts[-1], ticket)

    @on_press("story-again")
    async def play_again(self, interaction: Interaction, ticket: Ticket) -> None:
        view = await self.arcade.adventures.view(caller(interaction), ticket)
        await ask_to_restart(interaction, view)

    @on_press("story-join")
    async def play_held(self, interaction: Interaction, asked: int) -> None:
        await self._screen.play_held(interaction, asked)

    @on_press("story-shelf")
    async def show_worlds(self, interaction: Interaction) -> None:
        """List the worlds for the player or, where a party is playing, for the party."""
        who = caller(interaction)
        if await self.arcade.adventures.active(who.channel_id):
            await self.show_party_worlds(interaction)
        else:
            worlds = await self.arcade.adventures.list_worlds(who)
            await respond(interaction, world_list_card(worlds, offers_party=who.guild_id is not None))

    @on_press("story-parties")
    async def show_party_worlds(self, interaction: Interaction) -> None:
        who = caller(interaction)
        is_running = bool(who.server and await self.arcade.adventures.active(who.channel_id))
        worlds = await self.arcade.adventures.list_worlds(who, party=True)
        await respond(interaction, party_list_card(worlds, is_running=is_running))

    @on_press("story-start")
    async def begin(self, interaction: Interaction, world: str) -> None:
        await clear_pick(interaction)
        await self._screen.begin(
            interaction, await self.arcade.adventures.start(caller(interaction), world), anew=True
        )

    @on_press("story-party")
    async def begin_party(self, interaction: Interaction, world: str) -> None:
        await clear_pick(interaction)
        adventures, who = self.arcade.adventures, caller(interaction)
        mode = PartyMode.AS_IT_IS if await adventures.active(who.channel_id) else PartyMode.VOTING
        await self._screen.begin(interaction, await adventures.start(who, world, party=mode))

    @on_press("story-vote")
    async def back_proposal(self, interaction: Interaction, ticket: Ticket, key: int) -> None:
        await self._screen.report(
            interaction, await self.arcade.parties.back(caller(interaction), ticket, key)
        )

    @on_press("story-ask-stop")
    async def ask_before_stopping(self, interaction: Interaction) -> None:
        await ask_to_stop(interaction, await self.arcade.parties.view(caller(interaction)))

    @on_press("story-stop")
    async def stop_party(self, interaction: Interaction, ticket: Ticket) -> None:
        await self._screen.report(
            interaction, await self.arcade.parties.ask_for(caller(interaction), Deed.STOP, ticket)
        )

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        with suppress(Refusal):  # the database is down, and the next vote in a party closes its last
            await self._screen.party_cards.resume()

    async def wind_down(self) -> None:
        await self._screen.party_cards.close()

    async def _follow(self, interaction: Interaction, ticket: Ticket, path: Path, page: int = 0) -> None:
        """Open the menu that a path leads to, or play its command."""
        adventures, who = self.arcade.adventures, caller(interaction)
        standing = await adventures.view(who, ticket)
        if standing.notes:  # the world has changed under the menu
            await self._screen.show(interaction, standing)
            return
        found = await adventures.ask(standing, follow, path, page)
        if found is None:
            if ticket != standing.ticket:
                raise TooLate(await self.arcade.parties.gathering(ticket.owner))
            raise Refusal(msg("That is no longer on offer. /look shows where you are."))
        if isinstance(found, Menu):
            await self._screen.menu(interaction, standing, found)
        else:
            back_to = path[:-1] if found.lingers else ()
            await self._screen.submit(
                interaction, Typed(found.command), ticket, said=found.sentence, back_to=back_to
            )
