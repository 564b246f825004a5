"""A best-first search that finds wins quickly. It skips freely, so its failure proves nothing."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import count

from engines.adventure.check.actions import Actions, put
from engines.adventure.check.relaxed_plan import RelaxedPlan, RelaxedPlanner
from engines.adventure.check.sandbox import STEP, Position, Sandbox
from engines.adventure.model.script import PLAYER, Action
from engines.adventure.model.state import State
from engines.adventure.model.world import Item

# A position is revisited with ever less promising actions.
_PLANNED, _GAINS, _REVERSALS = range(3)


@dataclass(slots=True)
class _Node:
    position: Position
    plan: RelaxedPlan
    parent: "_Node | None"
    action: Action | None
    depth: int
    gains: int = 0
    new_for_stage: bool = False
    new_for_room: bool = False
    round: int = _PLANNED
    trying: tuple[State, Iterator[Action]] | None = None

    def path(self) -> list[Action]:
        actions, node = [], self
        while node.parent and node.action:
            actions.append(node.action)
            node = node.parent
        return actions[::-1]


_Queue = list[tuple[tuple[int, ...], int, int, _Node]]


class _Novelty:
    """Tells whether a set has a member, or lacks one, in a way that is new to its group."""

    def __init__(self) -> None:
        self._groups: dict[object, tuple[set[object], set[object]]] = {}

    def is_new(self, group: object, members: set[object]) -> bool:
        if group not in self._groups:
            self._groups[group] = set(members), set(members)
            return True
        ever, always = self._groups[group]
        if always <= members <= ever:
            return False
        ever |= members
        always &= members
        return True


class GuidedSearch:
    """Two queues take turns. One dives after progress; the other tries everything new in every room."""

    def __init__(self, sandbox: Sandbox, actions: Actions, planner: RelaxedPlanner) -> None:
        self.sandbox, self.actions, self.planner = sandbox, actions, planner
        self.world, rule_index = sandbox.world, sandbox.rule_index
        self._props = rule_index.props()
        self._clocks = rule_index.clocks()
        self._diving: _Queue = []
        self._sweeping: _Queue = []
        self._met: set[Position] = set()
        self._novelty = _Novelty()
        self._serial = count()

    def wins(self) -> Iterator[list[Action]]:
        self._admit(self.sandbox.start(), None, None)
        while self._sweeping:
            for queue in (self._diving, self._sweeping):
                if not (attempt := self._next(queue)):
                    continue
                node, before, action = attempt
                state = self.sandbox.play(before, action)
                if state.ending == "won":
                    yield [*node.path(), action]
                elif not state.ending:
                    self._admit(state, node, action)

    def _next(self, queue: _Queue) -> tuple[_Node, State, Action] | None:
        while queue:
            _, _, queued_round, node = queue[0]
            if queued_round != node.round:
                heappop(queue)
                continue
            if node.trying is None:
                self.sandbox.meter.spend(STEP // 2)
                state = self.sandbox.unpack(node.position)
                node.trying = state, self._options(node, state)
            state, options = node.trying
            if action := next(options, None):
                return node, state, action
            node.round, node.trying = node.round + 1, None
            if node.round <= _REVERSALS:
                self._enqueue(node)
        return None

    def _admit(self, state: State, parent: _Node | None, action: Action | None) -> None:
        position = self.sandbox.pack(state)
        if position in self._met:
            return
        self._met.add(position)
        self.sandbox.meter.spend(STEP + 2 * len(position.details))
        keeps_plan = parent and action and self._keeps_plan(parent.position, action, position)
        plan = parent.plan if parent and keeps_plan else self.planner.plan(state)
        if plan is None:
            return
        node = _Node(position, plan, parent, action, parent.depth + 1 if parent else 0)
        features: set[object] = set()
        ticks: set[object] = set()
        for number in position.details:
            kind, name, holder, _ = self.sandbox.details[number]
            if kind == "place" and name not in self._props:
                features.add((holder,))  # one trinket is as good as another
            else:
                (ticks if name in self._clocks else features).add(number)
                node.gains += holder == PLAYER if kind == "place" else not name.startswith("counter:")
        node.new_for_room = self._novelty.is_new((plan.length, state.room), features)
        node.new_for_stage = self._novelty.is_new((plan.length, node.gains), {state.room, *features, *ticks})
        self._enqueue(node)

    def _keeps_plan(self, before: Position, action: Action, after: Position) -> bool:
        """Return whether a step is too small to plan again for: a walk, a tick or a moved trinket."""
        if before.room != after.room and action.verb != "go":
            return False
        changes = map(self.sandbox.details.__getitem__, set(before.details) ^ set(after.details))
        return all(
            name in self._clocks if action.verb == "go" else kind == "place" and name not in self._props
            for kind, name, _, _ in changes
        )

    def _enqueue(self, node: _Node) -> None:
        length, astray = node.plan.length, node.position.room not in node.plan.rooms
        if node.new_for_stage:
            dive = (length, -node.gains, node.round, astray, node.depth)
            heappush(self._diving, (dive, next(self._serial), node.round, node))
        sweep = (not node.new_for_room, length, node.round, node.depth)
        heappush(self._sweeping, (sweep, next(self._serial), node.round, node))

    def _options(self, node: _Node, state: State) -> Iterator[Action]:
        actions, reach = self.actions, self.actions.reach(state)
        holders = [item for item in reach.values() if item.container or item.supporter]
        if node.round == _PLANNED:
            yield from self._planned(node.plan, state, reach, holders)
            yield from self._triggers(state, reach, node.plan, planned=True)
            yield from actions.walks(state)
            return
        items = sorted(reach.values(), key=lambda item: item.id not in self._props)
        if node.round == _GAINS:
            yield from self._triggers(state, reach, node.plan, planned=False)
            yield from (action for item in items for action in actions.gains(state, item))
            yield Action("wait")
            return
        for item in items:
            yield from actions.reversals(state, item)
            yield from actions.partings(state, item.id, holders)

    def _planned(
        self, plan: RelaxedPlan, state: State, reach: dict[str, Item], holders: Iterable[Item]
    ) -> Iterator[Action]:
        for item in reach:
            yield from (deed for deed in plan.deeds.get(item, ()) if not deed.verb.startswith("put-"))
            for place in plan.deliveries.get(item, ()):
                if place == state.room:
                    yield Action("drop", item)
                self.sandbox.meter.spend(len(reach))
                inside = (held for held in holders if place == held.id or place in state.holders(held.id))
                yield from (put(item, holder) for holder in inside)
            if item in plan.burdens:
                yield from self.actions.partings(state, item, holders)

    def _triggers(
        self, state: State, reach: dict[str, Item], plan: RelaxedPlan, *, planned: bool
    ) -> Iterator[Action]:
        for index in self.actions.rules_here(state, reach):
            if (index in plan.rules) != planned:
                continue
            rule, work = self.world.rules[index], state.work
            # Only a <before> is tested against the state as it is now.
            ready = rule.timing != "before" or state.holds(rule.condition)
            self.sandbox.meter.spend(state.work - work)
            if ready:
                yield from self.actions.triggers(rule, reach)
