"""The adventure's commands, and its cards' buttons and menus."""

import asyncio

from discord import Interaction, app_commands
from discord.app_commands import Choice

from cogs.adventure.cards import map_card, restart_question, scene_card
from cogs.base import ANYWHERE, ArcadeCog, caller, choices, is_guest, on_press
from cogs.card import Card, note
from cogs.responses import respond
from engines.adventure import DIRECTIONS
from engines.adventure.mapping import draw_map
from engines.errors import Refusal
from services.adventures import Scene
from services.caller import Ticket
from services.completion import completions
from services.rankings.boards import Game
from services.worlds import DEFAULT_WORLD


class AdventureCog(ArcadeCog):
    game = Game.ADVENTURE
    adventure = app_commands.Group(name="adventure", description="Choose or restart a text adventure.")

    @app_commands.command()
    @app_commands.describe(direction="A compass direction, up, down, in or out")
    async def go(self, interaction: Interaction, direction: str) -> None:
        """Adventure: walk through an exit."""
        await self._act(interaction, "go", direction)

    @app_commands.command()
    async def look(self, interaction: Interaction) -> None:
        """Adventure: look around the room."""
        await self._act(interaction, "look")

    @app_commands.command()
    @app_commands.describe(item="What to pick up")
    async def take(self, interaction: Interaction, item: str) -> None:
        """Adventure: pick something up."""
        await self._act(interaction, "take", item)

    @app_commands.command()
    @app_commands.describe(item="What to put down")
    async def drop(self, interaction: Interaction, item: str) -> None:
        """Adventure: put something down."""
        await self._act(interaction, "drop", item)

    @app_commands.command()
    async def inventory(self, interaction: Interaction) -> None:
        """Adventure: list what you are carrying."""
        await self._act(interaction, "inventory")

    @app_commands.command()
    async def score(self, interaction: Interaction) -> None:
        """Adventure: show your points and moves."""
        await self._act(interaction, "score")

    @app_commands.command(name="map")
    async def show_map(self, interaction: Interaction) -> None:
        """Adventure: draw the rooms that you have seen."""
        await self._show_map(interaction)

    @app_commands.command()
    @app_commands.describe(command="Such as: open the door, x lamp, take all then go north")
    async def do(self, interaction: Interaction, command: str) -> None:
        """Adventure: type any command."""
        adventures, who = self.arcade.adventures, caller(interaction)
        match await adventures.asks_front_end(who, command):
            case "map":
                await self._show_map(interaction)
            case "restart":
                await respond(interaction, restart_question(await adventures.current(who)))
            case _:
                await self._show(interaction, await adventures.command(who, command), command)

    @adventure.command()
    @app_commands.describe(
        world="Each world keeps its own save", party="Share one public game with this channel"
    )
    async def start(self, interaction: Interaction, world: str = DEFAULT_WORLD, party: bool = False) -> None:
        """Pick a world, or go back to one."""
        await self._show(
            interaction, await self.arcade.adventures.start(caller(interaction), world, party=party)
        )

    @adventure.command()
    async def restart(self, interaction: Interaction) -> None:
        """Start this world over. Asks first."""
        await respond(
            interaction, restart_question(await self.arcade.adventures.current(caller(interaction)))
        )

    @adventure.command(extras=ANYWHERE)
    async def stop(self, interaction: Interaction) -> None:
        """End this channel's party. Its save is kept."""
        await self.arcade.adventures.stop_party(caller(interaction))
        ended = (
            "The party is over, and its game is saved. /adventure start with party:True takes it up again."
        )
        await respond(interaction, note(ended, private=False))

    @on_press("adventure-start")
    async def press_start(self, interaction: Interaction) -> None:
        scene = await self.arcade.adventures.resume(caller(interaction))
        await respond(interaction, await self._card(interaction, scene))

    @on_press("adventure")
    async def press(self, interaction: Interaction, owner: int, game: int, turn: int, command: str) -> None:
        scene = await self.arcade.adventures.command(caller(interaction), command, Ticket(owner, game, turn))
        await self._show(interaction, scene, command)

    @on_press("adventure-item")
    async def pick(
        self, interaction: Interaction, owner: int, game: int, turn: int, verb: str, item_id: str
    ) -> None:
        ticket = Ticket(owner, game, turn)
        scene = await self.arcade.adventures.command(caller(interaction), f"{verb} #{item_id}", ticket)
        item = scene.game.world.items.get(item_id)
        await self._show(interaction, scene, f"{verb} {item.name}" if item else verb)

    @on_press("adventure-map")
    async def press_map(self, interaction: Interaction, owner: int, game: int, turn: int) -> None:
        await self._show_map(interaction, Ticket(owner, game, turn))

    @on_press("adventure-keep")
    async def keep_playing(self, interaction: Interaction, owner: int, game: int, turn: int) -> None:
        if owner == interaction.channel_id:
            # The question was private, and the party's last card keeps its buttons.
            await respond(interaction, note("The party's game goes on."), update=True)
            return
        ticket = Ticket(owner, game, turn)
        await self._show(interaction, await self.arcade.adventures.current(caller(interaction), ticket))

    @on_press("adventure-restart")
    async def start_over(self, interaction: Interaction, owner: int, game: int, turn: int) -> None:
        ticket = Ticket(owner, game, turn)
        await self._show(
            interaction, await self.arcade.adventures.restart(caller(interaction), ticket), "restart"
        )

    @go.autocomplete("direction")
    async def _exits(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        game = await self.arcade.adventures.peek(caller(interaction))
        return choices(game.exits() if game else DIRECTIONS, typed)

    @take.autocomplete("item")
    async def _takeable(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        game = await self.arcade.adventures.peek(caller(interaction))
        return choices([item.name for item in game.takeable()] if game else (), typed)

    @drop.autocomplete("item")
    async def _carried(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        game = await self.arcade.adventures.peek(caller(interaction))
        return choices([item.name for item in game.carried()] if game else (), typed)

    @do.autocomplete("command")
    async def _commands(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        game = await self.arcade.adventures.peek(caller(interaction))
        # Enter picks the first suggestion, so that has to be the player's own text.
        own = [typed.strip()] if 0 < len(typed.strip()) <= 100 else []
        if not own and typed.strip():
            return []
        return choices([*own, *completions(game, typed)], "")

    @start.autocomplete("world")
    async def _worlds(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        listed = await self.arcade.worlds.listed(caller(interaction).guild_id)
        return choices([listing.name for listing in listed], typed)

    async def _act(self, interaction: Interaction, verb: str, noun: str = "") -> None:
        scene = await self.arcade.adventures.act(caller(interaction), verb, noun)
        await self._show(interaction, scene, f"{verb} {noun}")

    async def _show(self, interaction: Interaction, scene: Scene, command: str = "") -> None:
        await respond(
            interaction, await self._card(interaction, scene, command), update=_updates(interaction, scene)
        )

    async def _show_map(self, interaction: Interaction, ticket: Ticket | None = None) -> None:
        scene = await self.arcade.adventures.survey(caller(interaction), ticket)
        picture = await asyncio.to_thread(draw_map, scene.game.seen_rooms())
        card = map_card(scene, picture, public=await self._is_public(interaction, scene))
        await respond(interaction, card, update=_updates(interaction, scene))

    async def _card(self, interaction: Interaction, scene: Scene, command: str = "") -> Card:
        player = interaction.user.display_name
        unmoved = "Party: anyone here may move" if scene.is_party else player
        byline = f"{player}: {command}" if command else unmoved
        return scene_card(scene, byline, public=await self._is_public(interaction, scene))

    async def _is_public(self, interaction: Interaction, scene: Scene) -> bool:
        if scene.is_party or is_guest(interaction):
            return scene.is_party
        try:
            return (await self.arcade.settings.of(interaction.guild_id)).public_adventure
        except Refusal:  # the move is saved, so its reply must go out
            return False


def _updates(interaction: Interaction, scene: Scene) -> bool:
    """A lone player's card changes in place. A party gets a new one, so that everyone can follow."""
    return interaction.message is not None and not scene.is_party
