"""A run's deal, to and from the JSON that its row holds."""

from collections.abc import Iterable
from enum import Enum
from typing import Any

from engines.battle.monster import Element, Monster
from engines.expedition import Enemy, Event, Knack, Lesson, Relic, Route, Rule, Species, Trick, enemy_of
from engines.expedition.route import Stop

Json = dict[str, Any]
_LESSONS: dict[str, Lesson] = {**Trick.__members__, **Knack.__members__}


def to_json(route: Route) -> Json:
    return {
        "element": route.element.value,
        "rules": names_of(route.rules),
        "enemies": [[_enemy_json(enemy, route) for enemy in pair] for pair in route.enemies],
        "decks": [[names_of(deck) for deck in pair] for pair in route.decks],
        "stops": [stop.name if isinstance(stop, Event) else names_of(stop or ()) for stop in route.stops],
        "wares": names_of(route.wares),
    }


def from_json(seed: int, rank: int, level: int, deal: Json) -> Route:
    rules = _rules(deal["rules"])
    return Route(
        seed,
        rank,
        level,
        Element(deal["element"]),
        rules,
        tuple(tuple(_enemy(rules, *enemy) for enemy in pair) for pair in deal["enemies"]),
        tuple(tuple(map(relics_named, pair)) for pair in deal["decks"]),
        tuple(map(_stop, deal["stops"])),
        relics_named(deal["wares"]),
    )


def relics_named(names: str) -> tuple[Relic, ...]:
    return tuple(Relic[name] for name in names.split())


def names_of(members: Iterable[Enum]) -> str:
    return " ".join(member.name for member in members)


def _enemy_json(enemy: Enemy, route: Route) -> list[object]:
    monster, own_rules = enemy.monster, names_of(enemy.rules[len(route.rules) :])
    return [
        enemy.kind.name,
        monster.strength,
        monster.intelligence,
        monster.max_hp,
        len(enemy.script),
        own_rules,
    ]


def _enemy(
    rules: tuple[Rule, ...],
    name: str,
    strength: int,
    intelligence: int,
    hp: float,
    turns: int,
    own_rules: str,
) -> Enemy:
    kind = Species[name]
    return enemy_of(
        kind, Monster(kind.element, strength, intelligence, hp, hp), turns, rules + _rules(own_rules)
    )


def _rules(names: str) -> tuple[Rule, ...]:
    return tuple(Rule[name] for name in names.split())


def _stop(names: str) -> Stop:
    if names in Event.__members__:
        return Event[names]
    return tuple(_LESSONS[name] for name in names.split()) or None
