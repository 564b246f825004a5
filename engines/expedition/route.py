"""What a seed deals: enemies, prizes, lessons and events. A save holds its own copy."""

from collections.abc import Collection, Iterator
from enum import Enum
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from engines.battle.dice import Dice
from engines.battle.monster import BEATS, STATS, Element, Monster
from engines.expedition.champion.lessons import Knack, Lesson, Trick
from engines.expedition.champion.relics import RARE, Relic
from engines.expedition.events import Event
from engines.expedition.growth import FULL_LEVEL, is_open
from engines.expedition.monsters.bosses import BOSSES
from engines.expedition.monsters.enemies import BOSS_TURN_LIMIT, FIRST_TURN_LIMIT, TURN_LIMIT, Enemy, enemy_of
from engines.expedition.monsters.species import Species
from engines.expedition.rules import RANK_RULES, Rule

FIGHTS = 7
RANKS = range(1, len(RANK_RULES) + 1)
DEALS = range(1, 9 * 10**12)
"""As many as a seed that can be typed has room for, so that a run cannot be found from its first cards."""
_OFFERED = 3
_DECK = 12
"""Enough to offer three that are not held: a run has at most nine of one rarity before its last prize."""
_FIRST_STRENGTH, _FIRST_HP = 3, 32
_BOSS_STRENGTH, _HARD_BOSS_HP = 11, 30
# The tier and HP of the enemy on the trail and on the hard path, from the second fight to the sixth.
_FORKS = (
    ((1, 50), (2, 74)),
    ((1, 72), (2, 104)),
    ((2, 84), (3, 114)),
    ((2, 108), (3, 140)),
    ((3, 118), (3, 164)),
)


class Path(Enum):
    """The way to the next fight. The values are stored. As strings they would equal a fight's actions."""

    TRAIL = "t"
    HARD = "h"
    REST = "r"


Stop = Event | tuple[Lesson, ...] | None
"""What is met on the way to a fight: an event, a choice of lessons, or nothing."""


