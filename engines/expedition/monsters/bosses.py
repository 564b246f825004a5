"""What makes each boss its own: a rule, and a second phase."""

from typing import NamedTuple

from engines.common.messages import Message, msg
from engines.expedition.beats import (
    COUNTER,
    DRAIN,
    GUARD,
    PIERCE,
    ROAR,
    SHIFT,
    SMASH,
    SNATCH,
    TOSS,
    WIND_UP,
    Intent,
)
from engines.expedition.monsters.species import Species
from engines.expedition.rules import Rule


class BossTraits(NamedTuple):
    rule: Rule
    hp: int
    second_pattern: tuple[Intent, ...]
    rousing: Message
    """What is seen as the second phase begins."""


BOSSES = {
    Species.DRAGON: BossTraits(
        Rule.HOT_SCALES, 230, (SNATCH, SHIFT, WIND_UP, SMASH, ROAR),
        msg("It stops playing with its food."),
    ),
    Species.ENGINE: BossTraits(
        Rule.STEAM, 225, (SNATCH, WIND_UP, SMASH, PIERCE),
        msg("It throws away its brakes."),
    ),
    Species.KRAKEN: BossTraits(
        Rule.GRIP, 210, (WIND_UP, SMASH, COUNTER, SHIFT, GUARD),
        msg("It brings up the rest of its arms."),
    ),
    Species.CATFISH: BossTraits(
        Rule.SLIPPERY, 200, (SNATCH, COUNTER, WIND_UP, SMASH),
        msg("It is bigger now than when you started telling it."),
    ),
    Species.WYVERN: BossTraits(
        Rule.GALE, 255, (SNATCH, TOSS, WIND_UP, SMASH, COUNTER),
        msg("It climbs into the storm and pulls it shut."),
    ),
    Species.BUZZARD: BossTraits(
        Rule.CIRCLING, 230, (TOSS, SHIFT, DRAIN, WIND_UP, SMASH),
        msg("It takes off its hat, out of respect."),
    ),
}  # fmt: skip
