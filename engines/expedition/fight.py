"""A fight between turns, the actions that are open in it, and the account of a turn."""

from enum import StrEnum
from typing import NamedTuple

from engines.battle.monster import CHAMPION_HP, Element, Monster
from engines.battle.rules import Outcome
from engines.expedition.beats import Beat
from engines.expedition.champion.callings import Skill
from engines.expedition.champion.kit import Kit
from engines.expedition.effects import Modifier
from engines.expedition.monsters.enemies import Enemy
from engines.expedition.rules import Rule


class FightAction(StrEnum):
    """What a champion does with a turn. The values are stored, and stand in buttons."""

    ATTACK = "a"
    GUARD = "g"
    HEAL = "h"
    SKILL = "s"
    TRICK = "t"
    """The second skill, once one is learnt."""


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
    trick_cooldown: int = 0
    fury: int = 0
    """Added to each of the enemy's blows. It can be negative."""
    idle: int = 0
    """How many turns in a row had no attack, where a rule counts them."""
    last_action: FightAction | None = None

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
        if self.kit.trick and not self.trick_cooldown:
            actions.append(FightAction.TRICK)
        if Rule.GRIP in self.enemy.rules and self.last_action in actions:
            actions.remove(self.last_action)
        return actions

    def skill(self, action: FightAction) -> Skill | None:
        """Return the skill that an action uses, if it uses one."""
        if action is FightAction.TRICK:
            return self.kit.trick.skill if self.kit.trick else None
        return self.kit.calling.skill if action is FightAction.SKILL else None


class TurnReport(NamedTuple):
    """What one turn came to."""

    action: FightAction
    beat: Beat
    dealt: float
    taken: float
    """In HP, after any guard and shield."""
    healed: float
    fired: tuple[Modifier, ...]
    """The relics, knacks, marks and rules that took effect."""
    regained: float = 0.0
    """The HP that the enemy won back."""
    suffered: float = 0.0
    """The HP lost to anything but the blow."""
    attacked: bool = False
