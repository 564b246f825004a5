"""Short explanations of a fight's terms, for the cards on which they first appear."""

from collections.abc import Iterable

from engines.common.messages import Message, join, msg
from engines.expedition.beats import Intent
from engines.expedition.champion.callings import Calling
from engines.expedition.champion.lessons import Knack, Trick
from engines.expedition.champion.marks import Mark
from engines.expedition.champion.relics import Relic
from engines.expedition.monsters.enemies import Enemy

_NUMBERS = msg("A move's number is its damage, before elements double or halve it.")
_MOVES = {
    Intent.WIND_UP: msg("Wind up does no harm."),
    Intent.PIERCE: msg("Pierce ignores your guard."),
    Intent.DRAIN: msg("Drain heals it by what you lose."),
    Intent.COUNTER: msg("Counter hits only if you attack."),
    Intent.GUARD: msg("Its guard halves your attack."),
    Intent.SHIFT: msg("Shift changes its element."),
    Intent.ROAR: msg("Roar makes later blows harder."),
    Intent.TOSS: msg("Toss turns you to the next element."),
    Intent.SNATCH: msg("Snatch takes your shield and stored power."),
    Intent.MEND: msg("Mend heals it unless you attack."),
}
_EFFECTS: dict[Message, set[object]] = {
    msg("Burn hurts the enemy every turn."): {
        Calling.SAGE, Relic.TINDER, Relic.PEPPER, Relic.COMET, Relic.VOLCANO, Trick.BRAND, Mark.HOT_TEMPER,
    },
    msg("Shield is lost before HP."): {
        Calling.PALADIN, Relic.SEASHELL, Relic.CLOVER, Relic.BARREL, Relic.BELL, Relic.RAMPART, Relic.RAM,
        Knack.SIDESTEP,
    },
    msg("Power adds to an attack's damage."): {
        Calling.MAGE, Calling.BRUTE, Calling.BARD, Relic.WHETSTONE, Relic.DAGGER, Relic.RED_FLAG, Relic.HORN,
        Relic.DRUM, Relic.HAMMER, Relic.LODESTONE, Relic.SCALES, Relic.RAM, Relic.SPURS, Relic.ANVIL,
        Trick.HAYMAKER, Knack.SOUTHPAW, Knack.ALL_IN, Knack.UNDERDOG, Mark.GRIT,
    },
    msg("Advantage is having the element that beats the enemy's."): {
        Calling.MAGE, Relic.LODESTONE, Relic.PRISM,
    },
    msg("To turn is to change your element."): {
        Trick.BACKHAND, Trick.PIVOT, Knack.SLOW_TURN, Knack.SOUTHPAW, Knack.SIDESTEP,
    },
}  # fmt: skip


def explain_moves(*enemies: Enemy) -> Message:
    """Explain the moves of these enemies that their names do not."""
    used = {intent for enemy in enemies for intent in enemy.pattern}
    return join(" ", [_NUMBERS, _meanings_of(used)])


def explain_second_phase(boss: Enemy) -> Message:
    """Explain only the moves that a boss's first phase did not have."""
    return _meanings_of(set(boss.pattern) - set(boss.kind.pattern))


def _meanings_of(intents: set[Intent]) -> Message:
    return join(" ", (meaning for intent, meaning in _MOVES.items() if intent in intents))


def explain_effects(shown: Iterable[object]) -> Message:
    """Explain the terms in the descriptions of these callings, lessons, relics and marks."""
    things = set(shown)
    return join(" ", (meaning for meaning, users in _EFFECTS.items() if users & things))
