"""The kinds of monster, and the pattern of moves that each repeats."""

from enum import Enum

from engines.battle.character import beast_name, enemy_character
from engines.battle.monster import Element, Monster
from engines.common.messages import Message, msg
from engines.expedition.beats import (
    COUNTER,
    DRAIN,
    GUARD,
    MEND,
    PIERCE,
    ROAR,
    SHIFT,
    SMASH,
    SNATCH,
    STRIKE,
    TOSS,
    WIND_UP,
    Intent,
)


class Species(Enum):
    """A kind of monster. The names are stored. No pattern has three moves, in step with the wheel.

    A kind with no name here is also met in the classic battle, which names it.
    """

    MOTH = Element.FIRE, 0, (STRIKE, ROAR, WIND_UP, SMASH)
    NEWT = Element.FIRE, 1, (STRIKE, STRIKE, SHIFT, PIERCE, ROAR)
    FOX = Element.FIRE, 2, (COUNTER, STRIKE, SHIFT, PIERCE)
    SCORPION = (
        Element.FIRE, 2, (SNATCH, PIERCE, GUARD, WIND_UP, SMASH),
        msg("Brand Scorpion"), msg("It signs whatever it stings."),
    )  # fmt: skip
    BOAR = Element.FIRE, 3, (WIND_UP, SMASH, STRIKE, ROAR)
    RATTLER = (
        Element.FIRE, 3, (COUNTER, PIERCE, MEND, SNATCH, ROAR),
        msg("Fuse Rattler"), msg("Lit at one end, and cross at the other."),
    )  # fmt: skip
    DRAGON = Element.FIRE, 4, (STRIKE, ROAR, WIND_UP, SMASH, PIERCE)
    ENGINE = (
        Element.FIRE, 4, (STRIKE, TOSS, WIND_UP, SMASH, SHIFT),
        msg("Iron Horse"), msg("It left the rails and never wrote."),
    )  # fmt: skip
    SNAIL = Element.WATER, 0, (GUARD, STRIKE, ROAR, WIND_UP, SMASH)
    FROG = Element.WATER, 1, (STRIKE, SHIFT, WIND_UP, SMASH)
    CRAB = Element.WATER, 2, (GUARD, STRIKE, COUNTER, PIERCE)
    TURTLE = (
        Element.WATER, 2, (STRIKE, MEND, COUNTER, WIND_UP, SMASH),
        msg("Mud Turtle"), msg("It has outwaited two rivers."),
    )  # fmt: skip
    SHARK = Element.WATER, 3, (DRAIN, STRIKE, GUARD, WIND_UP, SMASH)
    GATOR = (
        Element.WATER, 3, (TOSS, MEND, WIND_UP, SMASH, DRAIN),
        msg("Creek Gator"), msg("Longer than the creek."),
    )  # fmt: skip
    KRAKEN = Element.WATER, 4, (DRAIN, GUARD, PIERCE, WIND_UP, SMASH)
    CATFISH = (
        Element.WATER, 4, (SNATCH, MEND, STRIKE, WIND_UP, SMASH),
        msg("Old Whiskers"), msg("The one that got away, and kept growing."),
    )  # fmt: skip
    BEE = Element.AIR, 0, (STRIKE, ROAR, PIERCE, STRIKE)
    BAT = Element.AIR, 1, (DRAIN, STRIKE, DRAIN, SHIFT)
    OWL = Element.AIR, 2, (SHIFT, WIND_UP, SMASH, COUNTER, STRIKE)
    JACKALOPE = (
        Element.AIR, 2, (TOSS, STRIKE, ROAR, COUNTER),
        msg("Jackalope"), msg("It does not believe in you either."),
    )  # fmt: skip
    EAGLE = Element.AIR, 3, (PIERCE, WIND_UP, SMASH, SHIFT)
    DEVIL = (
        Element.AIR, 3, (TOSS, SNATCH, SHIFT, WIND_UP, SMASH),
        msg("Dust Devil"), msg("Wearing somebody's hat."),
    )  # fmt: skip
    WYVERN = Element.AIR, 4, (SHIFT, PIERCE, COUNTER, WIND_UP, SMASH)
    BUZZARD = (
        Element.AIR, 4, (PIERCE, GUARD, STRIKE, WIND_UP, SMASH),
        msg("Undertaker"), msg("It has already guessed your height."),
    )  # fmt: skip

    def __init__(
        self,
        element: Element,
        tier: int,
        pattern: tuple[Intent, ...],
        title: Message | None = None,
        looks: Message | None = None,
    ) -> None:
        self.element = element
        self.tier = tier
        self.pattern = pattern
        self.specimen = Monster(element, 2 * tier, 0, 1.0, 1.0)
        self.is_classic = title is None
        self.title = title or beast_name(self.specimen)
        self.looks = looks or enemy_character(self.specimen).looks

    @property
    def picture(self) -> str:
        """The name of its portrait."""
        return self.name.lower()
