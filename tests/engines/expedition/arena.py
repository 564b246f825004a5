"""Fights made to order."""

from engines.battle.monster import CHAMPION_HP, Element, Monster
from engines.expedition import Calling, Enemy, FightAction, Intent, Species, act, begin_fight, kit_of
from engines.expedition.enemies import Beat

FIRE, WATER, AIR = Element
ATTACK, GUARD, HEAL, SKILL = FightAction


def facing(intent=Intent.STRIKE, force=12, *, calling=Calling.RANGER, relics=(), element=AIR, **state):
    """An air enemy with 100 HP that repeats one move. A Ranger hits for 7."""
    enemy = Enemy(Monster(AIR, 5, 0, 100.0, 100.0), Species.OWL, (Beat(intent, force, AIR),) * 14)
    return begin_fight(kit_of(calling, tuple(relics)), enemy, CHAMPION_HP, element, 2)._replace(**state)


def after(fight, *actions):
    for action in actions:
        fight, _ = act(fight, action)
    return fight
