"""The nine callings: their stats, and the skill that each has."""

from collections.abc import Callable
from enum import Enum
from typing import TYPE_CHECKING, NamedTuple

from engines.battle.monster import Element
from engines.wording import msg

if TYPE_CHECKING:
    from engines.battle.expedition.fight import Exchange

_POTION_BASE = 8


class Skill(NamedTuple):
    name: str
    text: str
    cooldown: int
    """How many turns pass before it can be used again."""
    use: Callable[["Exchange"], None]


def _flurry(turn: "Exchange") -> None:
    for _ in Element:
        turn.attack()


def _anthem(turn: "Exchange") -> None:
    turn.might += 3
    turn.guard()


def _hex(turn: "Exchange") -> None:
    turn.kindle(3)


def _dart(turn: "Exchange") -> None:
    turn.attack()
    turn.dodging = True


def _snipe(turn: "Exchange") -> None:
    turn.hit()


def _attune(turn: "Exchange") -> None:
    turn.attune()
    turn.sharpen(3)


def _rampage(turn: "Exchange") -> None:
    turn.sharpen(6)
    turn.attack()


def _parry(turn: "Exchange") -> None:
    turn.guard()
    turn.wound(turn.beat.force)


def _ward(turn: "Exchange") -> None:
    turn.ward(7)


class Calling(Enum):
    """The members' names are stored. Each has the stats that earn its name in a classic battle."""

    RANGER = msg("Ranger"), 5, 5, 40, Skill(msg("Snipe"), msg("attack, keep element"), 3, _snipe)
    KNIGHT = msg("Knight"), 7, 4, 40, Skill(msg("Parry"), msg("guard and hit back"), 4, _parry)
    SAGE = msg("Sage"), 3, 9, 40, Skill(msg("Hex"), msg("add 3 burn"), 3, _hex)
    SCOUT = msg("Scout"), 5, 3, 40, Skill(msg("Dart"), msg("attack and dodge"), 3, _dart)
    MAGE = msg("Mage"), 5, 8, 40, Skill(msg("Attune"), msg("take the advantage"), 3, _attune)
    BRUTE = msg("Brute"), 8, 1, 40, Skill(msg("Rampage"), msg("attack with +6 power"), 4, _rampage)
    BARD = msg("Bard"), 3, 6, 40, Skill(msg("Anthem"), msg("guard, lasting +3 power"), 3, _anthem)
    PALADIN = msg("Paladin"), 7, 7, 40, Skill(msg("Ward"), msg("gain 7 shield"), 4, _ward)
    PAGE = msg("Page"), 3, 3, 40, Skill(msg("Flurry"), msg("attack three times"), 2, _flurry)

    def __init__(self, title: str, strength: int, intelligence: int, max_hp: int, skill: Skill) -> None:
        self.title = title
        self.strength = strength
        self.intelligence = intelligence
        self.max_hp: float = float(max_hp)
        self.potion = _POTION_BASE + intelligence
        self.skill = skill
