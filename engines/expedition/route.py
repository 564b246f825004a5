"""What a seed deals: the enemies on each path, and the relics on offer. A change here changes every seed."""

from collections.abc import Collection
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from engines.battle.dice import Dice
from engines.battle.monster import STATS, Element, Monster
from engines.expedition.enemies import BOSS_TIER, Enemy, enemy_of
from engines.expedition.growth import FULL_LEVEL, is_open
from engines.expedition.relics import RARE, Relic

FIGHTS = 7
RANKS = range(1, 11)
DEALS = range(1, 9 * 10**12)
"""As many as a seed that can be typed has room for, so that a run cannot be found from its first cards."""
HP_PERCENT_A_RANK = 5
_OFFERED = 3
# For each fight, the tiers that its enemy can be of, and its HP in each.
_TRAIL = ({0: 26}, {0: 44, 1: 38}, {1: 54, 2: 44}, {2: 58, 3: 48}, {2: 72, 3: 62}, {3: 78}, {BOSS_TIER: 150})
_HARD = ({0: 26}, {2: 66, 3: 56}, {2: 82, 3: 70}, {3: 82}, {3: 96}, {3: 110}, {BOSS_TIER: 180})


class Path(StrEnum):
    """The way to the next fight. The values are stored."""

    TRAIL = "t"
    HARD = "h"
    REST = "r"


class Route(NamedTuple):
    """All that is settled before a run's first move."""

    seed: int
    rank: int
    level: int
    """Decides which callings and relics can be offered."""

    @classmethod
    def of(cls, seed: int) -> "Route":
        """Read a seed. Three of its digits hold the rank and the level, so a friend gets the same run."""
        return cls(seed, seed // 10**8 % 10 + 1, min(seed // 10**6 % 100 + 1, FULL_LEVEL))

    @classmethod
    def dealt(cls, deal: int, rank: int, level: int) -> "Route":
        """Make the route of one of `DEALS`, at a rank and a level."""
        upper, lower = divmod(deal, 10**6)
        return cls.of(upper * 10**9 + (rank - 1) * 10**8 + (min(level, FULL_LEVEL) - 1) * 10**6 + lower)

    @property
    def element(self) -> Element:
        """The champion's, at the start."""
        return Dice(f"{self.seed} element").roll(list(Element))

    @property
    def boss(self) -> Enemy:
        return self.enemy(FIGHTS - 1, Path.TRAIL)

    def enemy(self, fight: int, path: Path) -> Enemy:
        """Return a fight's enemy, counting from 0. A rest leads to the trail's."""
        return _enemy(self, fight, path is Path.HARD)

    def relics(self, fight: int, path: Path, held: Collection[Relic]) -> tuple[Relic, ...]:
        """Return the prizes of a fight: rare ones on the hard path, for as long as they last."""
        deck = [relic for relic in _deck(self, fight) if relic not in held]
        deck.sort(key=lambda relic: (relic in RARE) is not (path is Path.HARD))
        return tuple(deck[:_OFFERED])


@lru_cache(maxsize=1024)
def _enemy(route: Route, fight: int, hard: bool) -> Enemy:
    dice = Dice(f"{route.seed} enemy {fight} {hard}")
    tier, hp = dice.roll(list((_HARD if hard else _TRAIL)[fight].items()))
    # The elements take turns, so that a path never has one kind twice running.
    elements = Dice(f"{route.seed} enemies").shuffled(Element)
    element = elements[(fight + 2 * hard) % len(elements)]
    if tier == BOSS_TIER:
        element = Dice(f"{route.seed} boss").roll(elements)
    strength = 2 * tier + (1 if tier in (0, BOSS_TIER) else dice.roll((0, 1)))
    hp = (hp + dice.roll(range(-2, 3))) * (100 + HP_PERCENT_A_RANK * (route.rank - 1)) // 100
    return enemy_of(Monster(element, strength, dice.roll(STATS), float(hp), float(hp)))


@lru_cache(maxsize=1024)
def _deck(route: Route, fight: int) -> tuple[Relic, ...]:
    shuffled = Dice(f"{route.seed} relics {fight}").shuffled(Relic)
    return tuple(relic for relic in shuffled if is_open(relic, route.level))
