"""Turns a seed into a puzzle worth solving. A change here changes every seed's deal."""

from itertools import count, permutations
from math import inf

from engines.battle.dice import Dice
from engines.battle.monster import CHAMPION_HP, ENEMY_HP, STATS, Element, Monster
from engines.battle.puzzle import Puzzle
from engines.battle.solver import attacks_alone_beat, turns_to_beat

PARS = range(8, 26)
_OBVIOUS_ODDS = range(4)
"""The strongest champion is the answer to most deals, so only one in four of those is kept."""


def deal_puzzle(seed: int) -> Puzzle:
    """Return the seed's first deal that needs heals, and in which the champion and the order matter."""
    return next(filter(None, (_try_deal(seed, attempt) for attempt in count())))


def _try_deal(seed: int, attempt: int) -> Puzzle | None:
    dice = Dice(f"{seed}:{attempt}")
    enemies = tuple(_monster(dice, element, dice.roll(ENEMY_HP)) for element in Element)
    champions = tuple(_monster(dice, element, CHAMPION_HP) for element in Element)
    if any(attacks_alone_beat(champion, enemies) for champion in champions):
        return None
    orders = list(permutations(enemies))
    turns = [[turns_to_beat(champion, order) for order in orders] for champion in champions]
    best, *_, worst = sorted(turns, key=min)
    par = min(best)
    if par not in PARS or max(best) < inf or min(worst) < inf:
        return None
    strongest = max(champions, key=lambda champion: (champion.strength, champion.intelligence))
    if par in turns[champions.index(strongest)] and dice.roll(_OBVIOUS_ODDS):
        return None
    return Puzzle(seed, int(par), champions, enemies)


def _monster(dice: Dice, element: Element, hp: float) -> Monster:
    return Monster(element, dice.roll(STATS), dice.roll(STATS), float(hp), float(hp))
