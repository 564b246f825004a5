"""The questions that come before a step that ends or unranks a battle or an expedition."""

from discord import Interaction

from cogs.kit import text
from cogs.kit.controls import button, danger_button
from cogs.kit.layout import Small, Text
from cogs.kit.questions import ask
from engines.common.messages import Message, msg
from services.battle.service import BattleView
from services.expedition import ExpeditionView


async def ask_before_hint(interaction: Interaction, game: BattleView | ExpeditionView) -> None:
    """Ask in place of the game's card or, after a typed command, on a card that the hint then replaces."""
    if isinstance(game, BattleView):
        cost = msg("A hint takes this battle off the rankings.")
        on_card, typed = "battle-unrank", "battle-tell"
    else:
        cost = msg("A hint takes this expedition off the rankings.")
        on_card, typed = "expedition-hint", "expedition-tell"
    route = on_card if interaction.message else typed
    await _ask(
        interaction, game, Text(text.bold(cost)), route=route, yes=msg("Show hint"), no=msg("Stay ranked")
    )


async def ask_before_giving_up(interaction: Interaction, game: BattleView | ExpeditionView) -> None:
    if isinstance(game, BattleView):
        route, cost = "battle-give-up", msg("The battle ends as a loss.")
    else:
        route, cost = "expedition-give-up", msg("Giving up keeps the points and experience earned so far.")
    only_try = None if game.day is None else msg("You get no second try at this daily game.")
    question = Text(text.bold(msg("Give up?")), cost, only_try)
    await _ask(interaction, game, question, route=route, yes=msg("Give up"), no=msg("Keep playing"))


async def ask_before_losing(
    interaction: Interaction, game: BattleView | ExpeditionView, route: str, move: str
) -> None:
    """Ask before a move that loses at once. `route` is the one that plays it."""
    question = Text(msg("That move loses the fight, and another does not."))
    await _ask(interaction, game, question, move, route=route, yes=msg("Play it anyway"), no=msg("Back"))


async def ask_before_daily(interaction: Interaction, title: Message, route: str, *warnings: Message) -> None:
    await ask(
        interaction,
        Text(text.bold(title), msg("You have one try today, and starting spends it.")),
        Small(msg("It has no clock, so you can leave and come back."), *warnings),
        yes=danger_button(msg("Start"), route),
        no=button(msg("Not now"), "cancel"),
    )


def address(game: BattleView | ExpeditionView) -> tuple[object, ...]:
    """Return the part of a button's id that names the game and its turn."""
    return tuple(game.ticket) if isinstance(game, BattleView) else (*game.ticket, game.outing)


async def _ask(
    interaction: Interaction,
    game: BattleView | ExpeditionView,
    question: Text,
    *values: str,
    route: str,
    yes: Message,
    no: Message,
) -> None:
    """Ask in place of the pressed card, which `no` brings back."""
    on_card = interaction.message is not None
    back = "battle-keep" if isinstance(game, BattleView) else "expedition-back"
    await ask(
        interaction,
        question,
        yes=danger_button(yes, route, *address(game), *values),
        no=button(no, back, *address(game)) if on_card else button(no, "cancel"),
        update=on_card,
    )