class Route(NamedTuple):
    """All that is settled before a run's first move. A pair is the trail's, then the hard path's."""

    seed: int
    rank: int
    level: int
    """Decides which callings and relics can be offered."""
    element: Element
    """The champion's, at the start."""
    rules: tuple[Rule, ...]
    enemies: tuple[tuple[Enemy, ...], ...]
    """A pair for each fight."""
    decks: tuple[tuple[tuple[Relic, ...], ...], ...]
    """A pair for each fight but the last. Its prizes are the first that are not held."""
    stops: tuple[Stop, ...]
    wares: tuple[Relic, ...]
    """The relics that events give, in order."""

    @classmethod
    def of(cls, seed: int) -> "Route":
        """Read a seed. Three of its digits hold the rank and the level, so a friend gets the same run."""
        return deal_route(seed, seed // 10**8 % 10 + 1, min(seed // 10**6 % 100 + 1, FULL_LEVEL))

    @classmethod
    def dealt(cls, deal: int, rank: int, level: int) -> "Route":
        """Make the route of one of `DEALS`, at a rank and a level."""
        upper, lower = divmod(deal, 10**6)
        return cls.of(upper * 10**9 + (rank - 1) * 10**8 + (min(level, FULL_LEVEL) - 1) * 10**6 + lower)

    @property
    def is_current(self) -> bool:
        """Whether its seed still deals it, which is not so of one that an earlier version dealt."""
        return self == deal_route(self.seed, self.rank, self.level)

    @property
    def boss(self) -> Enemy:
        return self.enemy(FIGHTS - 1, Path.TRAIL)

    def enemy(self, fight: int, path: Path) -> Enemy:
        """Return a fight's enemy, counting from 0. A rest leads to the trail's."""
        return self.enemies[fight][path is Path.HARD]

    def relics(self, fight: int, path: Path, held: Collection[Relic]) -> tuple[Relic, ...]:
        """Return the prizes of a fight, which are rare ones on the hard path."""
        deck = [relic for relic in self.decks[fight][path is Path.HARD] if relic not in held]
        return tuple(deck[: _OFFERED - (Rule.SLIM_PICKINGS in self.rules)])


@lru_cache(maxsize=1024)
def deal_route(seed: int, rank: int, level: int) -> Route:
    rules = RANK_RULES[:rank]
    enemies = tuple(_enemies(seed, rules))
    decks = tuple(_decks(Dice(f"{seed} relics {fight}"), level) for fight in range(FIGHTS - 1))
    common, rare = _decks(Dice(f"{seed} wares"), level)
    # The first enemy beats the champion's element, so three attacks go once round the wheel.
    element = BEATS[enemies[0][0].monster.element]
    return Route(seed, rank, level, element, rules, enemies, decks, _stops(seed), common + rare)


def fresh_route(deal: int, rank: int, level: int, last: Route | None) -> Route:
    """Return the first route from that deal on that shares no boss or event with the last run."""
    routes = (Route.dealt(each, rank, level) for each in count(deal))
    return next(route for route in routes if last is None or _highlights(route).isdisjoint(_highlights(last)))


def _highlights(route: Route) -> set[Species | Event]:
    return {route.boss.kind, *(stop for stop in route.stops if isinstance(stop, Event))}


def _enemies(seed: int, rules: tuple[Rule, ...]) -> Iterator[tuple[Enemy, Enemy]]:
    """Draw each fight's pair from one deck of kinds, so that none comes twice."""
    kinds, dice = Dice(f"{seed} kinds").shuffled(Species), Dice(f"{seed} enemies")
    fewer = 2 * (Rule.SHORT_DAYS in rules)

    def meet(kind: Species, strength: int, hp: int, turns: int, *own: Rule, wits: int | None = None) -> Enemy:
        monster = Monster(
            kind.element, strength, dice.roll(STATS) if wits is None else wits, float(hp), float(hp)
        )
        return enemy_of(kind, monster, turns - fewer, (*rules, *own))

    def draw(tier: int) -> Species:
        return kinds.pop([kind.tier for kind in kinds].index(tier))

    def roll(tier: int, hp: int) -> Enemy:
        return meet(draw(tier), 2 * tier + dice.roll((1, 2)), hp + dice.roll(range(-2, 3)), TURN_LIMIT)

    first = meet(draw(0), _FIRST_STRENGTH, _FIRST_HP + dice.roll(range(-2, 3)), FIRST_TURN_LIMIT, Rule.BOUNTY)
    yield first, first
    for trail, hard in _FORKS:
        yield roll(*trail), roll(*hard)
    boss, wits = dice.roll(list(BOSSES)), dice.roll(STATS)
    rule, hp, *_ = BOSSES[boss]
    yield (
        meet(boss, _BOSS_STRENGTH, hp, BOSS_TURN_LIMIT, rule, wits=wits),
        meet(boss, _BOSS_STRENGTH, hp + _HARD_BOSS_HP, BOSS_TURN_LIMIT, rule, wits=wits),
    )


def _decks(dice: Dice, level: int) -> tuple[tuple[Relic, ...], tuple[Relic, ...]]:
    relics = [relic for relic in dice.shuffled(Relic) if is_open(relic, level)]
    common, rare = (
        [relic for relic in relics if relic not in RARE],
        [relic for relic in relics if relic in RARE],
    )
    return tuple(common[:_DECK]), tuple(rare[:_DECK])


def _stops(seed: int) -> tuple[Stop, ...]:
    dice = Dice(f"{seed} stops")
    tricks, knacks = tuple(dice.shuffled(Trick)[:_OFFERED]), tuple(dice.shuffled(Knack)[:_OFFERED])
    first, second, third, *_ = dice.shuffled(Event)
    return None, tricks, first, second, knacks, third, None
