"""Names and looks, which follow from a monster's element and stats."""

import unicodedata
from functools import cache
from typing import NamedTuple

from engines.battle.monster import Element, Monster
from engines.battle.puzzle import AnyBattle, Puzzle
from engines.battle.rules import Move
from engines.common.errors import Refusal
from engines.common.messages import Message, msg, msg_in, verbatim

NAME_LENGTH = 24
_BLANKS = frozenset("\u115f\u1160\u3164\uffa0\u2800\ufffc\U0001d159")
"""Letters and symbols that draw nothing, such as the Hangul fillers and the empty Braille cell."""


class Character(NamedTuple):
    name: Message
    emoji: str
    looks: Message


# From weakest to strongest, two points of strength to each.
_BEASTS = {
    Element.FIRE: (
        Character(msg("Ember Moth"), "🦋", msg("A scrap of glowing wing.")),
        Character(msg("Cinder Newt"), "🦎", msg("Quick, sooty and hot to the touch.")),
        Character(msg("Ash Fox"), "🦊", msg("Its tail leaves a trail of sparks.")),
        Character(msg("Magma Boar"), "🐗", msg("Lava shows through its hide.")),
        Character(msg("Blaze Dragon"), "🐉", msg("A furnace with wings.")),
    ),
    Element.WATER: (
        Character(msg("Puddle Snail"), "🐌", msg("Damp, and in no hurry.")),
        Character(msg("Brook Frog"), "🐸", msg("All legs and cold spray.")),
        Character(msg("Reef Crab"), "🦀", msg("Barnacled from claw to claw.")),
        Character(msg("Tide Shark"), "🦈", msg("A fin inside a standing wave.")),
        Character(msg("Deep Kraken"), "🦑", msg("More arms than you can count.")),
    ),
    Element.AIR: (
        Character(msg("Breeze Bee"), "🐝", msg("Mostly fluff and hum.")),
        Character(msg("Gust Bat"), "🦇", msg("Never where you last saw it.")),
        Character(msg("Mist Owl"), "🦉", msg("Two eyes in a bank of fog.")),
        Character(msg("Gale Eagle"), "🦅", msg("Each wingbeat bends the trees.")),
        Character(msg("Storm Wyvern"), "🐲", msg("Thunder follows it about.")),
    ),
}
_WITS = (
    msg("Dozy {beast}"),
    msg("Rash {beast}"),
    msg("Wary {beast}"),
    msg("Sly {beast}"),
    msg("Wise {beast}"),
)

_HERALDRY = {
    Element.FIRE: (msg("Flame {calling}"), msg("{build}, wreathed in sparks.")),
    Element.WATER: (msg("Wave {calling}"), msg("{build}, trailing sea spray.")),
    Element.AIR: (msg("Sky {calling}"), msg("{build}, with the wind behind.")),
}
# Rows rise in strength, and columns in intelligence.
_CALLINGS = (
    (
        (msg_in("calling", "Page"), "🪶", msg("Small and eager")),
        (msg_in("calling", "Bard"), "🪕", msg("Light of foot")),
        (msg_in("calling", "Sage"), "📜", msg("Frail but learned")),
    ),
    (
        (msg_in("calling", "Scout"), "🏹", msg("Lean and quick")),
        (msg_in("calling", "Ranger"), "🧭", msg("Weathered")),
        (msg_in("calling", "Mage"), "🔮", msg("Robed and calm")),
    ),
    (
        (msg_in("calling", "Brute"), "🪓", msg("Built like a door")),
        (msg_in("calling", "Knight"), "🛡️", msg("Clad in steel")),
        (msg_in("calling", "Paladin"), "👑", msg("Tall and wise")),
    ),
)
_MOVES = {Move.ATTACK: msg("Attack"), Move.HEAL: msg("Heal"), Move.FORFEIT: msg("Forfeit")}


def enemy_character(enemy: Monster) -> Character:
    return _enemy(enemy.element, enemy.strength // 2, enemy.intelligence // 2)


def beast_name(enemy: Monster) -> Message:
    """Return the name of a monster's kind, without its wits."""
    return _BEASTS[enemy.element][enemy.strength // 2].name


def with_wits(beast: Message, intelligence: int) -> Message:
    """Return a kind's name with the adjective for an intelligence."""
    return _WITS[intelligence // 2].format(beast=beast)


def champion_character(champion: Monster) -> Character:
    return _champion(champion.element, champion.strength * 3 // 10, champion.intelligence * 3 // 10)


@cache
def _enemy(element: Element, size: int, wits: int) -> Character:
    beast, emoji, looks = _BEASTS[element][size]
    return Character(_WITS[wits].format(beast=beast), emoji, looks)


@cache
def _champion(element: Element, row: int, column: int) -> Character:
    house, aura = _HERALDRY[element]
    calling, emoji, build = _CALLINGS[row][column]
    return Character(house.format(calling=calling), emoji, aura.format(build=build))


def label(battle: AnyBattle, move: Move) -> Message:
    """Return what a move's button says. No two agree, since a side has one monster of each element."""
    if isinstance(battle, Puzzle) and (picked := battle.choices.get(move)):
        return (enemy_character if battle.champion else champion_character)(picked).name
    return _MOVES.get(move) or verbatim(move.name.title())


def read_name(text: str) -> str | None:
    """Return a champion's name as it is stored, or None for no name."""
    name = " ".join(text.split())
    kinds = {unicodedata.category(character) for character in name if character not in _BLANKS}
    if len(name) > NAME_LENGTH:
        raise Refusal(
            msg(
                "A champion's name can have at most {most} characters, and that has {length}.",
                most=NAME_LENGTH,
                length=len(name),
            )
        )
    if kinds & {"Cc", "Cs"}:
        raise Refusal(msg("A champion's name cannot have control characters in it."))
    if name and not any(kind[0] in "LNPS" for kind in kinds):
        raise Refusal(msg("A champion's name needs at least one visible character."))
    return name or None
