"""Checks a world: what can never happen in it, whether it can be won, and whether it can strand a player."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from engines.adventure.check.actions import Actions
from engines.adventure.check.dead_ends import DeadEnds
from engines.adventure.check.exhaustive import every_win
from engines.adventure.check.faults import Faults
from engines.adventure.check.guided import GuidedSearch
from engines.adventure.check.lookalikes import lookalikes
from engines.adventure.check.midgame import MidgameReachability
from engines.adventure.check.reachability import RelaxedReachability
from engines.adventure.check.relaxed_plan import RelaxedPlanner
from engines.adventure.check.report import CheckReport
from engines.adventure.check.rule_index import RuleIndex
from engines.adventure.check.sandbox import STEP, FuelledSandbox, OutOfBudget, Sandbox, WorkMeter
from engines.adventure.check.walkthrough import replay, trim
from engines.adventure.loading.formats import read_world
from engines.adventure.loading.loader import BrokenWorld
from engines.adventure.model.problems import Problem
from engines.adventure.model.script import Action
from engines.adventure.model.state import State
from engines.adventure.model.world import World
from engines.common.errors import EnglishRefusal, Refusal

__all__ = ["DEFAULT_BUDGET", "CheckReport", "check_file", "check_world"]

DEFAULT_BUDGET = 200_000

# How much of the budget may be gone by the end of each stage. The rest is for the replay and dead ends.
_FUELLED_SHARE = 0.35
_GUIDED_SHARE = 0.55
_EXHAUSTIVE_SHARE = 0.8
_TRIM_SHARE = 0.25
"""Of whatever is left when a win is found."""


def check_file(data: bytes, name: str, budget: int = DEFAULT_BUDGET) -> CheckReport:
    """Like `check_world`, but faults that stop the world from loading are reported along with the rest.

    Raises WorldError only for a file that cannot be read as a world at all.
    """
    try:
        world = read_world(data, name)
    except BrokenWorld as broken:
        draft, problems = broken.draft, list(broken.problems)
        if broken.whole:
            problems += Faults(
                RelaxedReachability(RuleIndex(draft)), State(draft, draft.start, seen=(draft.start,))
            ).problems()
        return CheckReport(
            len(draft.rooms), len(draft.items), draft.max_score, _in_order(problems), "broken", budget
        )
    return check_world(world, budget)


def check_world(world: World, budget: int = DEFAULT_BUDGET) -> CheckReport:
    """Find a world's problems and search for a win. A step of the budget is about one action tried."""
    if budget < 1:
        raise EnglishRefusal("The budget must be at least 1 step.")
    rule_index, meter = RuleIndex(world), WorkMeter(0)
    sandbox, reachability = Sandbox(rule_index, meter), MidgameReachability(rule_index)
    faults = Faults(reachability, sandbox.start())
    problems = [*world.warnings, *faults.problems(), *lookalikes(rule_index)]
    report = CheckReport(
        len(world.rooms), len(world.items), world.max_score, (), "no-win", budget, title=world.title
    )
    if not rule_index.wins:
        report = replace(report, verdict="map")
    elif faults.may_win:
        report = _search(report, sandbox, reachability)
        problems += report.problems
        if report.verdict == "no-win":
            message = (
                "This winning ending cannot be reached: no order of commands meets all its needs at once."
            )
            fix = (
                "Look for a one-way exit, something used up too soon, or conditions that exclude each other."
            )
            problems += [Problem(line, message, fix, fatal=False) for line in faults.hopeful_wins()]
    return replace(report, problems=_in_order(problems), steps=min(budget, meter.used // STEP))


def _in_order(problems: Iterable[Problem]) -> tuple[Problem, ...]:
    return tuple(sorted(dict.fromkeys(problems), key=lambda problem: problem.line))


def _search(report: CheckReport, sandbox: Sandbox, reachability: RelaxedReachability) -> CheckReport:
    rule_index, meter = sandbox.rule_index, sandbox.meter
    actions, planner = Actions(rule_index, meter), RelaxedPlanner(reachability, meter)
    stages = [(sandbox, _GUIDED_SHARE)]
    if rule_index.clocks(falling=True):
        stages.insert(0, (FuelledSandbox(rule_index, meter), _FUELLED_SHARE))
    for searched, share in stages:
        with suppress(OutOfBudget):
            meter.limit = int(report.budget * STEP * share)
            found = _first_typeable(report, searched, GuidedSearch(searched, actions, planner).wins())
            if found.verdict == "win":
                return found
    with suppress(OutOfBudget):
        meter.limit = int(report.budget * STEP * _EXHAUSTIVE_SHARE)
        return _first_typeable(report, sandbox, every_win(sandbox, actions))
    return replace(report, verdict="unknown")


def _first_typeable(report: CheckReport, sandbox: Sandbox, wins: Iterable[list[Action]]) -> CheckReport:
    """Return the report as it was if there are no wins. One that cannot be typed still rules out a proof."""
    meter, whole = sandbox.meter, report.budget * STEP
    for actions in wins:
        report, limit = replace(report, verdict="unknown"), meter.limit
        meter.limit = meter.used + int((whole - meter.used) * _TRIM_SHARE)
        shorter = trim(sandbox, actions)
        meter.limit = whole
        if typed := replay(sandbox, shorter):
            dead_ends, extent = DeadEnds(Sandbox(sandbox.rule_index, meter), whole).search(shorter)
            won = replace(report, verdict="win", walkthrough=typed[0], score=typed[1])
            return replace(won, problems=tuple(dead_ends), dead_end_search=extent)
        meter.limit = limit
    return report
