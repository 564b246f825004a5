"""/battle, and its card's buttons."""

from discord import Interaction, app_commands

from cogs.base import PUBLIC, ArcadeCog, caller, on_press
from cogs.battle.cards import battle_card
from cogs.responses import respond
from engines.battle.rules import Move
from services.battles import Turn
from services.caller import Ticket


class BattleCog(ArcadeCog):
    battle = app_commands.Group(name="battle", description="Lead a champion against three monsters.")

    @battle.command(extras=PUBLIC)
    async def start(self, interaction: Interaction) -> None:
        """Roll a champion and face three enemies."""
        await _show(interaction, await self.arcade.battles.start(caller(interaction)))

    @battle.command(extras=PUBLIC)
    async def attack(self, interaction: Interaction) -> None:
        """Strike the enemy. Starts a battle if you have none."""
        await _show(interaction, await self.arcade.battles.play(caller(interaction), Move.ATTACK))

    @battle.command(extras=PUBLIC)
    async def heal(self, interaction: Interaction) -> None:
        """Restore some HP. The enemy still strikes."""
        await _show(interaction, await self.arcade.battles.play(caller(interaction), Move.HEAL))

    @battle.command(extras=PUBLIC)
    async def status(self, interaction: Interaction) -> None:
        """Show your battle again."""
        await _show(interaction, await self.arcade.battles.status(caller(interaction)))

    @battle.command(extras=PUBLIC)
    async def forfeit(self, interaction: Interaction) -> None:
        """Give up your battle."""
        await _show(interaction, await self.arcade.battles.play(caller(interaction), Move.FORFEIT))

    @on_press("battle")
    async def move(self, interaction: Interaction, owner: int, game: int, turn: int, move: Move) -> None:
        played = await self.arcade.battles.play(caller(interaction), move, Ticket(owner, game, turn))
        await _show(interaction, played, update=True)

    @on_press("battle-again")
    async def play_again(self, interaction: Interaction, owner: int, game: int, turn: int) -> None:
        started = await self.arcade.battles.start(caller(interaction), Ticket(owner, game, turn))
        await _show(interaction, started, update=True)


async def _show(interaction: Interaction, turn: Turn, *, update: bool = False) -> None:
    await respond(interaction, battle_card(turn, interaction.user.display_name), update=update)
