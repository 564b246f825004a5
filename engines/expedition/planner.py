"""Looks ahead for the best move. It reads only what the card shows: never a later enemy or offer."""

from math import inf
from typing import NamedTuple

from engines.battle.monster import CHAMPION_HP
from engines.expedition.callings import Calling
from engines.expedition.enemies import Enemy
from engines.expedition.fight import Exchange, Fight, FightAction, begin_fight, kit_of
from engines.expedition.relics import Relic
from engines.expedition.route import FIGHTS, Path
from engines.expedition.run import Move, Run, RunStage, fresh_fight

_WIDTH, _SPARRING_WIDTH = 5, 3
_PACE = 8
"""About what a champion deals in a turn."""
# Everything is weighed in HP.
_TURN_COST = 0.1
_LATENESS_COST = 4.0
_POTION_SHARE = 0.85
_DEFEAT = -100.0
_PRIZE_A_FIGHT = {Path.TRAIL: 3.5, Path.HARD: 6.0, Path.REST: 0.0}
_SAFE_RESERVE = 30.0


class FightPlan(NamedTuple):
    """A way through a fight."""

    worth: float
    actions: tuple[FightAction, ...]
    end: Fight


def plan(fight: Fight, width: int = _WIDTH) -> FightPlan:
    """Return the best way found to the end of a fight, by a beam search.

    Of the lines that reach one element and cooldown on a turn only the most promising goes on, so that the
    beam holds different timings and not one idea five times.
    """
    # Roughly what it costs in HP to take 1 HP off this enemy.
    rate = (fight.enemy.monster.strength + 2) / 20
    best = FightPlan(-inf, (), fight)
    beam = [best]
    while beam:
        lines: dict[tuple[str, int], FightPlan] = {}
        for _, actions, state in beam:
            for action in state.actions:
                after = Exchange(state).resolve(action)
                if after.outcome:
                    worth = _DEFEAT - after.enemy_hp if after.enemy_hp else _reserve(after)
                    if worth > best.worth:
                        best = FightPlan(worth, (*actions, action), after)
                elif (reserve := _reserve(after)) > best.worth:
                    worth, key = reserve - _toll(after, rate), (after.element, after.cooldown)
                    if key not in lines or worth > lines[key].worth:
                        lines[key] = FightPlan(worth, (*actions, action), after)
        beam = sorted(lines.values(), key=lambda line: -line.worth)[:width]
    return best


def best_move(run: Run) -> Move:
    """Return the planner's move in a run that is not over."""
    match run.stage:
        case RunStage.CALLING:
            return _best_calling(run)
        case RunStage.RELIC:
            return _best_relic(run)
        case RunStage.PATH:
            return _best_path(run)
    return plan(run.latest).actions[0]


def _best_path(run: Run) -> Path:
    fights_after = FIGHTS - len(run.paths) - 1

    def worth(path: Path) -> float:
        reserve = plan(run.ahead(path)).worth
        if not fights_after:
            return reserve
        return reserve + min(reserve - _SAFE_RESERVE, 0) + _PRIZE_A_FIGHT[path] * fights_after

    return max(Path, key=worth)


def _best_relic(run: Run) -> Relic:
    """Return the relic that does best against the known enemies: the one just beaten, and the boss."""
    last, fights_before_boss = run.latest, FIGHTS - len(run.paths) - 1
    calling = last.kit.calling

    def worth(relic: Relic) -> float:
        kit = kit_of(calling, (*last.kit.relics, relic))

        def against(enemy: Enemy, hp: float) -> float:
            return plan(begin_fight(kit, enemy, hp, last.element, last.potions), _SPARRING_WIDTH).worth

        at_boss = against(run.route.boss, CHAMPION_HP if fights_before_boss else last.hp)
        if not fights_before_boss:
            return at_boss
        return at_boss + fights_before_boss * against(last.enemy, CHAMPION_HP * 3 / 4)

    return max(run.prizes, key=worth)


def _best_calling(run: Run) -> Calling:
    """Return the calling that does best against the boss."""
    route = run.route
    return max(
        run.callings, key=lambda calling: plan(fresh_fight(route, calling, route.boss), _SPARRING_WIDTH).worth
    )


def _reserve(fight: Fight) -> float:
    return fight.hp + fight.potions * fight.kit.calling.potion * _POTION_SHARE - fight.turn * _TURN_COST


def _toll(fight: Fight, rate: float) -> float:
    """Return a guess at what the rest of a fight will take from the reserve."""
    turns_needed = (fight.enemy_hp - fight.charge) / (_PACE + fight.burn + fight.might)
    late = fight.turn + turns_needed + 1 - len(fight.enemy.script)
    toll = rate * _PACE * turns_needed
    return toll - min(fight.shield, toll / 2) + _LATENESS_COST * max(late, 0)
