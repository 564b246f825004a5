"""Finds things that share a name but not their part in the story."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import replace

from engines.adventure.check.rule_index import RuleIndex
from engines.adventure.model.problems import Problem
from engines.adventure.model.script import NOWHERE, MoveItem, Say, walk_effects
from engines.adventure.model.state import State
from engines.adventure.model.words import Words, name_words
from engines.adventure.model.world import Item


def lookalikes(rule_index: RuleIndex) -> Iterator[Problem]:
    """Report namesakes that can meet: those that start in one room, and any two that can be carried."""
    world = rule_index.world
    start, parts = State(world, world.start), _parts(rule_index)
    meetings: dict[tuple[Words, str], list[Item]] = defaultdict(list)
    for item in world.items.values():
        *_, place = start.holders(item.id)
        if place != NOWHERE:
            for where in (place, "") if item.portable else (place,):
                meetings[name_words(item.name), where].append(item)
    for room in world.rooms.values():
        for door in map(world.items.__getitem__, room.doors):
            meetings[name_words(door.name), room.id].append(door)
    for first, *others in meetings.values():
        if twin := next((other for other in others if parts[other.id] != parts[first.id]), None):
            message = (
                f'A player cannot tell this "{twin.name}" apart from the one on line {first.line}, '
                "and they do different things."
            )
            yield Problem(twin.line, message, "Give each a name of its own.", fatal=False)


def _parts(rule_index: RuleIndex) -> dict[str, set[Hashable]]:
    """Return what each item does in the story. Two that are used up alike, such as two buns, do the same."""
    parts: dict[str, set[Hashable]] = defaultdict(set)
    for item in rule_index.world.items.values():
        parts[item.key].add(item.id)
    for located in rule_index.located:
        parts[located].add(located)
    for rule in map(rule_index.world.rules.__getitem__, rule_index.active):
        named = {*rule.nouns, *rule.seconds}
        effects = (
            replace(effect, item="") if isinstance(effect, MoveItem) and effect.item in named else effect
            for effect in walk_effects(rule.effects)
            if not isinstance(effect, Say)
        )
        part = frozenset([rule.verbs, rule.condition, *effects])
        for name in named:
            parts[name].add(part)
    return parts
