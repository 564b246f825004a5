"""The adventure's commands, and the buttons that play one."""

from discord import Interaction, app_commands
from discord.app_commands import Choice

from cogs.adventure.questions import ask_to_restart
from cogs.adventure.taps import TapHandlers
from cogs.kit.base import ANYWHERE, caller, choice, choices, on_press
from cogs.kit.card import note
from cogs.kit.controls import MENU_LENGTH
from cogs.kit.replies import respond
from engines.adventure import DIRECTIONS, moves
from engines.adventure.interface import Reach
from engines.adventure.moves import Typed, VerbMove
from engines.adventure.proposals import Deed
from engines.common.messages import msg
from services.adventure import PartyMode
from services.adventure.completion import completions, first_completions, names_among
from services.common.caller import Ticket

_MODES = {None: PartyMode.AS_IT_IS, False: PartyMode.FREE, True: PartyMode.VOTING}


class AdventureCog(TapHandlers):
    """The adventure in Discord."""

    adventure = app_commands.Group(name="adventure", description="Choose or restart a text adventure.")

    @app_commands.command()
    @app_commands.describe(direction="A compass direction, up, down, in or out")
    async def go(self, interaction: Interaction, direction: str) -> None:
        """Adventure: walk through an exit."""
        await self._screen.submit(interaction, VerbMove("go", direction))

    @app_commands.command()
    async def look(self, interaction: Interaction) -> None:
        """Adventure: look around the room."""
        await self._screen.submit(interaction, VerbMove("look"))

    @app_commands.command()
    @app_commands.describe(item="What to pick up")
    async def take(self, interaction: Interaction, item: str) -> None:
        """Adventure: pick something up."""
        await self._screen.submit(interaction, VerbMove("take", item))

    @app_commands.command()
    @app_commands.describe(item="What to put down")
    async def drop(self, interaction: Interaction, item: str) -> None:
        """Adventure: put something down."""
        await self._screen.submit(interaction, VerbMove("drop", item))

    @app_commands.command()
    async def inventory(self, interaction: Interaction) -> None:
        """Adventure: list what you are carrying."""
        await self._screen.submit(interaction, VerbMove("inventory"))

    @app_commands.command()
    async def score(self, interaction: Interaction) -> None:
        """Adventure: show your points and moves."""
        await self._screen.submit(interaction, VerbMove("score"))

    @app_commands.command(name="map")
    async def show_map(self, interaction: Interaction) -> None:
        """Adventure: draw the rooms that you have seen."""
        await self._screen.map(interaction)

    @app_commands.command()
    @app_commands.describe(command="Such as: open the door, x lamp, take all then go north")
    async def do(self, interaction: Interaction, command: str) -> None:
        """Adventure: type any command."""
        await self._screen.typed(interaction, command)

    @adventure.command()
    @app_commands.describe(
        world="Each world keeps its own save",
        party="Share one public game with this channel",
        voting="Let the party vote on each move",
    )
    async def start(
        self,
        interaction: Interaction,
        world: str | None = None,
        party: bool = False,
        voting: bool | None = None,
    ) -> None:
        """Pick a world, or go back to one."""
        mode = _MODES[voting] if party or voting else None
        await self._screen.begin(
            interaction, await self.arcade.adventures.start(caller(interaction), world, party=mode)
        )

    @adventure.command()
    async def restart(self, interaction: Interaction) -> None:
        """Start this world over. Asks first."""
        await ask_to_restart(interaction, await self.arcade.adventures.view(caller(interaction)))

    @adventure.command(extras=ANYWHERE)
    async def stop(self, interaction: Interaction) -> None:
        """End this channel's party. Its save is kept."""
        await self._screen.report(
            interaction, await self.arcade.parties.ask_for(caller(interaction), Deed.STOP)
        )

    @on_press("adventure-start")
    async def press_start(self, interaction: Interaction) -> None:
        view = await self.arcade.adventures.view(caller(interaction))
        await self._screen.show(interaction, view, anew=True)

    @on_press("adventure")
    async def press(self, interaction: Interaction, ticket: Ticket, command: str) -> None:
        await self._screen.submit(interaction, Typed(command), ticket)

    @on_press("adventure-item")
    async def pick(self, interaction: Interaction, ticket: Ticket, verb: str, item_id: str) -> None:
        await self._screen.submit(interaction, Typed(f"{verb} #{item_id}"), ticket, said=f"{verb} {item_id}")

    @on_press("adventure-map")
    async def press_map(self, interaction: Interaction, ticket: Ticket) -> None:
        await self._screen.map(interaction, ticket)

    @on_press("adventure-keep")
    async def keep_playing(self, interaction: Interaction, ticket: Ticket) -> None:
        if ticket.owner == interaction.channel_id:
            # The question was private, and the party's last card keeps its buttons.
            await respond(interaction, note(msg("The party's game goes on.")), update=True)
            return
        await self._screen.show(interaction, await self.arcade.adventures.view(caller(interaction), ticket))

    @on_press("adventure-restart")
    async def start_over(self, interaction: Interaction, ticket: Ticket) -> None:
        who = caller(interaction)
        if ticket.owner == who.channel_id:
            await self._screen.report(
                interaction, await self.arcade.parties.ask_for(who, Deed.RESTART, ticket)
            )
        else:
            await self._screen.show(interaction, await self.arcade.adventures.restart(who, ticket), "restart")

    @go.autocomplete("direction")
    async def _exits(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        exits = await self.arcade.adventures.peek(caller(interaction), moves.exits)
        return choices(DIRECTIONS if exits is None else exits, typed)

    @take.autocomplete("item")
    async def _takeable(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        names = await self.arcade.adventures.peek(caller(interaction), names_among, Reach.TAKEABLE, typed)
        return choices(names or (), typed)

    @drop.autocomplete("item")
    async def _carried(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        names = await self.arcade.adventures.peek(caller(interaction), names_among, Reach.CARRIED, typed)
        return choices(names or (), typed)

    @do.autocomplete("command")
    async def _commands(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        # Enter picks the first suggestion, so that has to be the player's own text.
        own = [typed.strip()] if 0 < len(typed.strip()) <= 100 else []
        if not own and typed.strip():
            return []
        lines = await self.arcade.adventures.peek(caller(interaction), first_completions, typed)
        return choices([*own, *(completions(None, typed) if lines is None else lines)], "")

    @start.autocomplete("world")
    async def _worlds(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        needle = typed.strip().casefold()
        return [
            choice(summary.cover.title, summary.name)
            for summary in await self.arcade.adventures.list_worlds(caller(interaction))
            if needle in summary.cover.title.casefold() or needle in summary.name
        ][:MENU_LENGTH]
