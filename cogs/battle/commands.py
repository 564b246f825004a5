"""/battle, and its cards' buttons."""

import discord
from discord import Interaction, app_commands

from cogs.battle.cards import battle_card
from cogs.common import fight_questions
from cogs.duel.answers import post_duel, post_open_challenge
from cogs.expedition.cards import expedition_card
from cogs.kit.base import PUBLIC, ArcadeCog, caller, on_press, one_of, sent_at
from cogs.kit.card import note
from cogs.kit.replies import respond
from engines.battle.rules import PICKS, Mode, Move
from engines.common.messages import msg
from engines.expedition import RANKS
from services.arcade import Arcade
from services.battle.in_hand import MODE_NAMES, Blunder
from services.battle.service import BattleView
from services.common.caller import Ticket
from services.common.dealer import MAX_SEED
from services.daily import check_hints_allowed
from services.expedition import ExpeditionView
from services.leaderboard.boards import GameKind


class BattleCog(ArcadeCog):
    game = GameKind.BATTLE
    battle = app_commands.Group(name="battle", description="Lead a champion against monsters.")

    def __init__(self, arcade: Arcade) -> None:
        super().__init__(arcade)
        self._battles, self._duels = arcade.battles, arcade.duels
        self._in_hand = arcade.in_hand

    @battle.command(extras=PUBLIC)
    @app_commands.describe(
        mode="An expedition is seven fights of skill. Classic (the default) is luck. A puzzle can be won.",
        seed="A puzzle's or an expedition's number, to try the same deal as a friend. It is not ranked.",
        rank="An expedition's rank. Left out, the hardest that you have opened.",
    )
    @app_commands.choices(mode=one_of(MODE_NAMES))
    async def start(
        self,
        interaction: Interaction,
        mode: str | None = None,
        seed: app_commands.Range[int, 0, MAX_SEED] | None = None,
        rank: app_commands.Range[int, RANKS[0], RANKS[-1]] | None = None,
    ) -> None:
        """Begin an expedition, a classic battle or a puzzle."""
        await _show(interaction, await self._in_hand.start(caller(interaction), mode, seed, rank))

    @battle.command(extras=PUBLIC)
    async def attack(self, interaction: Interaction) -> None:
        """Strike the enemy. Starts a battle if you have none."""
        await self._play_typed(interaction, Move.ATTACK)

    @battle.command(extras=PUBLIC)
    async def heal(self, interaction: Interaction) -> None:
        """Restore some HP. The enemy still strikes."""
        await self._play_typed(interaction, Move.HEAL)

    @battle.command(extras=PUBLIC)
    @app_commands.describe(number="Which of the choices, counting from 1.")
    async def pick(self, interaction: Interaction, number: app_commands.Range[int, 1, 3]) -> None:
        """Pick a champion or an enemy in a puzzle, or a relic or a path on an expedition."""
        await _show(interaction, await self._in_hand.play(caller(interaction), PICKS[number - 1]))

    @battle.command()
    async def hint(self, interaction: Interaction) -> None:
        """See the best move, privately. A hinted battle is not ranked."""
        who = caller(interaction)
        if game := await self._in_hand.hint_unranks(who):
            await fight_questions.ask_before_hint(interaction, game)
        else:
            await respond(interaction, note(await self._in_hand.hint(who)))

    @battle.command(extras=PUBLIC)
    async def status(self, interaction: Interaction) -> None:
        """Show your battle again."""
        await _show(interaction, await self._in_hand.status(caller(interaction)))

    @battle.command(extras=PUBLIC)
    async def forfeit(self, interaction: Interaction) -> None:
        """Give up your battle."""
        who = caller(interaction)
        game = await self._in_hand.status(who)
        if game.has_stakes:
            await fight_questions.ask_before_giving_up(interaction, game)
        else:
            await _show(interaction, await self._in_hand.play(who, Move.FORFEIT))

    @battle.command(name="name")
    @app_commands.describe(name="Leave it out to remove the name.")
    async def name_champion(self, interaction: Interaction, name: str = "") -> None:
        """Name your champion."""
        await respond(interaction, note(await self._battles.name_champion(caller(interaction), name)))

    @battle.command(extras=PUBLIC)
    @app_commands.describe(user="Whom to challenge. Left out, anyone may accept.")
    async def duel(self, interaction: Interaction, user: discord.User | None = None) -> None:
        """Challenge someone on this server to a duel of secret moves."""
        if user is None:
            await post_open_challenge(interaction, self._duels)
            return
        now = sent_at(interaction.id)
        await post_duel(
            interaction, await self._duels.challenge(caller(interaction), user.id, now, is_bot=user.bot)
        )

    async def _play_typed(self, interaction: Interaction, move: Move) -> None:
        who = caller(interaction)
        try:
            await _show(interaction, await self._in_hand.play(who, move, careful=True))
        except Blunder:
            game = await self._in_hand.status(who)
            route, value = ("battle", move) if isinstance(game, BattleView) else ("expedition", move.name)
            await fight_questions.ask_before_losing(interaction, game, route, value)

    @on_press("battle-start")
    async def press_start(self, interaction: Interaction) -> None:
        await _show(interaction, await self._battles.start(caller(interaction), mode=Mode.CLASSIC))

    @on_press("battle-puzzle")
    async def press_puzzle(self, interaction: Interaction) -> None:
        await _show(interaction, await self._battles.start(caller(interaction), mode=Mode.PUZZLE))

    @on_press("daily-puzzle")
    async def ask_before_daily(self, interaction: Interaction) -> None:
        who = caller(interaction)
        if (await self.arcade.daily.today(who)).record.puzzle_tried:
            await _show(interaction, await self._battles.start_daily(who))
        else:
            await fight_questions.ask_before_daily(interaction, msg("Daily puzzle"), "daily-puzzle-begin")

    @on_press("daily-puzzle-begin")
    async def start_daily(self, interaction: Interaction) -> None:
        await _show(interaction, await self._battles.start_daily(caller(interaction)), update=True)

    @on_press("battle")
    async def move(self, interaction: Interaction, ticket: Ticket, move: Move) -> None:
        played = await self._battles.play(caller(interaction), move, ticket)
        await _show(interaction, played, update=True)

    @on_press("battle-risk")
    async def ask_before_losing(self, interaction: Interaction, ticket: Ticket, move: Move) -> None:
        current = await self._battles.status(caller(interaction), ticket)
        await fight_questions.ask_before_losing(interaction, current, "battle", move)

    @on_press("battle-give-up")
    async def give_up_battle(self, interaction: Interaction, ticket: Ticket) -> None:
        await self.move(interaction, ticket, Move.FORFEIT)

    @on_press("battle-ask")
    async def ask_before_hint(self, interaction: Interaction, ticket: Ticket) -> None:
        current = await self._battles.status(caller(interaction), ticket)
        check_hints_allowed(current.day)
        if current.ranked:
            await fight_questions.ask_before_hint(interaction, current)
        else:
            await self.take_hint(interaction, ticket)

    @on_press("battle-hint")
    async def press_older_hint(self, interaction: Interaction, ticket: Ticket) -> None:
        """Answer the Hint button on the cards of the first release."""
        await self.ask_before_hint(interaction, ticket)

    @on_press("battle-unrank")
    async def take_hint(self, interaction: Interaction, ticket: Ticket) -> None:
        """Give a hint, and draw the card again to say that it is unranked."""
        hint = await self._battles.hint(caller(interaction), ticket)
        await self.go_back(interaction, ticket)
        await respond(interaction, note(hint.text))

    @on_press("battle-tell")
    async def hint_in_place(self, interaction: Interaction, ticket: Ticket) -> None:
        hint = await self._battles.hint(caller(interaction), ticket)
        await respond(interaction, note(hint.text), update=True)

    @on_press("battle-keep")
    async def go_back(self, interaction: Interaction, ticket: Ticket) -> None:
        current = await self._battles.status(caller(interaction), ticket)
        await _show(interaction, current, update=True)

    @on_press("battle-again")
    async def play_again(self, interaction: Interaction, ticket: Ticket, mode: Mode) -> None:
        started = await self._battles.start(caller(interaction), ticket, mode=mode)
        await _show(interaction, started)

    @on_press("battle-retry")
    async def retry(self, interaction: Interaction, ticket: Ticket, seed: int) -> None:
        started = await self._battles.start(caller(interaction), ticket, seed=seed)
        await _show(interaction, started)


async def _show(interaction: Interaction, turn: BattleView | ExpeditionView, *, update: bool = False) -> None:
    player = interaction.user.display_name
    card = battle_card(turn, player) if isinstance(turn, BattleView) else expedition_card(turn, player)
    await respond(interaction, card, update=update)
