"""The fifteen kinds of monster, and the pattern of moves that each repeats."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from functools import lru_cache
from itertools import cycle, islice
from typing import NamedTuple

from engines.battle.monster import Element, Monster

NEXT_ELEMENT = {Element.FIRE: Element.WATER, Element.WATER: Element.AIR, Element.AIR: Element.FIRE}
"""Each beats the one before. So an attack with the advantage leaves its maker at a disadvantage."""
ROAR_FORCE = 2
TURN_LIMIT, BOSS_TURN_LIMIT = 14, 20
BOSS_TIER = 4


class Intent(StrEnum):
    """What an enemy does with a turn."""

    STRIKE = auto()
    WIND_UP = auto()
    SMASH = auto()
    PIERCE = auto()
    DRAIN = auto()
    COUNTER = auto()
    GUARD = auto()
    SHIFT = auto()
    ROAR = auto()


STRIKE, WIND_UP, SMASH, PIERCE, DRAIN, COUNTER, GUARD, SHIFT, ROAR = Intent
_WEIGHTS = {STRIKE: 1, SMASH: 2, PIERCE: 1, DRAIN: 1, COUNTER: 2}


class Species(Enum):
    """A kind of monster. The names are stored. No pattern has three moves, in step with the wheel."""

    MOTH = Element.FIRE, 0, (STRIKE, ROAR, WIND_UP, SMASH)
    NEWT = Element.FIRE, 1, (STRIKE, STRIKE, SHIFT, PIERCE, ROAR)
    FOX = Element.FIRE, 2, (COUNTER, STRIKE, SHIFT, PIERCE)
    BOAR = Element.FIRE, 3, (WIND_UP, SMASH, STRIKE, ROAR)
    DRAGON = Element.FIRE, 4, (STRIKE, ROAR, WIND_UP, SMASH, PIERCE)
    SNAIL = Element.WATER, 0, (GUARD, STRIKE, ROAR, WIND_UP, SMASH)
    FROG = Element.WATER, 1, (STRIKE, SHIFT, WIND_UP, SMASH)
    CRAB = Element.WATER, 2, (GUARD, STRIKE, COUNTER, PIERCE)
    SHARK = Element.WATER, 3, (DRAIN, STRIKE, GUARD, WIND_UP, SMASH)
    KRAKEN = Element.WATER, 4, (DRAIN, GUARD, PIERCE, WIND_UP, SMASH)
    BEE = Element.AIR, 0, (STRIKE, ROAR, PIERCE, STRIKE)
    BAT = Element.AIR, 1, (DRAIN, STRIKE, DRAIN, SHIFT)
    OWL = Element.AIR, 2, (SHIFT, WIND_UP, SMASH, COUNTER, STRIKE)
    EAGLE = Element.AIR, 3, (PIERCE, WIND_UP, SMASH, SHIFT)
    WYVERN = Element.AIR, 4, (SHIFT, PIERCE, COUNTER, WIND_UP, SMASH)

    def __init__(self, element: Element, tier: int, pattern: tuple[Intent, ...]) -> None:
        self.element = element
        self.tier = tier
        self.pattern = pattern

    @property
    def specimen(self) -> Monster:
        """One of its kind, for a name or a portrait."""
        return Monster(self.element, 2 * self.tier, 0, 1.0, 1.0)


KINDS = {(kind.element, kind.tier): kind for kind in Species}


class Beat(NamedTuple):
    """One turn of an enemy's fight."""

    intent: Intent
    force: int
    """The blow before the wheel and any guard, or 0."""
    element: Element


@dataclass(frozen=True, slots=True)
class Enemy:
    """A monster as it is met, with all that it will do: nothing in a fight is left to dice."""

    monster: Monster
    kind: Species
    script: tuple[Beat, ...]
    """A beat for each turn. A champion who has not won when it runs out has lost."""


@lru_cache(maxsize=1024)
def enemy_of(monster: Monster) -> Enemy:
    """Return the enemy for a monster: strength sets its kind and blows, and intelligence its first move."""
    kind = KINDS[monster.element, monster.strength // 2]
    opening = monster.intelligence % len(kind.pattern)
    if kind.pattern[opening] is SMASH:
        opening -= 1
    turns = BOSS_TURN_LIMIT if kind.tier == BOSS_TIER else TURN_LIMIT
    hit, element, script = monster.strength + 1, monster.element, []
    for intent in islice(cycle(kind.pattern), opening, opening + turns):
        script.append(Beat(intent, hit * _WEIGHTS.get(intent, 0), element))
        if intent is ROAR:
            hit += ROAR_FORCE
        elif intent is SHIFT:
            element = NEXT_ELEMENT[element]
    return Enemy(monster, kind, tuple(script))
