"""Monsters, the element wheel, and what one monster does to another."""

from dataclasses import dataclass
from enum import StrEnum
from random import Random

CHAMPION_HP = 40.0
STATS = range(10)
ENEMY_HP = range(10, 31)


class Element(StrEnum):
    FIRE = "fire"
    WATER = "water"
    AIR = "air"


BEATS = {Element.FIRE: Element.AIR, Element.AIR: Element.WATER, Element.WATER: Element.FIRE}


@dataclass(frozen=True, slots=True)
class Monster:
    element: Element
    strength: int
    intelligence: int
    hp: float
    max_hp: float

    def with_hp(self, hp: float) -> "Monster":
        bounded = min(max(hp, 0.0), self.max_hp)
        return Monster(self.element, self.strength, self.intelligence, bounded, self.max_hp)


def advantage(attacker: Element, defender: Element) -> float:
    if BEATS[attacker] is defender:
        return 2.0
    return 0.5 if BEATS[defender] is attacker else 1.0


def damage(attacker: Monster, defender: Monster) -> float:
    return (attacker.strength + 1) * advantage(attacker.element, defender.element)


def healing(monster: Monster) -> float:
    """Return the HP that a heal would restore now."""
    return min(monster.intelligence + 1.0, monster.max_hp - monster.hp)


def roll_champion(rng: Random) -> Monster:
    return _roll(rng, CHAMPION_HP)


def roll_enemy(rng: Random) -> Monster:
    return _roll(rng, float(rng.choice(ENEMY_HP)))


def _roll(rng: Random, hp: float) -> Monster:
    return Monster(rng.choice(list(Element)), rng.choice(STATS), rng.choice(STATS), hp, hp)
