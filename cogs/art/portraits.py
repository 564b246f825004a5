"""Which picture a monster has. The tables are laid out as the names are in engines/battle/character.py."""

from engines.battle.monster import Element, Monster

_BEASTS = {
    Element.FIRE: ("moth", "newt", "fox", "boar", "dragon"),
    Element.WATER: ("snail", "frog", "crab", "shark", "kraken"),
    Element.AIR: ("bee", "bat", "owl", "eagle", "wyvern"),
}
_CALLINGS = (("page", "bard", "sage"), ("scout", "ranger", "mage"), ("brute", "knight", "paladin"))


def of_enemy(monster: Monster) -> str:
    return _BEASTS[monster.element][monster.strength // 2]


def of_champion(monster: Monster) -> str:
    calling = _CALLINGS[monster.strength * 3 // 10][monster.intelligence * 3 // 10]
    return f"{calling}_{monster.element}"
