"""A monster as it is met, with all that it will do."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import chain, cycle, islice

from engines.battle.character import with_wits
from engines.battle.monster import Element, Monster
from engines.common.messages import Message
from engines.expedition.beats import (
    COUNTER,
    DRAIN,
    NEXT_ELEMENT,
    PIERCE,
    ROAR,
    ROAR_FORCE,
    ROUSE,
    SHIFT,
    SMASH,
    SNATCH,
    STRIKE,
    TOSS,
    Beat,
    Intent,
)
from engines.expedition.effects import Hooks, hooks_of
from engines.expedition.monsters.bosses import BOSSES, BossTraits
from engines.expedition.monsters.species import Species
from engines.expedition.rules import Rule

FIRST_TURN_LIMIT, TURN_LIMIT, BOSS_TURN_LIMIT = 10, 14, 20
_WEIGHTS = {STRIKE: 1, SMASH: 2, PIERCE: 1, DRAIN: 1, COUNTER: 2, TOSS: 1, SNATCH: 1}
_hooks_of = lru_cache(maxsize=256)(hooks_of)


@dataclass(frozen=True, slots=True)
class Enemy:
    """An enemy. Get one from `enemy_of`. Nothing in a fight is left to dice."""

    monster: Monster
    kind: Species
    script: tuple[Beat, ...]
    """A beat for each turn. A champion who has not won when it runs out has lost."""
    rules: tuple[Rule, ...]
    hooks: Hooks = field(compare=False)
    traits: BossTraits | None = None
    roused_on: int | None = None
    """The turn, counted from 0, on which its second phase began."""
    rouses_at: float = 0
    """The HP at which its second phase will begin, or 0 if none is to come."""

    @property
    def name(self) -> Message:
        return self.kind.title if self.traits else with_wits(self.kind.title, self.monster.intelligence)

    @property
    def pattern(self) -> tuple[Intent, ...]:
        """The moves that it now repeats."""
        return self.traits.second_pattern if self.traits and self.roused_on else self.kind.pattern

    def roused(self, turn: int | None) -> "Enemy":
        """Return it with its second phase begun on that turn."""
        return enemy_of(self.kind, self.monster, len(self.script), self.rules, turn)


@lru_cache(maxsize=4096)
def enemy_of(
    kind: Species,
    monster: Monster,
    turns: int = TURN_LIMIT,
    rules: tuple[Rule, ...] = (),
    roused_on: int | None = None,
) -> Enemy:
    """Return an enemy. Its monster's strength sets its blows, and its intelligence its first move."""
    opening = monster.intelligence % len(kind.pattern)
    if kind.pattern[opening] is SMASH:
        opening -= 1
    intents: Iterable[Intent] = islice(cycle(kind.pattern), opening, None)
    traits = BOSSES[kind] if kind in BOSSES and BOSSES[kind].rule in rules else None
    if traits and roused_on:
        intents = chain(islice(intents, roused_on), [ROUSE], cycle(traits.second_pattern))
    script = tuple(islice(_beats(intents, monster.strength + 1, monster.element), turns))
    rouses_at = monster.max_hp // 2 if traits and not roused_on else 0
    return Enemy(monster, kind, script, rules, _hooks_of(rules), traits, roused_on, rouses_at)


def _beats(intents: Iterable[Intent], hit: int, element: Element) -> Iterator[Beat]:
    for intent in intents:
        yield Beat(intent, hit * _WEIGHTS.get(intent, 0), element)
        if intent is ROAR:
            hit += ROAR_FORCE
        elif intent in (SHIFT, ROUSE):
            element = NEXT_ELEMENT[element]
