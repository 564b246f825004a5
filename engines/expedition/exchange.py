"""One turn: a fight and an action give a new fight, and an account of what happened.

An attack turns the champion to the next element before the enemy answers, so the hardest hit is also the
one that leaves them open. The other actions hold the element.
"""

from math import ceil, inf

from engines.battle.monster import BEATS, CHAMPION_HP, Element, advantage
from engines.battle.rules import Outcome
from engines.common.errors import Refusal
from engines.common.messages import Message, msg, plural
from engines.expedition.beats import (
    COUNTER,
    DRAIN,
    GUARD,
    MEND,
    MEND_HP,
    NEXT_ELEMENT,
    PIERCE,
    SNATCH,
    TOSS,
    Beat,
)
from engines.expedition.champion.kit import Kit
from engines.expedition.effects import Modifier, When
from engines.expedition.fight import Fight, FightAction, TurnReport
from engines.expedition.monsters.enemies import Enemy
from engines.expedition.rules import Rule

_EVERY_TURN = (When.OPEN, When.CLOSE)


class Exchange:
    """A turn while it is worked out: the fight's numbers, and the verbs of skills, relics and rules."""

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
    trick_cooldown: int
    fury: int
    idle: int
    last_action: FightAction | None
    beat: Beat

    # The terms of a turn, which a knack or a rule can change as it opens.
    turns_back = turns_late = stops_pierces = False
    guard_divisor = 3
    """A third of a blow gets through a guard. It is rounded up, so waiting is never free."""
    enemy_guard_share = 0.5
    most_dealt = inf

    # What has happened in it so far.
    dealt = taken = healed = regained = suffered = 0.0
    attacked = guarding = dodging = False
    best_edge = 0.0
    """The best that the wheel has done to an attack."""
    fired: tuple[Modifier, ...] = ()
    _owed = 0.0

    def __init__(self, fight: Fight) -> None:
        (
            self.kit, self.enemy, self.enemy_hp, self.hp, self.element, self.potions, self.turn,
            self.cooldown, self.shield, self.charge, self.might, self.burn,
            self.trick_cooldown, self.fury, self.idle, self.last_action,
        ) = fight  # fmt: skip
        self.beat = self.enemy.script[self.turn]
        self.potion = self.kit.calling.potion
        self._first_element = self.element
        if self.fury:
            self.harden(self.fury)
        self.fire(When.OPEN)

    def as_fight(self) -> Fight:
        return Fight(
            self.kit, self.enemy, self.enemy_hp, self.hp, self.element, self.potions, self.turn,
            self.cooldown, self.shield, self.charge, self.might, self.burn,
            self.trick_cooldown, self.fury, self.idle, self.last_action,
        )  # fmt: skip

    def resolve(self, action: FightAction) -> Fight:
        """Play an action that is known to be open."""
        _ACTIONS[action](self)
        if self.burn:
            self.wound(self.burn)
        if self.enemy_hp:
            self._answer()
        if self.enemy_hp and self.hp:
            self.fire(When.CLOSE)
            if self._owed:
                self._pay()
        if not self.enemy_hp:  # checked after the blow, because a relic can answer it
            self._owed = 0.0
            self.fire(When.WIN)
            self._pay()
        if self.cooldown and action is not FightAction.SKILL:
            self.cooldown -= 1
        if self.trick_cooldown and action is not FightAction.TRICK:
            self.trick_cooldown -= 1
        self.turn += 1
        self.last_action = action
        if 0 < self.enemy_hp <= self.enemy.rouses_at:
            self.enemy = self.enemy.roused(self.turn)
        return self.as_fight()

    def fire(self, when: When) -> None:
        for modifier, (_, effect, only_if) in self.kit.hooks[when] + self.enemy.hooks[when]:
            if only_if is None or only_if(self):
                effect(self)
                if only_if or when not in _EVERY_TURN:  # what always happens is no news
                    self.fired += (modifier,)

    @property
    def edge(self) -> float:
        """What the wheel does to the champion's attack."""
        return advantage(self.element, self.beat.element)

    @property
    def blow(self) -> float:
        """What the enemy is about to do to a champion with no guard."""
        intent, force, element = self.beat
        if intent is COUNTER and not self.attacked:
            return 0
        is_late = self.turns_late and self.attacked
        return force * advantage(element, self._first_element if is_late else self.element)

    @property
    def stopped(self) -> float:
        """How much of the blow a guard stops."""
        if self.beat.intent is PIERCE and not self.stops_pierces:
            return 0
        blow = self.blow
        return max(blow - ceil(blow / self.guard_divisor), 0)

    @property
    def is_enemy_hurt(self) -> bool:
        """Whether the enemy is at half HP or less."""
        return 2 * self.enemy_hp <= self.enemy.monster.max_hp

    def hit(self) -> None:
        self.fire(When.ATTACK)
        edge = self.edge
        damage = (self.kit.calling.strength + 1 + self.might + self.charge) * edge
        self.wound(damage * self.enemy_guard_share // 1 if self.beat.intent is GUARD else damage)
        self.charge, self.attacked, self.best_edge = 0, True, max(edge, self.best_edge)

    def attack(self) -> None:
        self.hit()
        self.element = (BEATS if self.turns_back else NEXT_ELEMENT)[self.element]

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

    def use_trick(self) -> None:
        if trick := self.kit.trick:
            trick.skill.use(self)
            self.trick_cooldown = trick.skill.cooldown
            self.fire(When.SKILL)

    def wound(self, amount: float) -> None:
        if self.dealt + amount > self.most_dealt:
            amount = self.most_dealt - self.dealt
        self.dealt += amount
        self.enemy_hp = self.enemy_hp - amount if amount < self.enemy_hp else 0.0

    def mend(self, amount: float) -> None:
        amount = min(amount, CHAMPION_HP - self.hp)
        self.healed += amount
        self.hp += amount

    def suffer(self, amount: float) -> None:
        """Lose HP past any guard and shield, as the turn ends. A win cancels what was owed before it."""
        self._owed += amount

    def spin(self) -> None:
        self.element = NEXT_ELEMENT[self.element]

    def dodge(self) -> None:
        self.dodging = True

    def strengthen(self, power: int) -> None:
        self.might += power

    def enrage(self, force: int) -> None:
        """Change the enemy's blows for the rest of the fight, this one included."""
        self.fury += force
        self.harden(force)

    def harden(self, force: int) -> None:
        """Change this turn's blow, if there is one. It never falls below 1."""
        intent, blow, element = self.beat
        if blow:
            self.beat = Beat(intent, max(blow + force, 1), element)

    def dilute(self, hp: int) -> None:
        self.potion -= hp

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
        self.trick_cooldown = max(self.trick_cooldown - turns, 0)

    def brew(self) -> None:
        self.potions += 1

    def _answer(self) -> None:
        intent = self.beat.intent
        if intent is MEND and not self.attacked:
            self._regain(MEND_HP)
        elif self.beat.force and not self.dodging:
            if intent is SNATCH:
                self.shield, self.charge = 0.0, 0
            self._take_blow()
            if intent is TOSS:
                self.spin()

    def _regain(self, hp: float) -> None:
        self.regained = min(hp, self.enemy.monster.max_hp - self.enemy_hp)
        self.enemy_hp += self.regained

    def _pay(self) -> None:
        paid, self._owed = min(self._owed, self.hp), 0.0
        self.suffered += paid
        self.hp -= paid
        if not self.hp:
            self.fire(When.FALL)

    def _take_blow(self) -> None:
        blow = self.blow - self.stopped if self.guarding else self.blow
        if blow <= self.shield:
            self.shield -= blow
            return
        blow, self.shield = blow - self.shield, 0.0
        if self.beat.intent is DRAIN:
            self._regain(blow)
        self.taken = min(blow, self.hp)
        self.hp -= self.taken
        if not self.hp:
            self.fire(When.FALL)


_ACTIONS = {
    FightAction.ATTACK: Exchange.attack,
    FightAction.GUARD: Exchange.guard,
    FightAction.HEAL: Exchange.drink,
    FightAction.SKILL: Exchange.use_skill,
    FightAction.TRICK: Exchange.use_trick,
}


def begin_fight(kit: Kit, enemy: Enemy, hp: float, element: Element, potions: int) -> Fight:
    return begin(Fight(kit, enemy, enemy.monster.max_hp, hp, element, potions))


def begin(fight: Fight) -> Fight:
    """Return a fight with all that happens at its start."""
    opening = Exchange(fight)
    opening.fire(When.START)
    return opening.as_fight()


def act(fight: Fight, action: FightAction) -> tuple[Fight, TurnReport]:
    if fight.outcome:
        raise Refusal(msg("That fight is over."))
    if action not in fight.actions:
        raise Refusal(_why_closed(fight, action))
    turn = Exchange(fight)
    after = turn.resolve(action)
    fired = tuple(dict.fromkeys(turn.fired))
    return after, TurnReport(
        action,
        turn.beat,
        turn.dealt,
        turn.taken,
        turn.healed,
        fired,
        turn.regained,
        turn.suffered,
        turn.attacked,
    )


def is_blunder(fight: Fight, action: FightAction) -> bool:
    """Return whether an action loses the fight at once, though another would not."""
    losing = [each for each in fight.actions if act(fight, each)[0].outcome is Outcome.LOST]
    return action in losing and losing != fight.actions


def _why_closed(fight: Fight, action: FightAction) -> Message:
    if action is fight.last_action and Rule.GRIP in fight.enemy.rules:
        return msg("It has you in its grip: you cannot make the same move twice running.")
    if skill := fight.skill(action):
        return plural(
            "{skill} is ready in {count} turn.",
            "{skill} is ready in {count} turns.",
            fight.cooldown if action is FightAction.SKILL else fight.trick_cooldown,
            skill=skill.name,
        )
    if action is FightAction.TRICK:
        return msg("You have not learnt a second skill.")
    return (
        msg("You are at full HP, so keep the potion.") if fight.potions else msg("You have no potions left.")
    )
