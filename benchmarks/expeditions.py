"""Players of every skill make the same expeditions, to show that skill decides and that no pick is a trap."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import product
from math import inf
from random import Random
from statistics import fmean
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
    Route,
    Run,
    RunStage,
    act,
    best_move,
    play,
)

Player = Callable[[Run, Random], Move]
Tactic = Callable[[Fight], FightAction]
_POTION_WORTH = 8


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
    """Fights by the tactic, rests when hurt and before the boss, and picks the rest at random."""

    def choose(run: Run, dice: Random) -> Move:
        if run.stage is RunStage.FIGHT:
            return tactic(run.latest)
        if run.stage is RunStage.PATH:
            return Path.REST if run.latest.hp < rest_below or len(run.paths) == FIGHTS - 1 else path
        return dice.choice(run.moves)

    return choose


def always_attack(_: Fight) -> FightAction:
    return FightAction.ATTACK


def best_trade(caution: float, poise: float = 0, zeal: float = 0) -> Tactic:
    """Reads the card's forecasts: the most damage dealt, less `caution` times the HP lost.

    It would pay `poise` to begin the next turn with the advantage, and `zeal` to use the skill. It never
    presses a red button if it can help it, and never wastes part of a potion.
    """

    def choose(fight: Fight) -> FightAction:
        def worth(action: FightAction) -> float:
            after, report = act(fight, action)
            if after.outcome:
                return -inf if after.enemy_hp else inf
            built: float = after.might - fight.might + 2 * (after.burn - fight.burn)
            built += poise * (advantage(after.element, after.beat.element) > 1)
            built += zeal * (action is FightAction.SKILL)
            if action is FightAction.HEAL:
                built += _POTION_WORTH if report.healed >= fight.kit.calling.potion else -CHAMPION_HP
            return report.dealt + built - caution * report.taken

        return max(fight.actions, key=worth)

    return choose


def least_taken(fight: Fight) -> FightAction:
    """Whatever wins, or else hurts least. On a tie it heals if no HP is wasted, then prefers the skill."""

    def cost(action: FightAction) -> tuple[bool, float]:
        after, report = act(fight, action)
        return after.enemy_hp > 0, report.taken

    thirsty = fight.hp + fight.kit.calling.potion <= CHAMPION_HP
    order = [
        *([FightAction.HEAL] if thirsty else []),
        FightAction.SKILL,
        FightAction.ATTACK,
        FightAction.GUARD,
    ]
    return min((action for action in order if action in fight.actions), key=cost)


def by_priority(must_guard: Callable[[Fight], bool]) -> Tactic:
    """Heals when no HP is wasted, else uses the skill, else guards if it must, else attacks."""

    def choose(fight: Fight) -> FightAction:
        calling = fight.kit.calling
        if fight.potions and fight.hp + calling.potion <= CHAMPION_HP and not must_guard(fight):
            return FightAction.HEAL
        if (
            not fight.cooldown
            and act(fight, FightAction.SKILL)[1].taken <= act(fight, FightAction.GUARD)[1].taken + 4
        ):
            return FightAction.SKILL
        return FightAction.GUARD if must_guard(fight) else FightAction.ATTACK

    return choose


def guard_saves(hp: int) -> Callable[[Fight], bool]:
    return lambda fight: (
        act(fight, FightAction.ATTACK)[1].taken - act(fight, FightAction.GUARD)[1].taken >= hp
    )


def rules() -> Iterator[tuple[str, Player]]:
    tactics = {
        **{
            f"dealt less {caution:g} × taken, +{poise} for the advantage, +{zeal} for the skill": best_trade(
                caution, poise, zeal
            )
            for caution, poise, zeal in product((1.5, 2, 3), (0, 5), (0, 8))
        },
        "take the least": least_taken,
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
    return ", ".join(f"{move.name.lower()} {share:.0%}" for move, share in result.shares(moves).items())


def main(runs: int = 1000) -> None:
    _compare_players(runs)
    _compare_picks(range(1, runs // 10 + 1))


def _compare_players(runs: int) -> None:
    deals = range(1, runs + 1)
    name, rule, calling = _best_rule(range(runs + 1, 2 * runs + 1))
    _heading("A new champion")
    _row("Random presses", record(at_random, deals))
    _row("Always attack", record(by_rule(always_attack, rest_below=30), deals))
    _row(f"The best rule: {name}; as the {calling.title.english}", record(rule, deals, calling=calling))
    _row("Following the hints", hinted := record(by_hints, deals))
    print(f"\nUnder the hints: {_shares(hinted, FightAction)}; {_shares(hinted, Path)}")


def _best_rule(deals: range) -> tuple[str, Player, Calling]:
    """Each round keeps the best few, and gives them more deals. None is a deal that the table scores."""
    field = [(name, rule, calling) for name, rule in rules() for calling in Run(Route.of(1)).callings]
    for share, kept in ((25, 48), (8, 8), (1, 1)):
        trials = deals[: max(len(deals) // share, 1)]
        field.sort(key=lambda entry: -record(entry[1], trials, calling=entry[2]).wins)
        del field[kept:]
    return field[0]


def _compare_picks(deals: range) -> None:
    _heading("Following the hints, with everything unlocked")
    played: Counter[Move] = Counter()
    offered: Counter[Move] = Counter()
    for calling in Calling:
        result = record(by_hints, deals, level=FULL_LEVEL, calling=calling)
        _row(f"{calling.title.english} ({_shares(result, FightAction)})", result)
        played += result.played
        offered += result.offered
    for rank in RANKS[3::3]:
        _row(f"Rank {rank}", record(by_hints, deals, rank, FULL_LEVEL))

    print("\n| Relic | Picked, when offered |\n|---|---|")
    for relic in sorted(Relic, key=lambda relic: played[relic] / max(offered[relic], 1)):
        print(f"| {relic.title.english} | {played[relic] / max(offered[relic], 1):.0%} |")
