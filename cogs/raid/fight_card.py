"""The fight strike."""

from cogs import text
from cogs.card import Card, Tone
from cogs.controls import Control
from cogs.expedition import action_button, fight_parts, primer
from cogs.layout import Row, Small
from engines.battle.expedition import Action, fight_view
from engines.battle.rules import Outcome
from engines.wording import join, msg
from services.raids import Sortie


def fight_card(sortie: Sortie) -> Card:
    fight = sortie.fight
    attack, guard, heal, skill = (_button(sortie, action) for action in Action)
    return Card.of(
        Small(join(" · ", [msg("Raid"), sortie.boss.title, fight_view.turn_count(fight)])),
        None if fight.turn else primer(fight),  # a raider may never have been on an expedition
        *fight_parts(fight, sortie.report),
        Row(attack, guard, skill),
        Row(heal),
        tone=Tone.PLAYING,
        private=True,
    )


def last_turn(sortie: Sortie) -> str:
    """Say how a fight that is over ended."""
    won = sortie.fight.outcome is Outcome.WON
    result = msg("You won the fight.") if won else msg("You lost the fight, so your strike is weaker.")
    return join("\n", [sortie.report and fight_view.narrate(sortie.fight, sortie.report), text.bold(result)])


def _button(sortie: Sortie, action: Action) -> Control:
    return action_button(sortie.fight, action, *sortie.ticket, action, play="raid-act", ask="raid-risk")
