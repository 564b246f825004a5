"""The fight strike: one short fight with a minion, the same for a server's members that day."""

from functools import lru_cache
from itertools import count

from engines.battle.monster import Element
from engines.battle.rules import Outcome
from engines.expedition import Fight, FightAction, TurnReport, act, plan
from engines.raid.rules import FULL_POWER
from engines.raid.skirmish import skirmish

_LONGEST_PLAN = 7
_TRIES_A_SEED = 1000
_FOR_A_WIN, _FOR_A_LOSS, _FOR_SKILL = 70, 20, FULL_POWER - 70


@lru_cache(maxsize=256)
def deal(seed: int, element: Element) -> Fight:
    """Deal a fight that can be won in a few turns, and not by attacks alone."""
    fights = (skirmish(each, element) for each in count(seed * _TRIES_A_SEED))
    return next(fight for fight in fights if _is_short_win(fight) and not _falls_to_attacks(fight))


def replay(fight: Fight, moves: str) -> tuple[Fight, TurnReport | None]:
    """Play the moves again, and return the fight with the report of its last turn."""
    report = None
    for action in map(FightAction, moves):
        fight, report = act(fight, action)
    return fight, report


def power(dealt: Fight, ended: Fight) -> int:
    """Return a fight's power: full for a win with the planner's HP, and for a loss the harm done."""
    if ended.outcome is Outcome.WON:
        return _FOR_A_WIN + round(_FOR_SKILL * min(ended.hp / plan(dealt).end.hp, 1))
    return _FOR_A_LOSS + round(_FOR_SKILL * (1 - ended.enemy_hp / dealt.enemy_hp))


def _is_short_win(fight: Fight) -> bool:
    best = plan(fight)
    return best.end.outcome is Outcome.WON and len(best.actions) <= _LONGEST_PLAN


def _falls_to_attacks(fight: Fight) -> bool:
    while not fight.outcome:
        fight, _ = act(fight, FightAction.ATTACK)
    return fight.outcome is Outcome.WON
