"""What a skill, a relic or a rule can read of a turn and do to it, and the hooks by which it does."""

from collections.abc import Callable, Iterable
from enum import Enum, StrEnum, auto
from typing import NamedTuple, Protocol

from engines.battle.monster import Element
from engines.common.messages import Message
from engines.expedition.beats import Beat


class Effects(Protocol):
    """The turn that is being worked out. `exchange.Exchange` says what each member does."""

    beat: Beat
    element: Element
    enemy_hp: float
    hp: float
    shield: float
    turn: int
    potions: int
    cooldown: int
    trick_cooldown: int
    charge: int
    might: int
    burn: int
    fury: int
    idle: int
    dealt: float
    taken: float
    attacked: bool
    guarding: bool
    dodging: bool
    best_edge: float
    turns_back: bool
    turns_late: bool
    stops_pierces: bool
    guard_divisor: int
    enemy_guard_share: float
    most_dealt: float
    potion: int

    @property
    def edge(self) -> float: ...
    @property
    def blow(self) -> float: ...
    @property
    def stopped(self) -> float: ...
    @property
    def is_enemy_hurt(self) -> bool: ...
    def hit(self) -> None: ...
    def attack(self) -> None: ...
    def guard(self) -> None: ...
    def drink(self) -> None: ...
    def attune(self) -> None: ...
    def spin(self) -> None: ...
    def brew(self) -> None: ...
    def wound(self, amount: float) -> None: ...
    def mend(self, amount: float) -> None: ...
    def suffer(self, amount: float) -> None: ...
    def sharpen(self, power: int) -> None: ...
    def strengthen(self, power: int) -> None: ...
    def ward(self, shield: float) -> None: ...
    def kindle(self, burn: int) -> None: ...
    def hasten(self, turns: int) -> None: ...
    def enrage(self, force: int) -> None: ...
    def harden(self, force: int) -> None: ...
    def dilute(self, hp: int) -> None: ...
    def dodge(self) -> None: ...


class When(StrEnum):
    """A moment of a fight."""

    START = auto()
    OPEN = auto()
    """Before each action, to set the terms of that turn. Nothing that lasts may change here."""
    ATTACK = auto()
    """Before the damage, so power gained here counts at once."""
    GUARD = auto()
    HEAL = auto()
    SKILL = auto()
    CLOSE = auto()
    """After the enemy's move, if both still stand."""
    FALL = auto()
    WIN = auto()


class Hook(NamedTuple):
    when: When
    effect: Callable[[Effects], None]
    only_if: Callable[[Effects], bool] | None = None


class Modifier(Enum):
    """Something that changes a fight by itself: a relic, a knack, a mark or a rule."""

    def __init__(self, emoji: str, title: Message, text: Message, *hooks: Hook) -> None:
        self.emoji = emoji
        self.title = title
        self.text = text
        self.hooks = hooks


Hooks = dict[When, tuple[tuple[Modifier, Hook], ...]]


def hooks_of(modifiers: Iterable[Modifier]) -> Hooks:
    """Return the modifiers' hooks by moment, in the order given."""
    pairs = [(modifier, hook) for modifier in modifiers for hook in modifier.hooks]
    return {when: tuple(pair for pair in pairs if pair[1].when is when) for when in When}
