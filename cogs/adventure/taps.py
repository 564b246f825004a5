"""The adventure by taps: its menus, its form, its pages, the journal and the shelf of stories."""

from functools import partial

from discord import Interaction

from cogs.adventure.cards import journal_card, menu_card
from cogs.adventure.picks import is_pick
from cogs.adventure.questions import ask_to_restart
from cogs.adventure.rows import PAGE_MARK, PATH_JOINT
from cogs.adventure.screen import Screen
from cogs.adventure.shelf import shelf_card
from cogs.base import ArcadeCog, caller, on_press, on_submit, unknown_button
from cogs.controls import custom_id
from cogs.layout import Field, Form
from cogs.responses import open_form, respond
from engines.adventure.menus import Menu, Path, follow
from engines.adventure.moves import JournalSection, journal_text
from engines.errors import Refusal
from engines.wording import msg
from services.arcade import Arcade
from services.caller import Ticket
from services.rankings.boards import Game


class TapHandlers(ArcadeCog):
    """The half of the adventure's cog that has no slash commands."""

    game = Game.ADVENTURE

    def __init__(self, arcade: Arcade) -> None:
        super().__init__(arcade)
        self._screen = Screen(arcade)

    @on_press("story-tap")
    async def tap(self, interaction: Interaction, owner: int, game: int, turn: int, path: str) -> None:
        await self._follow(interaction, Ticket(owner, game, turn), tuple(path.split(PATH_JOINT)))

    @on_press("story-pick")
    async def choose(
        self, interaction: Interaction, owner: int, game: int, turn: int, path: str, key: str
    ) -> None:
        ticket, keys = Ticket(owner, game, turn), tuple(path.split(PATH_JOINT))
        if not key.startswith(PAGE_MARK):
            await self._follow(interaction, ticket, (*keys, key))
        elif (page := key.removeprefix(PAGE_MARK)).isdecimal():
            await self._follow(interaction, ticket, keys, int(page))
        else:
            raise unknown_button()

    @on_press("story-room")
    async def back_to_room(self, interaction: Interaction, owner: int, game: int, turn: int) -> None:
        passage = await self.arcade.stories.standing(caller(interaction), Ticket(owner, game, turn))
        await self._screen.room(interaction, passage)

    @on_press("story-page")
    async def turn_page(
        self, interaction: Interaction, owner: int, game: int, turn: int, key: int, page: int
    ) -> None:
        await self._screen.turn_page(interaction, Ticket(owner, game, turn), key, page)

    @on_press("story-journal")
    async def open_journal(
        self,
        interaction: Interaction,
        owner: int,
        game: int,
        turn: int,
        section: JournalSection,
        _: str,
        page: int,
    ) -> None:
        """The unused part keeps the id of a section's tab apart from that of its first page."""
        stories = self.arcade.stories
        passage = await stories.standing(caller(interaction), Ticket(owner, game, turn))
        text = await stories.ask(passage, partial(journal_text, section))
        await self._screen.browse(
            interaction, passage, journal_card(passage, section, text, page, public=False)
        )

    @on_press("story-type")
    async def ask_for_command(self, interaction: Interaction, owner: int, game: int, turn: int) -> None:
        ticket, who = Ticket(owner, game, turn), caller(interaction)
        ticket.check_owner(who.id, who.channel_id)
        example = msg("Such as: {command}", command="look under the bed")
        field = Field(msg("What do you do?"), example, max_length=400)
        # A phone keeps what was typed by the form's id, so each opening has a new one.
        form_id = custom_id("story-typed", *ticket, interaction.id)
        await open_form(interaction, Form(msg("Type a command"), form_id, [field]))

    @on_submit("story-typed")
    async def play_typed(
        self, interaction: Interaction, owner: int, game: int, turn: int, *parts: str
    ) -> None:
        """The command is the last part. An id that tells this opening from others may come before it."""
        await self._screen.typed(interaction, parts[-1], Ticket(owner, game, turn))

    @on_press("story-again")
    async def play_again(self, interaction: Interaction, owner: int, game: int, turn: int) -> None:
        passage = await self.arcade.stories.before_restart(caller(interaction), Ticket(owner, game, turn))
        await ask_to_restart(interaction, passage)

    @on_press("story-join")
    async def join_party(self, interaction: Interaction, asked: int) -> None:
        await self._screen.join(interaction, asked)

    @on_press("story-shelf")
    async def show_shelf(self, interaction: Interaction) -> None:
        await respond(interaction, shelf_card(await self.arcade.stories.shelf(caller(interaction))))

    @on_press("story-start")
    async def begin(self, interaction: Interaction, world: str) -> None:
        if is_pick(interaction):
            shelf = shelf_card(await self.arcade.stories.shelf(caller(interaction)))
            await respond(interaction, shelf, update=True)
        passage = await self.arcade.stories.start(caller(interaction), world)
        await self._screen.move(interaction, passage, anew=True)

    async def _follow(self, interaction: Interaction, ticket: Ticket, path: Path, page: int = 0) -> None:
        """Open the menu that a path leads to, or play its command."""
        stories, who = self.arcade.stories, caller(interaction)
        standing = await stories.standing(who, ticket)
        if standing.notes:  # the world has changed under the menu
            await self._screen.move(interaction, standing)
            return
        found = await stories.ask(standing, partial(follow, path, page))
        if found is None:
            raise Refusal(msg("That is no longer on offer. /look shows where you are."))
        if isinstance(found, Menu):
            await self._screen.browse(interaction, standing, menu_card(standing, found, public=False))
            return
        passage = await stories.command(who, found.command, ticket)
        lingers = found.lingers and not passage.is_party
        again = await stories.ask(passage, partial(follow, path[:-1], 0)) if lingers else None
        await self._screen.move(
            interaction, passage, found.sentence, menu=again if isinstance(again, Menu) else None
        )
