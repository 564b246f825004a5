"""Short explanations of a fight's terms, for the cards on which they first appear."""

from collections.abc import Iterable

from engines.common.messages import Message, join, msg
from engines.expedition.callings import Calling
from engines.expedition.enemies import Enemy, Intent
from engines.expedition.relics import Relic

_NUMBERS = msg("A move's number is its damage, before elements double or halve it.")
_MOVES = {
    Intent.WIND_UP: msg("Wind up does no harm."),
    Intent.PIERCE: msg("Pierce ignores your guard."),
    Intent.DRAIN: msg("Drain heals it by what you lose."),
    Intent.COUNTER: msg("Counter hits only if you attack."),
    Intent.GUARD: msg("Its guard halves your attack."),
    Intent.SHIFT: msg("Shift changes its element."),
    Intent.ROAR: msg("Roar makes later blows harder."),
}
_EFFECTS: dict[Message, set[Calling | Relic]] = {
    msg("Burn hurts the enemy every turn."): {
        Calling.SAGE, Relic.TINDER, Relic.PEPPER, Relic.COMET, Relic.VOLCANO,
    },
    msg("Shield is lost before HP."): {
        Calling.PALADIN, Relic.SEASHELL, Relic.CLOVER, Relic.BARREL, Relic.BELL, Relic.RAMPART, Relic.RAM,
    },
    msg("Power adds to an attack's damage."): {
        Calling.MAGE, Calling.BRUTE, Calling.BARD, Relic.WHETSTONE, Relic.DAGGER, Relic.RED_FLAG, Relic.HORN,
        Relic.DRUM, Relic.HAMMER, Relic.LODESTONE, Relic.SCALES, Relic.RAM,
    },
    msg("Advantage is having the element that beats the enemy's."): {
        Calling.MAGE, Relic.LODESTONE, Relic.PRISM,
    },
}  # fmt: skip


def explain_moves(*enemies: Enemy) -> Message:
    """Explain the moves of these enemies that their names do not."""
    used = {intent for enemy in enemies for intent in enemy.kind.pattern}
    return join(" ", [_NUMBERS, *(meaning for intent, meaning in _MOVES.items() if intent in used)])


def explain_effects(shown: Iterable[Calling | Relic]) -> Message:
    """Explain the terms in the descriptions of these skills and relics."""
    things = set(shown)
    return join(" ", (meaning for meaning, users in _EFFECTS.items() if users & things))
