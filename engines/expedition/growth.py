"""Levels, and what each unlocks. Unlocks add choices: no level makes a champion stronger."""

from math import isqrt
from typing import NamedTuple

from engines.common.messages import Message, msg
from engines.expedition.champion.callings import Calling
from engines.expedition.champion.relics import Relic


class Unlock(NamedTuple):
    """What one level brings."""

    calling: Calling | None = None
    relics: tuple[Relic, ...] = ()
    title: Message | None = None


UNLOCKS = {
    1: Unlock(title=msg("Wanderer")),
    2: Unlock(Calling.SCOUT),
    3: Unlock(relics=(Relic.HAMMER, Relic.RAM)),
    4: Unlock(Calling.MAGE),
    5: Unlock(title=msg("Pathfinder")),
    6: Unlock(Calling.BRUTE),
    7: Unlock(relics=(Relic.PEPPER, Relic.PHOENIX)),
    8: Unlock(Calling.BARD),
    9: Unlock(relics=(Relic.BELL, Relic.VOLCANO)),
    10: Unlock(title=msg("Trailblazer")),
    11: Unlock(Calling.PALADIN),
    12: Unlock(relics=(Relic.LODESTONE, Relic.KITE)),
    13: Unlock(Calling.PAGE),
    15: Unlock(title=msg("Beast Tamer")),
    20: Unlock(title=msg("Storm Walker")),
    30: Unlock(title=msg("Living Legend")),
}
FULL_LEVEL = max(level for level, unlock in UNLOCKS.items() if unlock.calling or unlock.relics)
"""The level by which every calling and relic is open."""
_OPENS_AT = {thing: level for level, unlock in UNLOCKS.items() for thing in (unlock.calling, *unlock.relics)}


def experience_for(level: int) -> int:
    """Return the XP that a level needs. Level 2 takes 40, and each level 20 more than the last."""
    return 10 * (level - 1) * (level + 2)


def level_of(experience: int) -> int:
    return (isqrt(9 + 4 * (experience // 10)) - 1) // 2


def title_of(level: int) -> Message:
    return [unlock.title for at, unlock in UNLOCKS.items() if unlock.title and at <= level][-1]


def next_unlock(level: int) -> tuple[int, Unlock] | None:
    return next(((at, unlock) for at, unlock in UNLOCKS.items() if at > level), None)


def is_open(thing: Calling | Relic, level: int) -> bool:
    return _OPENS_AT.get(thing, 1) <= level
