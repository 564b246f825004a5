"""One fight: a state and an action give a new state, and an account of the turn.

An attack turns the champion to the next element before the enemy answers, so the hardest hit is also the
one that leaves them open. The other actions hold the element.
"""

from dataclasses import dataclass, field
from enum import StrEnum
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from engines.battle.monster import CHAMPION_HP, Element, Monster, advantage
from engines.battle.rules import Outcome
from engines.common.errors import Refusal
from engines.common.messages import Message, msg, plural
from engines.expedition.callings import Calling
from engines.expedition.enemies import COUNTER, DRAIN, GUARD, NEXT_ELEMENT, PIERCE, Beat, Enemy
from engines.expedition.relics import Relic, When

_GUARD_DIVISOR = 3
"""A third of a blow gets through a guard. It is rounded up, so waiting is never free."""


class FightAction(StrEnum):
    """What a champion does with a turn. The values are stored, and stand in buttons."""

    ATTACK = "a"
    GUARD = "g"
    HEAL = "h"
    SKILL = "s"


@dataclass(frozen=True, slots=True)
class Kit:
    """What a champion brings to a fight. Get one from `kit_of`."""

    calling: Calling
    relics: tuple[Relic, ...]
    hooks: dict[When, tuple[Relic, ...]] = field(compare=False)


@lru_cache(maxsize=1024)
def kit_of(calling: Calling, relics: tuple[Relic, ...] = ()) -> Kit:
    held = [relic for relic in Relic if relic in relics]  # so the order of the picks changes nothing
    hooks = {when: tuple(relic for relic in held if relic.hook.when is when) for when in When}
    return Kit(calling, relics, hooks)


class Fight(NamedTuple):
    """A fight between turns. It is a tuple because a hint makes hundreds of them."""

    kit: Kit
    enemy: Enemy
    enemy_hp: float
    hp: float
    element: Element
    potions: int
    turn: int = 0
    """How many have been played."""
    cooldown: int = 0
    shield: float = 0.0
    """Taken before HP."""
    charge: int = 0
    """Power added to the next attack."""
    might: int = 0
    """Power added to every attack."""
    burn: int = 0
    """What the enemy loses each turn, before it moves."""

    @property
    def outcome(self) -> Outcome | None:
        if self.enemy_hp == 0:
            return Outcome.WON
        return Outcome.LOST if self.hp == 0 or self.turn == len(self.enemy.script) else None

    @property
    def beat(self) -> Beat:
        """The enemy's next move, or its last once the turns have run out."""
        return self.enemy.script[min(self.turn, len(self.enemy.script) - 1)]

    @property
    def champion(self) -> Monster:
        return self.kit.calling.champion(self.element).with_hp(self.hp)

    @property
    def actions(self) -> list[FightAction]:
        """Those that are open, in a fight that is not over."""
        actions = [FightAction.ATTACK, FightAction.GUARD]
        if self.potions and self.hp < CHAMPION_HP:
            actions.append(FightAction.HEAL)
        if not self.cooldown:
            actions.append(FightAction.SKILL)
        return actions


class TurnReport(NamedTuple):
    """What one turn came to."""

    action: FightAction
    beat: Beat
    dealt: float
    taken: float
    """In HP, after any guard and shield."""
    healed: float
    relics: tuple[Relic, ...]
    """Those that took effect."""
    drained: float = 0.0
    """The HP that the enemy won back."""


