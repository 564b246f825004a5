"""Reads from the reachability what still seems needed for a win. Only a guide: no proof may rest on it."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from engines.adventure.check.reachability import RelaxedReachability
from engines.adventure.check.sandbox import WorkMeter
from engines.adventure.model.script import Action, Add
from engines.adventure.model.state import State


@dataclass(slots=True)
class RelaxedPlan:
    length: int = 0
    """Actions left, walking aside."""
    rooms: set[str] = field(default_factory=set)
    rules: set[int] = field(default_factory=set)
    deeds: dict[str, list[Action]] = field(default_factory=lambda: defaultdict(list))
    deliveries: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    """Where each item has to be left."""
    burdens: set[str] = field(default_factory=set)
    """Items that have to be somewhere other than where they are."""


class RelaxedPlanner:
    """Narrows the reachability to what bears on winning, so ask it nothing else afterwards."""

    def __init__(self, reachability: RelaxedReachability, meter: WorkMeter) -> None:
        self.reachability, self.meter = reachability, meter
        self._goal = reachability.ask(reachability.win)
        kept = reachability.graph.keep_only([self._goal, *reachability.ask_about_shelves()])
        reachability.probes = {node: probe for node, probe in reachability.probes.items() if node in kept}
        reachability.gauges = {node: gauge for node, gauge in reachability.gauges.items() if node in kept}

    def plan(self, state: State) -> RelaxedPlan | None:
        """Return a plan to win, or None where there seems to be no way left."""
        reachability, graph = self.reachability, self.reachability.graph
        self.meter.spend(
            graph.size // 4 + len(graph.needs) // 100 + len(reachability.probes) + len(state.places)
        )
        causes = reachability.foresee(state)
        if self._goal not in causes:
            return None
        plan, needed = RelaxedPlan(), graph.support(self._goal, causes)
        for node in needed:
            if causes[node] != node:
                self._note(plan, node, state)
        self.meter.spend(2 * len(needed))
        plan.length += len(plan.rules)
        return plan

    def _note(self, plan: RelaxedPlan, node: int, state: State) -> None:
        reachability = self.reachability
        if node in reachability.gauges:
            counter, sign, _ = reachability.gauges[node]
            effects = reachability.rule_index.counting[counter]
            stride = max(
                (effect.amount * sign for _, effect in effects if isinstance(effect, Add)), default=0
            )
            plan.length += -(-reachability.gap(state, node) // stride) if stride > 0 else 0
        claim: tuple[Any, ...] = reachability.claims.get(node, (None,))
        define, *about = claim
        if define == reachability.at:
            plan.rooms.add(about[0])
        elif define == reachability.runs:
            plan.rules.add(about[0][0])
        elif define == reachability.works:
            plan.deeds[about[1]].append(Action(*about))
            plan.length += 1
        elif define == reachability.brings:
            plan.deliveries[about[0]].append(about[1])
            plan.length += 1
        elif define == reachability.outside:
            plan.burdens.add(about[0])
            plan.length += 1
