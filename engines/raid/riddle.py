"""The riddle of the day: four doors that each make a claim, and a weapon behind one of them."""

from enum import StrEnum
from itertools import count
from typing import NamedTuple

from engines.battle.dice import Dice

POWERS = (100, 60, 40, 20)
"""By the number of doors that were tried in vain."""


class Door(StrEnum):
    """One of a riddle's doors. The values are stored, and stand in buttons."""

    SUN = "1"
    MOON = "2"
    WAVE = "3"
    LEAF = "4"


class Claim(NamedTuple):
    """That the weapon is behind one of these doors or, if `denied`, behind none of them."""

    doors: tuple[Door, ...]
    denied: bool

    def holds(self, hiding_place: Door) -> bool:
        return (hiding_place in self.doors) != self.denied


class Riddle(NamedTuple):
    claims: dict[Door, Claim]
    """By the door that makes it."""
    answer: Door

    def truthful(self, hiding_place: Door) -> list[Door]:
        return [door for door, claim in self.claims.items() if claim.holds(hiding_place)]

    @property
    def truths(self) -> int:
        """How many claims are true. The player is told, and no other hiding place would give that number."""
        return len(self.truthful(self.answer))


def deal(seed: str) -> Riddle:
    riddles = (_roll(Dice(f"{seed} riddle {attempt}")) for attempt in count())
    return next(filter(_is_fair, riddles))


def _roll(dice: Dice) -> Riddle:
    def claim() -> Claim:
        doors = tuple(sorted(dice.shuffled(Door)[: dice.roll((1, 1, 2))]))
        return Claim(doors, len(doors) == 1 and dice.roll((False, True)))

    return Riddle({door: claim() for door in Door}, dice.roll(list(Door)))


def _is_fair(riddle: Riddle) -> bool:
    fitting = [door for door in Door if len(riddle.truthful(door)) == riddle.truths]
    is_varied = len(set(riddle.claims.values())) == len(Door) and 0 < riddle.truths < len(Door)
    return is_varied and fitting == [riddle.answer]
