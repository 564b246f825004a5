"""The fight strike."""

from cogs.expedition import action_button, fight_parts, primer
from cogs.kit import text
from cogs.kit.card import Card, Tone
from cogs.kit.controls import Control
from cogs.kit.layout import Row, Small
from engines.battle.rules import Outcome
from engines.common.messages import Message, join, msg
from engines.expedition import FightAction, fight_view
from services.raid import RaidFightView


def fight_card(view: RaidFightView) -> Card:
    fight = view.fight
    attack, guard, heal, skill = (_button(view, action) for action in fight_view.known_actions(fight))
    return Card.of(
        Small(join(" · ", [msg("Raid"), view.raid.title, fight_view.turn_count(fight)])),
        None if fight.turn else primer(fight),  # a raider may never have been on an expedition
        *fight_parts(fight, view.report),
        Row(attack, guard, skill),
        Row(heal),
        tone=Tone.PLAYING,
        private=True,
    )


def last_turn(view: RaidFightView) -> Message:
    """Say how a fight that is over ended."""
    won = view.fight.outcome is Outcome.WON
    result = msg("You won the fight.") if won else msg("You lost the fight, so your strike is weaker.")
    return join("\n", [view.report and fight_view.narrate(view.fight, view.report), text.bold(result)])


def _button(view: RaidFightView, action: FightAction) -> Control:
    return action_button(view.fight, action, *view.ticket, action, play="raid-act", ask="raid-risk")
