"""The exact solver.

More HP never hurts, and a round passes on nothing but HP. So a round comes down to three numbers, and
a battle to a short search over the HP between rounds. All HP here is in halves, which makes it whole.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import permutations, product
from math import ceil, inf
from typing import NamedTuple

from engines.battle.monster import CHAMPION_HP, ENEMY_HP, STATS, Element, Monster, damage
from engines.battle.puzzle import AnyBattle, Puzzle
from engines.battle.rules import Battle, Outcome

_FULL = int(2 * CHAMPION_HP)
_POSSIBLE_ENEMIES = len(Element) * len(STATS) * len(ENEMY_HP)


class _Round(NamedTuple):
    hits: int
    """The attacks that fell the enemy. All but the last are answered."""
    blow: int
    heal: int

    @property
    def toll(self) -> int:
        return (self.hits - 1) * self.blow

    def best_exit(self, hp: int) -> int:
        """Return the most HP with which the round can be left, or 0."""
        if hp > 0 and self.heal > self.blow:
            return max(hp - self.toll, _FULL - self.blow)
        return max(hp - self.toll, 0)

    def exits(self, hp: int) -> Iterator[tuple[int, int]]:
        """Yield the turns and HP of each way through, quickest first. Heals come late, so none is wasted."""
        turns, hp, gain = self.hits, hp - self.toll, self.heal - self.blow
        if hp <= 0:
            if gain <= 0:
                return
            heals = -hp // gain + 1
            turns, hp = turns + heals, hp + heals * gain
        yield turns, hp
        while gain > 0 and hp < _FULL - self.blow:
            turns, hp = turns + 1, min(hp + gain, _FULL - self.blow)
            yield turns, hp


def can_be_won(battle: AnyBattle) -> bool:
    """Return whether a player who knew every enemy could win."""
    if battle.outcome:
        return battle.outcome is Outcome.WON
    return any(can_beat(champion, order) for champion, order in _line_ups(battle))


def fewest_turns(battle: AnyBattle) -> float:
    """Return the turns that a win still takes, knowing every enemy; infinite if there is no win."""
    if battle.outcome:
        return 0 if battle.outcome is Outcome.WON else inf
    return min(turns_to_beat(champion, order) for champion, order in _line_ups(battle))


def can_beat(champion: Monster, order: Iterable[Monster]) -> bool:
    hp = _halves(champion.hp)
    for enemy in order:
        hp = _round(champion, enemy).best_exit(hp)
    return hp > 0


def attacks_alone_beat(champion: Monster, enemies: Iterable[Monster]) -> bool:
    """Return whether attacks alone win. Without heals the order makes no difference."""
    return sum(_round(champion, enemy).toll for enemy in enemies) < _halves(champion.hp)


def turns_to_beat(champion: Monster, order: Sequence[Monster]) -> float:
    if not can_beat(champion, order):
        return inf
    *earlier, last = (_round(champion, enemy) for enemy in order)
    quickest = {_halves(champion.hp): 0}
    for fight in earlier:
        before, quickest = quickest, {}
        for hp, spent in before.items():
            for turns, left in fight.exits(hp):
                if spent + turns < quickest.get(left, inf):
                    quickest[left] = spent + turns
    return min(spent + next(last.exits(hp), (inf, 0))[0] for hp, spent in quickest.items())


def chance(battle: Battle, *, after_attacking: bool = False) -> float:
    """Return the chance of winning with perfect play, knowing nothing of the enemies still to come."""
    champion, unseen = battle.champion, len(battle.enemies) - battle.round
    fight, hp = _round(champion, battle.enemy), _halves(champion.hp)
    if not after_attacking:
        hp = fight.best_exit(hp)
    elif fight.hits > 1:
        hp = fight._replace(hits=fight.hits - 1).best_exit(hp - fight.blow)
    return float(_wins(champion.strength, champion.intelligence + 1, unseen)[hp] / _POSSIBLE_ENEMIES**unseen)


@lru_cache(maxsize=512)
def _wins(strength: int, heal: int, unseen: int) -> tuple[int, ...]:
    """Count, for each HP, the possible sequences of `unseen` enemies that can be beaten."""
    if unseen == 0:
        return (0, *[1] * _FULL)
    later = _wins(strength, heal, unseen - 1)
    tolls: Counter[tuple[int, int]] = Counter()
    for (hits, blow), count in _possible_rounds(strength).items():
        fight = _Round(hits, blow, 2 * heal)
        # Rounds that take the same toll and can be healed to the same HP are counted together.
        tolls[min(fight.toll, _FULL), _FULL - blow if fight.heal > blow else 0] += count
    wins = [0] * (_FULL + 1)
    for (toll, healed), count in tolls.items():
        for hp in range(1, _FULL + 1):
            wins[hp] += count * later[max(hp - toll, healed)]
    return tuple(wins)


@cache
def _possible_rounds(strength: int) -> Counter[tuple[int, int]]:
    """Count the kinds of round. The wheel is symmetrical, so one element stands for all three."""
    champion = Monster(Element.FIRE, strength, 0, CHAMPION_HP, CHAMPION_HP)
    enemies = (Monster(element, power, 0, hp, hp) for element, power, hp in product(Element, STATS, ENEMY_HP))
    return Counter(_round(champion, enemy)[:2] for enemy in enemies)


def _line_ups(battle: AnyBattle) -> Iterator[tuple[Monster, Sequence[Monster]]]:
    """Yield each champion and order of enemies that is still open."""
    if isinstance(battle, Puzzle):
        first = [battle.enemy] if battle.enemy else []
        for champion in [battle.champion] if battle.champion else battle.champions:
            for rest in permutations(battle.waiting.values()):
                yield champion, (*first, *rest)
    else:
        yield battle.champion, battle.enemies[battle.round - 1 :]


def _round(champion: Monster, enemy: Monster) -> _Round:
    hits = ceil(enemy.hp / damage(champion, enemy))
    return _Round(hits, _halves(damage(enemy, champion)), 2 * (champion.intelligence + 1))


def _halves(hp: float) -> int:
    return int(2 * hp)
