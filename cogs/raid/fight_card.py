"""The fight strike."""

from cogs.card import Card, Tone
from cogs.expedition import action_button, fight_parts
from cogs.layout import Row, Small
from engines.battle.expedition import Action, fight_view, view
from engines.wording import join, msg
from services.raids import Sortie


def fight_card(sortie: Sortie) -> Card:
    fight = sortie.fight
    return Card.of(
        Small(join(" · ", [msg("Raid"), sortie.boss.title, fight_view.turn_count(fight)])),
        None if fight.turn else Small(view.CORE_RULE),  # a raider may never have been on an expedition
        *fight_parts(fight, sortie.report),
        Row(*(action_button(fight, action, "raid-act", *sortie.ticket, action) for action in Action)),
        tone=Tone.PLAYING,
        private=True,
    )


def last_turn(sortie: Sortie) -> str:
    return fight_view.narrate(sortie.fight, sortie.report) if sortie.report else ""
