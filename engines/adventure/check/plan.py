"""Reads from the outlook what still seems needed for a win. Only a guide: no proof may rest on it."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from engines.adventure.check.outlook import Outlook
from engines.adventure.check.sandbox import Meter
from engines.adventure.script import Action, Add
from engines.adventure.state import State


@dataclass(slots=True)
class Plan:
    length: int = 0
    """Actions left, walking aside."""
    rooms: set[str] = field(default_factory=set)
    rules: set[int] = field(default_factory=set)
    deeds: dict[str, list[Action]] = field(default_factory=lambda: defaultdict(list))
    deliveries: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    """Where each item has to be left."""
    burdens: set[str] = field(default_factory=set)
    """Items that have to be somewhere other than where they are."""


class Planner:
    """Narrows the outlook to what bears on winning, so ask it nothing else afterwards."""

    def __init__(self, outlook: Outlook, meter: Meter) -> None:
        self.outlook, self.meter = outlook, meter
        self._goal = outlook.ask(outlook.win)
        kept = outlook.graph.keep_only([self._goal, *outlook.ask_about_shelves()])
        outlook.probes = {node: probe for node, probe in outlook.probes.items() if node in kept}
        outlook.gauges = {node: gauge for node, gauge in outlook.gauges.items() if node in kept}

    def plan(self, state: State) -> Plan | None:
        """None where there seems to be no way left to win."""
        outlook, graph = self.outlook, self.outlook.graph
        self.meter.spend(graph.size // 4 + len(graph.needs) // 100 + len(outlook.probes) + len(state.places))
        causes = outlook.foresee(state)
        if self._goal not in causes:
            return None
        plan, needed = Plan(), graph.support(self._goal, causes)
        for node in needed:
            if causes[node] != node:
                self._note(plan, node, state)
        self.meter.spend(2 * len(needed))
        plan.length += len(plan.rules)
        return plan

    def _note(self, plan: Plan, node: int, state: State) -> None:
        outlook = self.outlook
        if node in outlook.gauges:
            counter, sign, _ = outlook.gauges[node]
            effects = outlook.story.counting[counter]
            stride = max(
                (effect.amount * sign for _, effect in effects if isinstance(effect, Add)), default=0
            )
            plan.length += -(-outlook.gap(state, node) // stride) if stride > 0 else 0
        claim: tuple[Any, ...] = outlook.claims.get(node, (None,))
        define, *about = claim
        if define == outlook.at:
            plan.rooms.add(about[0])
        elif define == outlook.runs:
            plan.rules.add(about[0][0])
        elif define == outlook.works:
            plan.deeds[about[1]].append(Action(*about))
            plan.length += 1
        elif define == outlook.brings:
            plan.deliveries[about[0]].append(about[1])
            plan.length += 1
        elif define == outlook.outside:
            plan.burdens.add(about[0])
            plan.length += 1
