"""The nine callings: their stats, and the skill that each has."""

from collections.abc import Callable
from enum import Enum
from typing import NamedTuple

from engines.battle.monster import CHAMPION_HP, Element, Monster
from engines.common.messages import Message, msg, msg_in
from engines.expedition.effects import Effects

_POTION_BASE = 7


class Skill(NamedTuple):
    name: Message
    text: Message
    cooldown: int
    """How many turns pass before it can be used again."""
    use: Callable[[Effects], None]


def _flurry(turn: Effects) -> None:
    for _ in Element:
        turn.attack()


def _anthem(turn: Effects) -> None:
    turn.strengthen(4)
    turn.guard()


def _hex(turn: Effects) -> None:
    turn.kindle(3)


def _dart(turn: Effects) -> None:
    turn.attack()
    turn.dodge()


def _snipe(turn: Effects) -> None:
    turn.hit()


def _attune(turn: Effects) -> None:
    turn.attune()
    turn.sharpen(3)


def _rampage(turn: Effects) -> None:
    turn.sharpen(6)
    turn.attack()


def _parry(turn: Effects) -> None:
    turn.guard()
    turn.wound(turn.stopped)


def _ward(turn: Effects) -> None:
    turn.ward(6)


class Calling(Enum):
    """A champion's class, with the stats that earn its name in a classic battle. The names are stored."""

    RANGER = msg_in("calling", "Ranger"), 6, 5, Skill(msg("Snipe"), msg("attack, keep element"), 3, _snipe)
    KNIGHT = msg_in("calling", "Knight"), 7, 4, Skill(msg("Parry"), msg("guard and strike back"), 6, _parry)
    SAGE = msg_in("calling", "Sage"), 3, 7, Skill(msg("Hex"), msg("add 3 burn"), 5, _hex)
    SCOUT = msg_in("calling", "Scout"), 4, 3, Skill(msg("Dart"), msg("attack and dodge"), 4, _dart)
    MAGE = msg_in("calling", "Mage"), 6, 8, Skill(msg("Attune"), msg("advantage and +3 power"), 3, _attune)
    BRUTE = msg_in("calling", "Brute"), 7, 2, Skill(msg("Rampage"), msg("attack with +6 power"), 4, _rampage)
    BARD = msg_in("calling", "Bard"), 3, 6, Skill(msg("Anthem"), msg("guard, lasting +4 power"), 3, _anthem)
    PALADIN = msg_in("calling", "Paladin"), 7, 7, Skill(msg("Ward"), msg("gain 6 shield"), 4, _ward)
    PAGE = msg_in("calling", "Page"), 3, 1, Skill(msg("Flurry"), msg("attack three times"), 3, _flurry)

    def __init__(self, title: Message, strength: int, intelligence: int, skill: Skill) -> None:
        self.title = title
        self.strength = strength
        self.intelligence = intelligence
        self.potion = _POTION_BASE + intelligence
        self.skill = skill

    def champion(self, element: Element) -> Monster:
        return Monster(element, self.strength, self.intelligence, CHAMPION_HP, CHAMPION_HP)


_SPARE_POTIONS = {Calling.KNIGHT: 2, Calling.SAGE: 1, Calling.BRUTE: 2, Calling.MAGE: 1, Calling.BARD: 1}


def first_potions(calling: Calling) -> int:
    """Return the potions that a calling sets out with: more, if its skill does less in a long fight."""
    return 1 + _SPARE_POTIONS.get(calling, 0)
