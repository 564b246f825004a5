"""The actions worth trying in a state: all that can be typed, or those aimed at one purpose."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product

from engines.adventure.check.rule_index import RuleIndex
from engines.adventure.check.sandbox import WorkMeter
from engines.adventure.model.common_verbs import COMMON_VERBS
from engines.adventure.model.grammar import DIRECTION, META_VERBS, NOUN, SECOND, TOPIC
from engines.adventure.model.script import PLAYER, Action, Rule
from engines.adventure.model.state import State
from engines.adventure.model.words import DIRECTIONS
from engines.adventure.model.world import Item
from engines.adventure.play.verbs import can_take

# These only ever reply, so they differ in nothing until a rule names one.
_STOCK_VERBS = (
    "wait", "listen", "smell", "touch", "push", "pull", "turn", "knock", "climb", "attack", "eat", "drink",
    "say", "talk",
)  # fmt: skip


class Actions:
    def __init__(self, rule_index: RuleIndex, meter: WorkMeter) -> None:
        self.rule_index, self.world, self.meter = rule_index, rule_index.world, meter
        self._shapes: dict[str, list[frozenset[str]]] = {}
        for verb in (*_STOCK_VERBS, *self.world.grammar.by_verb):
            if verb not in META_VERBS and (verb not in COMMON_VERBS or verb in self.world.grammar.own_verbs):
                shapes = (frozenset(pattern.slots) for pattern in self.world.grammar.by_verb[verb])
                self._shapes[verb] = sorted(dict.fromkeys(shapes), key=len)
        named = {verb for rule in self.world.rules for verb in (*rule.verbs, *rule.exceptions)}
        stock: dict[frozenset[str], str] = {}
        self._distinct = [
            (verb, shape)
            for verb, shapes in self._shapes.items()
            for shape in shapes
            if verb in named or verb not in _STOCK_VERBS or stock.setdefault(shape, verb) == verb
        ]

    def reach(self, state: State) -> dict[str, Item]:
        items = state.in_reach()
        self.meter.spend(len(items) * (100 + len(state.places)) // 50)
        return {item.id: item for item in items}

    def every(self, state: State) -> Iterator[Action]:
        """Yield actions enough to cover whatever a player can type."""
        reach = list(self.reach(state))
        options = {NOUN: reach, SECOND: reach, DIRECTION: (*DIRECTIONS, ""), TOPIC: (*self.world.topics, "")}
        for verb, shape in self._distinct:
            yield from _filled(verb, shape, options)

    def walks(self, state: State) -> Iterator[Action]:
        exits = self.world.rooms[state.room].exits.values()
        return (Action("go", direction=way.direction) for way in exits if way.to)

    def rules_here(self, state: State, reach: Iterable[str]) -> list[int]:
        found = [i for anchor in (state.room, *reach, "") for i in self.rule_index.anchored.get(anchor, ())]
        self.meter.spend(len(found))
        return [index for index in dict.fromkeys(found) if index in self.rule_index.active]

    def triggers(self, rule: Rule, reach: dict[str, Item]) -> Iterator[Action]:
        """Yield actions that the rule answers. For a rule about any action, use the first verb that fits."""
        options: dict[str, Sequence[str]] = {
            NOUN: [item for item in rule.nouns or reach if item in reach],
            SECOND: [item for item in rule.seconds or reach if item in reach],
            DIRECTION: rule.directions or DIRECTIONS,
            TOPIC: rule.topics[:1] or ("",),
        }
        if rule.verbs[:1] in (("give",), ("talk",)):  # so that a walkthrough does not address the furniture
            slot = SECOND if rule.verbs[0] == "give" else NOUN
            options[slot] = sorted(options[slot], key=lambda item: not reach[item].person)
        self.meter.spend(len(rule.nouns) + len(rule.seconds) + len(reach) // 4)
        filters = {NOUN: rule.nouns, SECOND: rule.seconds, DIRECTION: rule.directions, TOPIC: rule.topics}
        needed = {slot for slot, values in filters.items() if values}
        for verb in rule.verbs or self._shapes:
            self.meter.spend(1 + len(rule.exceptions) // 20)
            shape = next((shape for shape in self._shapes[verb] if shape >= needed), None)
            if shape is not None and verb not in rule.exceptions:
                yield from _filled(verb, shape, options)
                if not rule.verbs:
                    return

    def gains(self, state: State, item: Item) -> Iterator[Action]:
        """Yield the changes to an item that are seldom regretted."""
        if can_take(state, item):
            yield Action("take", item.id)
        if item.openable and not state.fact("open", item.id):
            yield Action("open", item.id)
        if item.lightable and not state.fact("lit", item.id):
            yield Action("light", item.id)
        if item.wearable and not state.fact("worn", item.id):
            yield Action("wear", item.id)

    def reversals(self, state: State, item: Item) -> Iterator[Action]:
        for kind, verb in (("open", "close"), ("lit", "extinguish"), ("worn", "take-off")):
            if state.fact(kind, item.id):
                yield Action(verb, item.id)
        if item.key:
            yield Action("unlock" if state.fact("locked", item.id) else "lock", item.id)

    def partings(self, state: State, item: str, holders: Iterable[Item]) -> Iterator[Action]:
        """Yield the ways to leave a carried item: on the floor, or in or on one of `holders`."""
        if PLAYER in state.holders(item):
            yield Action("drop", item)
            for holder in holders:
                yield put(item, holder)


def put(item: str, holder: Item) -> Action:
    return Action("put-in" if holder.container else "put-on", item, holder.id)


def _filled(verb: str, shape: frozenset[str], options: dict[str, Sequence[str]]) -> Iterator[Action]:
    # The parser drops whatever else is said with a direction, and the place that a thing is taken from.
    if DIRECTION in shape:
        shape = frozenset({DIRECTION})
    elif verb == "take":
        shape -= {SECOND}
    slots = (options[slot] if slot in shape else ("",) for slot in (NOUN, SECOND, DIRECTION, TOPIC))
    return (Action(verb, *values) for values in product(*slots))
