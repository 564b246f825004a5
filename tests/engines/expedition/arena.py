"""Fights made to order."""

from engines.battle.monster import CHAMPION_HP, Element, Monster
from engines.expedition import (
    BOSSES,
    Calling,
    Enemy,
    FightAction,
    Intent,
    Species,
    act,
    begin_fight,
    enemy_of,
    kit_of,
)
from engines.expedition.beats import Beat
from engines.expedition.effects import hooks_of

FIRE, WATER, AIR = Element
ATTACK, GUARD, HEAL, SKILL, TRICK = FightAction
IDLE = {"intent": Intent.WIND_UP, "force": 0}


def facing(intent=Intent.STRIKE, force=12, *, calling=Calling.RANGER, element=AIR, **given):
    """An air enemy with 100 HP that repeats one move. A Ranger hits for 7."""
    relics, perks, rules = (tuple(given.pop(name, ())) for name in ("relics", "perks", "rules"))
    script = (Beat(intent, force, AIR),) * 14
    enemy = Enemy(Monster(AIR, 5, 0, 100.0, 100.0), Species.OWL, script, rules, hooks_of(rules))
    return begin_fight(kit_of(calling, relics, perks), enemy, CHAMPION_HP, element, 2)._replace(**given)


def facing_boss(kind, **state):
    """A boss with 100 HP, whose strike is 1, at the start of its pattern."""
    boss = enemy_of(kind, Monster(kind.element, 0, 0, 100.0, 100.0), 20, (BOSSES[kind].rule,))
    return begin_fight(kit_of(Calling.RANGER), boss, CHAMPION_HP, kind.element, 2)._replace(**state)


def after(fight, *actions):
    for action in actions:
        fight, _ = act(fight, action)
    return fight
