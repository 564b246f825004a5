"""The adventure by taps: its menus, its form, its pages, the journal and the list of worlds."""

from discord import Interaction

from cogs.adventure.cards import journal_card, menu_card
from cogs.adventure.questions import ask_to_restart
from cogs.adventure.rows import PAGE_MARK, PATH_JOINT
from cogs.adventure.screen import Screen
from cogs.adventure.world_list import world_list_card
from cogs.kit.base import ArcadeCog, caller, on_press, on_submit, unknown_button
from cogs.kit.controls import custom_id
from cogs.kit.layout import Field, Form
from cogs.kit.replies import clear_pick, open_form, respond
from engines.adventure.moves import JournalSection, Typed, journal_text
from engines.adventure.taps.menus import Menu, Path, follow
from engines.common.errors import Refusal
from engines.common.messages import msg
from services.arcade import Arcade
from services.common.caller import Ticket
from services.leaderboard.boards import GameKind


class TapHandlers(ArcadeCog):
    """The half of the adventure's cog that has no slash commands."""

    game = GameKind.ADVENTURE

    def __init__(self, arcade: Arcade) -> None:
        super().__init__(arcade)
        self._screen = Screen(arcade)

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
        view = await self.arcade.adventures.before_restart(caller(interaction), ticket)
        await ask_to_restart(interaction, view)

    @on_press("story-join")
    async def join_party(self, interaction: Interaction, asked: int) -> None:
        await self._screen.join(interaction, asked)

    @on_press("story-shelf")
    async def show_worlds(self, interaction: Interaction) -> None:
        await respond(
            interaction, world_list_card(await self.arcade.adventures.list_worlds(caller(interaction)))
        )

    @on_press("story-start")
    async def begin(self, interaction: Interaction, world: str) -> None:
        await clear_pick(interaction)
        view = await self.arcade.adventures.start(caller(interaction), world)
        await self._screen.show(interaction, view, anew=True)

    async def _follow(self, interaction: Interaction, ticket: Ticket, path: Path, page: int = 0) -> None:
        """Open the menu that a path leads to, or play its command."""
        adventures, who = self.arcade.adventures, caller(interaction)
        standing = await adventures.view(who, ticket)
        if standing.notes:  # the world has changed under the menu
            await self._screen.show(interaction, standing)
            return
        found = await adventures.ask(standing, follow, path, page)
        if found is None:
            raise Refusal(msg("That is no longer on offer. /look shows where you are."))
        if isinstance(found, Menu):
            await self._screen.browse(interaction, standing, menu_card(standing, found, public=False))
            return
        view = await adventures.play(who, Typed(found.command), ticket)
        lingers = found.lingers and not view.is_party
        again = await adventures.ask(view, follow, path[:-1]) if lingers else None
        await self._screen.show(
            interaction, view, found.sentence, menu=again if isinstance(again, Menu) else None
        )
