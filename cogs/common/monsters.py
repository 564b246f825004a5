"""A monster's picture and HP bar. The tables are laid out as the names are in `engines.battle.character`."""

from functools import lru_cache

from cogs.kit import art
from engines.battle import view
from engines.battle.monster import Element, Monster
from engines.common.messages import Message, join

_BEASTS = {
    Element.FIRE: ("moth", "newt", "fox", "boar", "dragon"),
    Element.WATER: ("snail", "frog", "crab", "shark", "kraken"),
    Element.AIR: ("bee", "bat", "owl", "eagle", "wyvern"),
}
_CALLINGS = (("page", "bard", "sage"), ("scout", "ranger", "mage"), ("brute", "knight", "paladin"))


def enemy_art(monster: Monster) -> str:
    return _BEASTS[monster.element][monster.strength // 2]


def champion_art(monster: Monster) -> str:
    calling = _CALLINGS[monster.strength * 3 // 10][monster.intelligence * 3 // 10]
    return f"{calling}_{monster.element}"


def hp_line(hp: float, max_hp: float) -> Message:
    return _hp_line(art.hp_bar(hp, max_hp), hp, max_hp)


@lru_cache(maxsize=2048)
def _hp_line(bar: str, hp: float, max_hp: float) -> Message:
    return join(" ", [bar, view.health(hp, max_hp)])
