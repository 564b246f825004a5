"""Plays the real engine on compact positions, and counts what that costs."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import NamedTuple

from engines.adventure.check.rule_index import RuleIndex
from engines.adventure.model.script import Action
from engines.adventure.model.state import State
from engines.adventure.play import verbs

STEP = 50
"""The work of one action in a small world. A unit is about one item listed or one condition tested."""


class OutOfBudget(Exception):
    pass


@dataclass(slots=True)
class WorkMeter:
    limit: int
    used: int = 0

    def spend(self, work: int) -> None:
        self.used += work
        if self.used > self.limit:
            raise OutOfBudget


class Position(NamedTuple):
    """The part of a state that can affect what happens next."""

    room: str
    details: tuple[int, ...]
    """Indexes into `Sandbox.details`, in order."""


class Detail(NamedTuple):
    """One difference from the world as it began: an item's holder, a fact's value or a room seen."""

    kind: str
    name: str
    holder: str = ""
    value: int = 0


class Sandbox:
    """Plays actions on states, and packs states into positions."""

    def __init__(self, rule_index: RuleIndex, meter: WorkMeter) -> None:
        self.rule_index, self.world, self.meter = rule_index, rule_index.world, meter
        self.details: list[Detail] = []
        self._numbers: dict[Hashable, int] = {}
        self._idle = rule_index.idle_facts()

    def start(self) -> State:
        room = self.world.start
        return State(self.world, room, seen=(room,) if room in self.world.watched_rooms else ())

    def play(self, before: State, action: Action) -> State:
        state, anchored = before.copy(), self.rule_index.anchored
        reply = verbs.play(state, action)
        # The list of rooms seen would make each step of a long walk dearer than the last.
        state.seen, state.unlit = tuple(filter(self.world.watched_rooms.__contains__, state.seen)), ()
        rules = sum(len(anchored.get(anchor, ())) for anchor in {before.room, action.noun, action.second, ""})
        size = len(state.places) + len(state.facts) + len(state.seen)
        self.meter.spend(STEP + rules + size + state.work * (100 + size) // 100 + len(reply) // 50)
        return state

    def pack(self, state: State) -> Position:
        world = self.world
        details: list[tuple[str, str, str, int]] = [("seen", room, "", 0) for room in state.seen]
        for item, holder in state.places.items():
            if holder != world.items[item].home:
                details.append(("place", item, holder, 0))
        for name, value in state.facts.items():
            first = world.first_facts.get(name, 0)
            if (horizon := world.counter_horizons.get(name)) is not None:
                value, first = min(value, horizon), min(first, horizon)
            if value != first and name not in self._idle:
                details.append(("fact", name, "", value))
        return Position(state.room, tuple(sorted(map(self._number, details))))

    def _number(self, detail: tuple[str, str, str, int]) -> int:
        number = self._numbers.setdefault(detail, len(self.details))
        if number == len(self.details):
            self.details.append(Detail(*detail))
        return number

    def unpack(self, position: Position) -> State:
        state, seen = State(self.world, position.room), []
        for kind, name, holder, value in map(self.details.__getitem__, position.details):
            if kind == "place":
                state.places[name] = holder
            elif kind == "seen":
                seen.append(name)
            else:
                state.facts[name] = value
                if name.startswith("points:"):
                    state.score += self.world.awards[name.removeprefix("points:")].value
        state.seen = tuple(seen)
        self.meter.spend(len(position.details))
        return state


class FuelledSandbox(Sandbox):
    """A sandbox in which nothing runs down, where a win is far easier to find."""

    def __init__(self, rule_index: RuleIndex, meter: WorkMeter) -> None:
        super().__init__(rule_index, meter)
        self._fuels = rule_index.clocks(falling=True)

    def play(self, before: State, action: Action) -> State:
        state = super().play(before, action)
        for fuel in self._fuels:
            state.facts.pop(fuel, None)
        return state
