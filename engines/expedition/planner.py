"""Looks ahead for the best move. It reads only what the card shows: never a later enemy or offer."""

from dataclasses import replace
from math import inf
from typing import NamedTuple

from engines.battle.monster import CHAMPION_HP
from engines.expedition.champion.callings import Calling
from engines.expedition.champion.kit import Kit
from engines.expedition.champion.relics import Relic
from engines.expedition.exchange import Exchange, begin, begin_fight
from engines.expedition.fight import Fight, FightAction
from engines.expedition.monsters.enemies import Enemy, enemy_of
from engines.expedition.route import FIGHTS, Path
from engines.expedition.run import Move, Run, RunStage, fresh_fight, play

_WIDTH, _BOSS_WIDTH, _SPARRING_WIDTH = 5, 6, 3
_PACE = 8
"""About what a champion deals in a turn."""
# Everything is weighed in HP.
_TURN_COST = 0.1
_LATENESS_COST = 4.0
_FURY_COST = 0.4
_POINT_WORTH = 0.02
_POTION_SHARE = 0.85
_DEFEAT = -100.0
_PRIZE_A_FIGHT = {Path.TRAIL: 3.5, Path.HARD: 6.0, Path.REST: 0.0}
_SAFE_RESERVE = 30.0
_LOST_REST = 15.0


class FightPlan(NamedTuple):
    """A way through a fight."""

    worth: float
    actions: tuple[FightAction, ...]
    end: Fight


def plan(fight: Fight, width: int | None = None) -> FightPlan:
    """Return the best way found to the end of a fight, by a beam search.

    Of the lines that reach one element and cooldowns on a turn only the most promising goes on, so that the
    beam holds different timings and not one idea five times.
    """
    width = width or (_BOSS_WIDTH if fight.enemy.traits else _WIDTH)
    # Roughly what it costs in HP to take 1 HP off this enemy.
    rate = (fight.enemy.monster.strength + 2) / 20
    best = FightPlan(-inf, (), fight)
    beam = [best]
    while beam:
        lines: dict[tuple[str, int, int], FightPlan] = {}
        for _, actions, state in beam:
            for action in state.actions:
                after = Exchange(state).resolve(action)
                if after.outcome:
                    worth = _DEFEAT - after.enemy_hp if after.enemy_hp else _reserve(after)
                    if worth > best.worth:
                        best = FightPlan(worth, (*actions, action), after)
                elif (reserve := _reserve(after)) > best.worth:
                    worth = reserve - _toll(after, rate)
                    key = after.element, after.cooldown, after.trick_cooldown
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
        case RunStage.LESSON | RunStage.EVENT:
            return _best_at_a_stop(run)
    return plan(run.latest).actions[0]


def _best_path(run: Run) -> Path:
    fights_after = FIGHTS - len(run.paths) - 1

    def worth(path: Path) -> float:
        reserve = plan(begin(run.ahead(path)), _WIDTH if fights_after else _SPARRING_WIDTH).worth
        if not fights_after:
            return reserve
        if fights_after == 1 and path is Path.REST and reserve > _DEFEAT:
            reserve -= _LOST_REST  # there can be no second one before the boss
        return reserve + min(reserve - _SAFE_RESERVE, 0) + _PRIZE_A_FIGHT[path] * fights_after

    return max((path for path in Path if path in run.moves), key=worth)


def _best_relic(run: Run) -> Relic:
    """Return the relic that does best against the known enemies: the one just beaten, and the boss."""
    last, fights_before_boss = run.latest, FIGHTS - len(run.paths) - 1

    def worth(relic: Relic) -> float:
        kit = last.kit.gaining(relic)
        if not fights_before_boss:
            return _spar(kit, run.route.boss, last, last.hp, last.potions)
        at_boss = _spar(kit, run.route.boss, last, CHAMPION_HP, last.potions)
        beaten = run.route.enemy(len(run.paths) - 1, run.paths[-1])
        # The potions cannot be drunk in every fight, so they are counted at the boss alone.
        return at_boss + fights_before_boss * _spar(kit, beaten, last, CHAMPION_HP * 3 / 4, 0)

    return max(run.prizes, key=worth)


def _best_at_a_stop(run: Run) -> Move:
    """Return the lesson or the reply that does best against the enemy ahead and the boss."""
    fights_after = FIGHTS - len(run.paths)

    def worth(move: Move) -> float:
        after, _ = play(run, move)
        fight = after.latest
        at_boss = _spar(fight.kit, run.route.boss, fight, CHAMPION_HP, 1)
        ahead = plan(fight, _SPARRING_WIDTH).worth
        return ahead + at_boss * (1 + fights_after) / 3 + _POINT_WORTH * after.traded_points

    return max(run.moves, key=worth)


def _spar(kit: Kit, enemy: Enemy, last: Fight, hp: float, potions: int) -> float:
    """Return the worth of a trial fight."""
    return plan(begin_fight(kit, enemy, hp, last.element, potions), _SPARRING_WIDTH).worth


def _best_calling(run: Run) -> Calling:
    """Return the calling that does best against the boss, cut down to a size that needs no relics."""
    route, boss = run.route, run.route.boss
    hp = boss.monster.max_hp // 3
    small = enemy_of(boss.kind, replace(boss.monster, hp=hp, max_hp=hp), len(boss.script), boss.rules)
    return max(
        run.callings, key=lambda calling: plan(fresh_fight(route, calling, small), _SPARRING_WIDTH).worth
    )


def _reserve(fight: Fight) -> float:
    return fight.hp + fight.potions * fight.kit.calling.potion * _POTION_SHARE - fight.turn * _TURN_COST


def _toll(fight: Fight, rate: float) -> float:
    """Return a guess at what the rest of a fight will take from the reserve."""
    turns_needed = (fight.enemy_hp - fight.charge) / (_PACE + fight.burn + fight.might)
    late = fight.turn + turns_needed + 1 - len(fight.enemy.script)
    toll = (rate * _PACE + _FURY_COST * fight.fury) * turns_needed
    return toll - min(fight.shield, toll / 2) + _LATENESS_COST * max(late, 0)
