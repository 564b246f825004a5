"""Players of every skill make the same expeditions, to show that skill decides and that no pick is a trap."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from itertools import chain, product
from math import inf
from random import Random
from statistics import fmean
from time import process_time
from typing import NamedTuple

from engines.battle.monster import CHAMPION_HP, advantage
from engines.expedition import (
    FIGHTS,
    FULL_LEVEL,
    RANKS,
    Calling,
    Fight,
    FightAction,
    Intent,
    Move,
    Path,
    Relic,
    Reply,
    Route,
    Run,
    RunStage,
    act,
    best_move,
    play,
)
from engines.expedition.advice import hint

Player = Callable[[Run, Random], Move]
Tactic = Callable[[Fight], FightAction]
_POTION_WORTH = 8
_SKILLS = (FightAction.SKILL, FightAction.TRICK)
_PICKS = (RunStage.RELIC, RunStage.LESSON, RunStage.EVENT)


class Record(NamedTuple):
    """What one player did over many runs."""

    runs: list[Run]
    played: Counter[Move]
    offered: Counter[Move]

    @property
    def wins(self) -> float:
        return fmean(run.stage is RunStage.WON for run in self.runs)

    def shares(self, moves: Iterable[Move]) -> dict[Move, float]:
        counts = {move: self.played[move] for move in moves}
        return {move: count / sum(counts.values()) for move, count in counts.items()}


def record(
    player: Player, deals: range, rank: int = 1, level: int = 1, calling: Calling | None = None
) -> Record:
    result = Record([], Counter(), Counter())
    for deal in deals:
        run, dice = Run(Route.dealt(deal, rank, level)), Random(deal)
        while not run.outcome:
            move = calling if calling and run.stage is RunStage.CALLING else player(run, dice)
            result.played[move] += 1
            result.offered.update(run.moves if run.stage is RunStage.RELIC else ())
            run, _ = play(run, move)
        result.runs.append(run)
    return result


def at_random(run: Run, dice: Random) -> Move:
    return dice.choice(run.moves)


def by_hints(run: Run, _: Random) -> Move:
    return best_move(run)


def by_rule(tactic: Tactic, path: Path = Path.TRAIL, rest_below: int = 0) -> Player:
    """Fights by the tactic, rests when hurt but keeps a rest for the boss, and picks the rest at random."""

    def choose(run: Run, dice: Random) -> Move:
        if run.stage is RunStage.FIGHT:
            return tactic(run.latest)
        if run.stage is RunStage.PATH:
            fights_left = FIGHTS - len(run.paths)
            is_tired = fights_left == 1 or (run.latest.hp < rest_below and fights_left > 2)
            if is_tired and Path.REST in run.moves:
                return Path.REST
            return Path.TRAIL if fights_left == 1 else path
        return dice.choice(run.moves)

    return choose


def in_order(player: Player, order: Mapping[Hashable, float]) -> Player:
    """Plays as `player` does, but takes the relic, lesson or trade that stands highest in a fixed order."""

    def choose(run: Run, dice: Random) -> Move:
        if run.stage in _PICKS:
            return max(run.moves, key=lambda move: order.get((run.event, move), 0))
        return player(run, dice)

    return choose


def best_order(player: Player, deals: range, calling: Calling) -> dict[Hashable, float]:
    """Rate each pick by how much further the runs that took it got than all those that were offered it."""
    taken: defaultdict[Hashable, list[int]] = defaultdict(list)
    offered: defaultdict[Hashable, list[int]] = defaultdict(list)
    for deal in deals:
        run, dice, picks = play(Run(Route.dealt(deal, 1, 1)), calling)[0], Random(deal), []
        while not run.outcome:
            move = player(run, dice)
            if run.stage in _PICKS:
                picks.append((run.event, move, run.moves))
            run, _ = play(run, move)
        result = len(run.cleared) + 2 * (run.stage is RunStage.WON)
        for event, move, moves in picks:
            taken[event, move].append(result)
            for each in moves:
                offered[event, each].append(result)
    return {pick: fmean(results) - fmean(offered[pick]) for pick, results in taken.items()}


def _first_open(fight: Fight, *actions: FightAction) -> FightAction:
    return next(action for action in (*actions, *FightAction) if action in fight.actions)


def always_attack(fight: Fight) -> FightAction:
    return _first_open(fight, FightAction.ATTACK)


def guard_and_skill(waits: int) -> Tactic:
    """Uses a skill when it can, and else guards, but attacks to win or after so many turns without one."""

    def choose(fight: Fight) -> FightAction:
        if wins := [action for action in fight.actions if not act(fight, action)[0].enemy_hp]:
            return wins[0]
        if fight.idle >= waits:
            return always_attack(fight)
        thirsty = fight.hp + fight.kit.calling.potion <= CHAMPION_HP
        return _first_open(fight, *_SKILLS, *[FightAction.HEAL] * thirsty, FightAction.GUARD)

    return choose


def best_trade(caution: float, poise: float = 0, zeal: float = 0) -> Tactic:
    """Reads the card's forecasts: the most damage dealt, less `caution` times the HP lost.

    It would pay `poise` to begin the next turn with the advantage, and `zeal` to use a skill. It never
    presses a red button if it can help it, and never wastes part of a potion.
    """

    def choose(fight: Fight) -> FightAction:
        def worth(action: FightAction) -> float:
            after, report = act(fight, action)
            if after.outcome:
                return -inf if after.enemy_hp else inf
            built: float = after.might - fight.might + 2 * (after.burn - fight.burn)
            built += poise * (advantage(after.element, after.beat.element) > 1)
            built += zeal * (action in _SKILLS)
            if action is FightAction.HEAL:
                built += _POTION_WORTH if report.healed >= fight.kit.calling.potion else -CHAMPION_HP
            return report.dealt + built - caution * (report.taken + report.suffered)

        return max(fight.actions, key=worth)

    return choose


def least_taken(fight: Fight) -> FightAction:
    """Whatever wins, or else hurts least. On a tie it heals if no HP is wasted, then prefers the skill."""

    def cost(action: FightAction) -> tuple[bool, float]:
        after, report = act(fight, action)
        return after.enemy_hp > 0, report.taken + report.suffered

    thirsty = fight.hp + fight.kit.calling.potion <= CHAMPION_HP
    order = [
        *([FightAction.HEAL] if thirsty else []),
        *_SKILLS,
        FightAction.ATTACK,
        FightAction.GUARD,
    ]
    return min((action for action in order if action in fight.actions), key=cost)


def by_priority(must_guard: Callable[[Fight], bool]) -> Tactic:
    """Heals when no HP is wasted, else uses the skill, else guards if it must, else attacks."""

    def choose(fight: Fight) -> FightAction:
        is_guarding = must_guard(fight)
        thirsty = fight.hp + fight.kit.calling.potion <= CHAMPION_HP and not is_guarding
        bearable = _cost(fight, FightAction.GUARD) + 4
        skills = [skill for skill in _SKILLS if _cost(fight, skill) <= bearable]
        return _first_open(fight, *[FightAction.HEAL] * thirsty, *skills, *[FightAction.GUARD] * is_guarding)

    return choose


def guard_saves(hp: int) -> Callable[[Fight], bool]:
    return lambda fight: _cost(fight, FightAction.ATTACK) - _cost(fight, FightAction.GUARD) >= hp


def _cost(fight: Fight, action: FightAction) -> float:
    if action not in fight.actions:
        return inf
    report = act(fight, action)[1]
    return report.taken + report.suffered


def rules() -> Iterator[tuple[str, Player]]:
    tactics = {
        **{
            f"dealt less {caution:g} × taken, +{poise} for the advantage, +{zeal} for the skill": best_trade(
                caution, poise, zeal
            )
            for caution, poise, zeal in product((1.5, 2, 3), (0, 5), (0, 8))
        },
        "take the least": least_taken,
        **{f"skill, else guard; attack after {waits} waits": guard_and_skill(waits) for waits in (1, 3, 99)},
        **{f"guard when it saves {hp} HP": by_priority(guard_saves(hp)) for hp in (4, 8)},
        "guard against a smash": by_priority(lambda fight: fight.beat.intent is Intent.SMASH),
    }
    for (name, tactic), path, hp in product(tactics.items(), (Path.TRAIL, Path.HARD), (15, 30)):
        yield f"{name}; {path.name.lower()} path, resting below {hp} HP", by_rule(tactic, path, hp)


def _row(name: str, result: Record) -> None:
    presses = [run.presses for run in result.runs]
    fights = fmean(len(run.cleared) for run in result.runs)
    print(
        f"| {name} | {result.wins:.1%} | {fights:.1f} | {fmean(presses):.0f} | {max(presses)} |", flush=True
    )


def _heading(first: str) -> None:
    print(f"\n| {first} | Wins | Fights won | Presses | Most presses |\n|---|---|---|---|---|")


def _shares(result: Record, moves: Iterable[Move]) -> str:
    return ", ".join(f"{move.name.lower()} {share:.1%}" for move, share in result.shares(moves).items())


def main(runs: int = 1000) -> None:
    _compare_players(runs)
    _compare_picks(range(1, runs // 10 + 1))
    _compare_ranks(range(1, runs // 5 + 1))
    _time_hints(range(1, runs // 30 + 2))


def _compare_players(runs: int) -> None:
    deals = range(1, runs + 1)
    name, rule, calling = _best_rule(range(runs + 1, 2 * runs + 1))
    _heading("A new champion")
    _row("Random presses", record(at_random, deals))
    _row("Always attack", record(by_rule(always_attack, rest_below=30), deals))
    _row(f"The best rule: {name}; as the {calling.title.english}", record(rule, deals, calling=calling))
    _row("Following the hints", hinted := record(by_hints, deals))
    print("\nUnder the hints:", "; ".join(_shares(hinted, moves) for moves in (FightAction, Path, Reply)))


def _best_rule(deals: range) -> tuple[str, Player, Calling]:
    """Each round keeps the best few, and the last have their picks ordered. The table scores other deals."""
    field = [(name, rule, calling) for name, rule in rules() for calling in Run(Route.of(1)).callings]
    for share, kept in ((25, 48), (8, 6)):
        trials = deals[: max(len(deals) // share, 1)]
        field.sort(key=lambda entry: -_progress(record(entry[1], trials, calling=entry[2])))
        del field[kept:]
    trials = range(deals.stop, deals.stop + 2 * len(deals))
    field = [
        (name, in_order(rule, best_order(rule, trials, calling)), calling) for name, rule, calling in field
    ]
    return max(field, key=lambda entry: record(entry[1], deals, calling=entry[2]).wins)


def _progress(result: Record) -> float:
    return fmean(len(run.cleared) for run in result.runs) + FIGHTS * result.wins


def _compare_picks(deals: range) -> None:
    _heading("Following the hints, with everything unlocked")
    played: Counter[Move] = Counter()
    offered: Counter[Move] = Counter()
    for calling in Calling:
        result = record(by_hints, deals, level=FULL_LEVEL, calling=calling)
        _row(f"{calling.title.english} ({_shares(result, FightAction)})", result)
        played += result.played
        offered += result.offered

    print("\n| Relic | Picked, when offered |\n|---|---|")
    for relic in sorted(Relic, key=lambda relic: played[relic] / max(offered[relic], 1)):
        print(f"| {relic.title.english} | {played[relic] / max(offered[relic], 1):.0%} |")


def _compare_ranks(deals: range) -> None:
    _heading("Following the hints, with everything unlocked")
    for rank in RANKS[::3]:
        _row(f"Rank {rank}", record(by_hints, deals, rank, FULL_LEVEL))


def _time_hints(deals: range) -> None:
    seconds: defaultdict[RunStage, list[float]] = defaultdict(list)

    def timed(run: Run, _: Random) -> Move:
        began, move = process_time(), hint(run).move
        seconds[run.stage].append(process_time() - began)
        return move

    record(timed, deals, level=FULL_LEVEL)
    print("\n| A hint for | Mean, ms | Longest, ms |\n|---|---|---|")
    for stage, times in (*seconds.items(), ("any press", list(chain(*seconds.values())))):
        print(f"| {stage} | {1000 * fmean(times):.1f} | {1000 * max(times):.1f} |")
