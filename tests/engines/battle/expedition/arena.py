"""Fights made to order."""

from engines.battle.expedition import Action, Calling, Enemy, Intent, Kind, act, begin_fight, kit_of
from engines.battle.expedition.enemies import Beat
from engines.battle.monster import CHAMPION_HP, Element, Monster

FIRE, WATER, AIR = Element
ATTACK, GUARD, HEAL, SKILL = Action


def facing(intent=Intent.STRIKE, force=12, *, calling=Calling.RANGER, relics=(), element=AIR, **state):
    """An air enemy with 100 HP that repeats one move. A Ranger hits for 7."""
    enemy = Enemy(Monster(AIR, 5, 0, 100.0, 100.0), Kind.OWL, (Beat(intent, force, AIR),) * 14)
    return begin_fight(kit_of(calling, tuple(relics)), enemy, CHAMPION_HP, element, 2)._replace(**state)


def after(fight, *actions):
    for action in actions:
        fight, _ = act(fight, action)
    return fight
