"""The expedition's buttons. Its commands are those of /battle."""

from discord import Interaction

from cogs.base import ArcadeCog, caller, on_press, unknown_button
from cogs.card import note
from cogs.expedition.cards import expedition_card, hint_question, pack_card, rules_card
from cogs.responses import respond
from engines.battle.expedition import MOVES
from services.caller import Ticket
from services.expeditions import Outing, Scene
from services.rankings.boards import Game


class ExpeditionCog(ArcadeCog):
    game = Game.BATTLE

    @on_press("expedition-start")
    async def start(self, interaction: Interaction) -> None:
        await _show(interaction, await self.arcade.expeditions.start(caller(interaction)), update=False)

    @on_press("expedition-again")
    async def play_again(self, interaction: Interaction, rank: int) -> None:
        scene = await self.arcade.expeditions.start_near(caller(interaction), rank)
        await _show(interaction, scene, update=False)

    @on_press("expedition-seed")
    async def start_from_seed(self, interaction: Interaction, seed: int) -> None:
        scene = await self.arcade.expeditions.start(caller(interaction), seed=seed)
        await _show(interaction, scene, update=False)

    @on_press("daily-expedition")
    async def start_daily(self, interaction: Interaction) -> None:
        await _show(interaction, await self.arcade.expeditions.start_daily(caller(interaction)), update=False)

    @on_press("expedition-ease")
    async def ease(self, interaction: Interaction, owner: int, game: int, turn: int, rank: int) -> None:
        ticket = Ticket(owner, game, turn)
        await _show(interaction, await self.arcade.expeditions.start(caller(interaction), ticket, rank=rank))

    @on_press("expedition")
    async def move(
        self, interaction: Interaction, owner: int, game: int, turn: int, outing: Outing, name: str
    ) -> None:
        if name not in MOVES:
            raise unknown_button()
        who, ticket = caller(interaction), Ticket(owner, game, turn)
        await _show(interaction, await self.arcade.expeditions.play(who, outing, MOVES[name], ticket))

    @on_press("expedition-forfeit")
    async def give_up(
        self, interaction: Interaction, owner: int, game: int, turn: int, outing: Outing
    ) -> None:
        who, ticket = caller(interaction), Ticket(owner, game, turn)
        await _show(interaction, await self.arcade.expeditions.forfeit(who, outing, ticket))

    @on_press("expedition-ask")
    async def ask_before_hint(
        self, interaction: Interaction, owner: int, game: int, turn: int, outing: Outing
    ) -> None:
        scene = await self.arcade.expeditions.status(caller(interaction), outing, Ticket(owner, game, turn))
        if scene.ranked:
            await respond(interaction, hint_question(scene, interaction.user.display_name), update=True)
        else:  # /battle hint has unranked it since the card was drawn
            await self.hint(interaction, owner, game, turn, outing)

    @on_press("expedition-hint")
    async def hint(self, interaction: Interaction, owner: int, game: int, turn: int, outing: Outing) -> None:
        scene, hint = await self.arcade.expeditions.hint(
            caller(interaction), outing, Ticket(owner, game, turn)
        )
        await _show(interaction, scene)
        await respond(interaction, note(hint.text))

    @on_press("expedition-pack")
    async def show_pack(
        self, interaction: Interaction, owner: int, game: int, turn: int, outing: Outing
    ) -> None:
        scene = await self.arcade.expeditions.status(caller(interaction), outing, Ticket(owner, game, turn))
        await respond(interaction, pack_card(scene), update=True)

    @on_press("expedition-back")
    async def go_back(
        self, interaction: Interaction, owner: int, game: int, turn: int, outing: Outing
    ) -> None:
        who, ticket = caller(interaction), Ticket(owner, game, turn)
        await _show(interaction, await self.arcade.expeditions.status(who, outing, ticket))

    @on_press("expedition-rules")
    async def show_rules(self, interaction: Interaction) -> None:
        await respond(interaction, rules_card())


async def _show(interaction: Interaction, scene: Scene, *, update: bool = True) -> None:
    await respond(interaction, expedition_card(scene, interaction.user.display_name), update=update)