class Exchange:
    """A turn while it is worked out: the fight's numbers, and the verbs of skills and relics."""

    kit: Kit
    enemy: Enemy
    enemy_hp: float
    hp: float
    element: Element
    potions: int
    turn: int
    cooldown: int
    shield: float
    charge: int
    might: int
    burn: int
    beat: Beat

    def __init__(self, fight: Fight) -> None:
        (
            self.kit, self.enemy, self.enemy_hp, self.hp, self.element, self.potions, self.turn,
            self.cooldown, self.shield, self.charge, self.might, self.burn,
        ) = fight  # fmt: skip
        self.beat = self.enemy.script[self.turn]
        self.dealt = self.taken = self.healed = self.drained = 0.0
        self.attacked = self.guarding = self.dodging = False
        self.fired: tuple[Relic, ...] = ()

    def as_fight(self) -> Fight:
        return Fight(
            self.kit, self.enemy, self.enemy_hp, self.hp, self.element, self.potions, self.turn,
            self.cooldown, self.shield, self.charge, self.might, self.burn,
        )  # fmt: skip

    def resolve(self, action: FightAction) -> Fight:
        """Play an action that is known to be open."""
        _ACTIONS[action](self)
        if self.burn:
            self.wound(self.burn)
        if self.enemy_hp and self.beat.force and not self.dodging:
            self._take_blow()
        if not self.enemy_hp:  # checked after the blow, because a relic can answer it
            self.fire(When.WIN)
        if self.cooldown and action is not FightAction.SKILL:
            self.cooldown -= 1
        self.turn += 1
        return self.as_fight()

    def fire(self, when: When) -> None:
        for relic in self.kit.hooks[when]:
            _, effect, only_if = relic.hook
            if only_if is None or only_if(self):
                effect(self)
                self.fired += (relic,)

    @property
    def edge(self) -> float:
        """What the wheel does to the champion's attack."""
        return advantage(self.element, self.beat.element)

    @property
    def blow(self) -> float:
        """What the enemy is about to do to a champion with no guard."""
        intent, force, element = self.beat
        return 0 if intent is COUNTER and not self.attacked else force * advantage(element, self.element)

    @property
    def stopped(self) -> float:
        """How much of the blow a guard stops."""
        return 0 if self.beat.intent is PIERCE else max(self.blow - ceil(self.blow / _GUARD_DIVISOR), 0)

    @property
    def potion(self) -> int:
        return self.kit.calling.potion

    def hit(self) -> None:
        self.fire(When.ATTACK)
        damage = (self.kit.calling.strength + 1 + self.might + self.charge) * self.edge
        self.wound(damage // 2 if self.beat.intent is GUARD else damage)
        self.charge, self.attacked = 0, True

    def attack(self) -> None:
        self.hit()
        self.element = NEXT_ELEMENT[self.element]

    def guard(self) -> None:
        self.guarding = True
        self.fire(When.GUARD)

    def drink(self) -> None:
        self.potions -= 1
        self.mend(self.potion)
        self.fire(When.HEAL)

    def use_skill(self) -> None:
        skill = self.kit.calling.skill
        skill.use(self)
        self.cooldown = skill.cooldown
        self.fire(When.SKILL)

    def wound(self, amount: float) -> None:
        self.dealt += amount
        self.enemy_hp = self.enemy_hp - amount if amount < self.enemy_hp else 0.0

    def mend(self, amount: float) -> None:
        amount = min(amount, CHAMPION_HP - self.hp)
        self.healed += amount
        self.hp += amount

    def attune(self) -> None:
        """Take the element that beats the enemy's."""
        self.element = NEXT_ELEMENT[self.beat.element]

    def sharpen(self, power: int) -> None:
        self.charge += power

    def ward(self, shield: float) -> None:
        self.shield += shield

    def kindle(self, burn: int) -> None:
        self.burn += burn

    def hasten(self, turns: int) -> None:
        self.cooldown = max(self.cooldown - turns, 0)

    def brew(self) -> None:
        self.potions += 1

    def _take_blow(self) -> None:
        blow = self.blow - self.stopped if self.guarding else self.blow
        if blow <= self.shield:
            self.shield -= blow
            return
        blow, self.shield = blow - self.shield, 0.0
        if self.beat.intent is DRAIN:
            self.drained = min(blow, self.enemy.monster.max_hp - self.enemy_hp)
            self.enemy_hp += self.drained
        self.taken = min(blow, self.hp)
        self.hp -= self.taken
        if not self.hp:
            self.fire(When.FALL)


_ACTIONS = {
    FightAction.ATTACK: Exchange.attack,
    FightAction.GUARD: Exchange.guard,
    FightAction.HEAL: Exchange.drink,
    FightAction.SKILL: Exchange.use_skill,
}


def begin_fight(kit: Kit, enemy: Enemy, hp: float, element: Element, potions: int) -> Fight:
    opening = Exchange(Fight(kit, enemy, enemy.monster.max_hp, hp, element, potions))
    opening.fire(When.START)
    return opening.as_fight()


def act(fight: Fight, action: FightAction) -> tuple[Fight, TurnReport]:
    if fight.outcome:
        raise Refusal(msg("That fight is over."))
    if action not in fight.actions:
        raise Refusal(_why_closed(fight, action))
    turn = Exchange(fight)
    after = turn.resolve(action)
    relics = tuple(dict.fromkeys(turn.fired))
    return after, TurnReport(action, turn.beat, turn.dealt, turn.taken, turn.healed, relics, turn.drained)


def is_blunder(fight: Fight, action: FightAction) -> bool:
    """Return whether an action loses the fight at once, though another would not."""
    losing = [each for each in fight.actions if act(fight, each)[0].outcome is Outcome.LOST]
    return action in losing and losing != fight.actions


def _why_closed(fight: Fight, action: FightAction) -> Message:
    if action is FightAction.SKILL:
        skill = fight.kit.calling.skill.name
        return plural(
            "{skill} is ready in {count} turn.",
            "{skill} is ready in {count} turns.",
            fight.cooldown,
            skill=skill,
        )
    return (
        msg("You are at full HP, so keep the potion.") if fight.potions else msg("You have no potions left.")
    )
