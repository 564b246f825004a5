"""Names and looks, which follow from a monster's element and stats."""

import unicodedata
from typing import NamedTuple

from engines.battle.monster import Element, Monster
from engines.battle.puzzle import AnyBattle, Puzzle
from engines.battle.rules import Move
from engines.errors import Refusal

NAME_LENGTH = 24


class Character(NamedTuple):
    name: str
    emoji: str
    looks: str


# From weakest to strongest, two points of strength to each.
_BEASTS = {
    Element.FIRE: (
        Character("Ember Moth", "🦋", "A scrap of glowing wing"),
        Character("Cinder Newt", "🦎", "Quick, sooty and hot to the touch"),
        Character("Ash Fox", "🦊", "Its tail leaves a trail of sparks"),
        Character("Magma Boar", "🐗", "Lava shows through its hide"),
        Character("Blaze Dragon", "🐉", "A furnace with wings"),
    ),
    Element.WATER: (
        Character("Puddle Snail", "🐌", "Damp, and in no hurry"),
        Character("Brook Frog", "🐸", "All legs and cold spray"),
        Character("Reef Crab", "🦀", "Barnacled from claw to claw"),
        Character("Tide Shark", "🦈", "A fin inside a standing wave"),
        Character("Deep Kraken", "🦑", "More arms than you can count"),
    ),
    Element.AIR: (
        Character("Breeze Bee", "🐝", "Mostly fluff and hum"),
        Character("Gust Bat", "🦇", "Never where you last saw it"),
        Character("Mist Owl", "🦉", "Two eyes in a bank of fog"),
        Character("Gale Eagle", "🦅", "Each wingbeat bends the trees"),
        Character("Storm Wyvern", "🐲", "Thunder follows it about"),
    ),
}
_WITS = ("Dozy", "Rash", "Wary", "Sly", "Wise")

_HERALDRY = {
    Element.FIRE: ("Flame", "wreathed in sparks"),
    Element.WATER: ("Wave", "trailing sea spray"),
    Element.AIR: ("Sky", "with the wind behind"),
}
# Rows rise in strength, and columns in intelligence.
_CALLINGS = (
    (("Page", "🪶", "Small and eager"), ("Bard", "🪕", "Light of foot"), ("Sage", "📜", "Frail but learned")),
    (("Scout", "🏹", "Lean and quick"), ("Ranger", "🧭", "Weathered"), ("Mage", "🔮", "Robed and calm")),
    (
        ("Brute", "🪓", "Built like a door"),
        ("Knight", "🛡️", "Clad in steel"),
        ("Paladin", "👑", "Tall and wise"),
    ),
)


def enemy_character(enemy: Monster) -> Character:
    name, emoji, looks = _BEASTS[enemy.element][enemy.strength // 2]
    return Character(f"{_WITS[enemy.intelligence // 2]} {name}", emoji, f"{looks}.")


def champion_character(champion: Monster) -> Character:
    house, aura = _HERALDRY[champion.element]
    calling, emoji, build = _CALLINGS[champion.strength * 3 // 10][champion.intelligence * 3 // 10]
    return Character(f"{house} {calling}", emoji, f"{build}, {aura}.")


def label(battle: AnyBattle, move: Move) -> str:
    """What the move's button says. A puzzle has one monster of each element a side, so no two agree."""
    if isinstance(battle, Puzzle) and (picked := battle.choices.get(move)):
        return (enemy_character if battle.champion else champion_character)(picked).name
    return move.name.title()


def read_name(text: str) -> str | None:
    """A champion's name as it is stored, or None for no name."""
    name = " ".join(text.split())
    kinds = {unicodedata.category(character) for character in name}
    if len(name) > NAME_LENGTH:
        raise Refusal(
            f"A champion's name can have at most {NAME_LENGTH} characters, and that has {len(name)}."
        )
    if kinds & {"Cc", "Cs"}:
        raise Refusal("A champion's name cannot have control characters in it.")
    if name and not any(kind[0] in "LNPS" for kind in kinds):
        raise Refusal("A champion's name needs at least one visible character.")
    return name or None
