"""The wheel of elements, and what an enemy can do with a turn."""

from enum import StrEnum, auto
from typing import NamedTuple

from engines.battle.monster import Element

NEXT_ELEMENT = {Element.FIRE: Element.WATER, Element.WATER: Element.AIR, Element.AIR: Element.FIRE}
"""Each beats the one before. So an attack with the advantage leaves its maker at a disadvantage."""
ROAR_FORCE, MEND_HP = 2, 10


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
    TOSS = auto()
    SNATCH = auto()
    MEND = auto()
    ROUSE = auto()
    """The turn between a boss's two phases."""


STRIKE, WIND_UP, SMASH, PIERCE, DRAIN, COUNTER, GUARD, SHIFT, ROAR, TOSS, SNATCH, MEND, ROUSE = Intent


class Beat(NamedTuple):
    """One turn of an enemy's fight."""

    intent: Intent
    force: int
    """The blow before the wheel and any guard, or 0."""
    element: Element
