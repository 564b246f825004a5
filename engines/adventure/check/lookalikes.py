"""Finds things that share a name but not their part in the story."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import replace

from engines.adventure.check.story import Story
from engines.adventure.problems import Problem
from engines.adventure.script import NOWHERE, Move, Say, walk_effects
from engines.adventure.state import State
from engines.adventure.words import Words, name_words
from engines.adventure.world import Item


def lookalikes(story: Story) -> Iterator[Problem]:
    """Things that can be side by side: those that start in one room, and any two that can be carried."""
    world = story.world
    start, parts = State(world, world.start), _parts(story)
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


def _parts(story: Story) -> dict[str, set[Hashable]]:
    """What each item does in the story. Two that are used up alike, such as two buns, do the same."""
    parts: dict[str, set[Hashable]] = defaultdict(set)
    for item in story.world.items.values():
        parts[item.key].add(item.id)
    for located in story.located:
        parts[located].add(located)
    for rule in map(story.world.rules.__getitem__, story.active):
        named = {*rule.nouns, *rule.seconds}
        effects = (
            replace(effect, item="") if isinstance(effect, Move) and effect.item in named else effect
            for effect in walk_effects(rule.effects)
            if not isinstance(effect, Say)
        )
        part = frozenset([rule.verbs, rule.condition, *effects])
        for name in named:
            parts[name].add(part)
    return parts
