"""One short fight on its own, with none of an expedition's added rules.

A strike that is under way is a seed and its moves. So a change to what is dealt here, to how those callings,
relics and monsters fight, or to the planner's way through them, changes it. A test pins some deals.
"""

from engines.battle.dice import Dice
from engines.battle.monster import CHAMPION_HP, STATS, Element, Monster
from engines.expedition import RARE, Calling, Fight, Relic, Species, begin_fight, enemy_of, kit_of

_HP, _LEAST_STRENGTH = 50.0, 4
_RELICS = [relic for relic in Relic if relic not in RARE and relic is not Relic.LAUREL]
_KINDS = {(kind.element, kind.tier): kind for kind in Species if kind.is_classic}


def skirmish(seed: int, element: Element) -> Fight:
    """Return a fight with an enemy of that element. The seed picks the build, so a level gives no edge."""
    dice = Dice(f"{seed} skirmish")
    kit = kit_of(dice.roll(list(Calling)), tuple(dice.shuffled(_RELICS)[:2]))
    strength = _LEAST_STRENGTH + dice.roll(range(4))
    enemy = enemy_of(_KINDS[element, strength // 2], Monster(element, strength, dice.roll(STATS), _HP, _HP))
    return begin_fight(kit, enemy, CHAMPION_HP / 2, dice.roll(list(Element)), 1)
