"""Conditions, conditional text, effects and rules: the inert data that a story's logic is made of.

No effect can start an action or another rule, so no world can loop.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal

# Holders that are neither a room nor an item. No id can be spelt like these.
PLAYER = "@player"
NOWHERE = "@nowhere"
HERE = "@here"

Timing = Literal["before", "after", "each-turn"]


def fact_key(kind: str, subject: str) -> str:
    """Name one changeable number. Kinds: open, locked, worn, lit, flag, counter, points."""
    return f"{kind}:{subject}"


@dataclass(frozen=True, slots=True)
class Action:
    """One thing that the player does, with every noun resolved to an item id."""

    verb: str
    noun: str = ""
    second: str = ""
    direction: str = ""
    topic: str = ""


@dataclass(frozen=True, slots=True)
class Fact:
    """True when an item is open, locked, worn or lit, a flag is set or points have been given."""

    kind: str
    subject: str
    line: int = field(default=0, compare=False)


@dataclass(frozen=True, slots=True)
class Within:
    """True when the item is in or on `holder` (a room, an item, PLAYER or HERE), however deeply."""

    item: str
    holder: str


@dataclass(frozen=True, slots=True)
class At:
    room: str


@dataclass(frozen=True, slots=True)
class Seen:
    room: str


@dataclass(frozen=True, slots=True)
class Dark:
    """True when the player cannot see."""


@dataclass(frozen=True, slots=True)
class Compare:
    """A condition on a counter's id, or on "score"."""

    counter: str
    relation: Literal["under", "is", "over"]
    number: int


@dataclass(frozen=True, slots=True)
class Not:
    condition: Condition


@dataclass(frozen=True, slots=True)
class AllOf:
    conditions: tuple[Condition, ...]


@dataclass(frozen=True, slots=True)
class AnyOf:
    conditions: tuple[Condition, ...]


Condition = Fact | Within | At | Seen | Dark | Compare | Not | AllOf | AnyOf
ALWAYS = AllOf(())
NEVER = AnyOf(())


@dataclass(frozen=True, slots=True)
class ConditionalText:
    """Text that depends on a condition."""

    condition: Condition
    then: Text
    otherwise: Text = ()


@dataclass(frozen=True, slots=True)
class Varied:
    """Text that differs from one showing to the next. "first" shows each version once and keeps the last."""

    id: str
    order: str
    versions: tuple[Text, ...]


@dataclass(frozen=True, slots=True)
class Printed:
    """The value of a counter, or of "score"."""

    counter: str


Text = tuple[str | ConditionalText | Varied | Printed, ...]
VARIED_ORDERS = ("turn", "random", "first")


@dataclass(frozen=True, slots=True)
class Say:
    text: Text


@dataclass(frozen=True, slots=True)
class SetFact:
    kind: str
    subject: str
    value: int


@dataclass(frozen=True, slots=True)
class Add:
    counter: str
    amount: int


@dataclass(frozen=True, slots=True)
class MoveItem:
    """An effect that moves an item to a room, an item, PLAYER, HERE or NOWHERE."""

    item: str
    holder: str


@dataclass(frozen=True, slots=True)
class Teleport:
    room: str


@dataclass(frozen=True, slots=True)
class Award:
    """Points, given once for each id. The `points` of a room or an item use that room's or item's id."""

    id: str
    value: int
    line: int = field(default=0, compare=False)


@dataclass(frozen=True, slots=True)
class End:
    ending: Literal["won", "lost"]
    text: Text
    line: int = field(default=0, compare=False)


@dataclass(frozen=True, slots=True)
class Branch:
    condition: Condition
    then: tuple[Effect, ...]
    otherwise: tuple[Effect, ...] = ()


Effect = Say | SetFact | Add | MoveItem | Teleport | Award | End | Branch


@dataclass(frozen=True, slots=True)
class Rule:
    """Effects that answer an action. An empty filter (`verbs` to `topics`) lets everything through."""

    timing: Timing
    effects: tuple[Effect, ...]
    condition: Condition = ALWAYS
    room: str = ""
    verbs: tuple[str, ...] = ()
    exceptions: tuple[str, ...] = ()
    """Verbs and directions that the rule leaves alone."""
    nouns: tuple[str, ...] = ()
    seconds: tuple[str, ...] = ()
    directions: tuple[str, ...] = ()
    topics: tuple[str, ...] = ()
    continues: bool = False
    replaces: bool = False
    line: int = field(default=0, compare=False)

    @property
    def anchors(self) -> tuple[str, ...]:
        """The room or the items that it belongs to, or "" for the world."""
        return (self.room,) if self.room else self.nouns or self.seconds or ("",)

    def answers(self, action: Action) -> bool:
        return (
            (not self.verbs or action.verb in self.verbs)
            and action.verb not in self.exceptions
            and action.direction not in self.exceptions
            and (not self.nouns or action.noun in self.nouns)
            and (not self.seconds or action.second in self.seconds)
            and (not self.directions or action.direction in self.directions)
            and (not self.topics or action.topic in self.topics)
        )


def walk_effects(effects: Iterable[Effect]) -> Iterator[Effect]:
    """Yield every effect, including those on both sides of each branch."""
    for effect in effects:
        yield effect
        if isinstance(effect, Branch):
            yield from walk_effects((*effect.then, *effect.otherwise))


def walk_condition(condition: Condition) -> Iterator[Condition]:
    """Yield a condition and all of its parts."""
    yield condition
    if isinstance(condition, Not):
        yield from walk_condition(condition.condition)
    elif isinstance(condition, AllOf | AnyOf):
        for part in condition.conditions:
            yield from walk_condition(part)
