"""What earns season points, and how many count in a day."""

from collections.abc import Mapping
from enum import StrEnum, auto
from typing import NamedTuple

MEDALS = ("🥇", "🥈", "🥉")
PODIUM = len(MEDALS)
"""How many places win a trophy."""
FOR_A_DAILY, FOR_A_STRIKE = range(10, 21), range(5, 11)
FOR_A_WIN, FOR_A_LOSS = 5, 2
FOR_A_RACE = FOR_A_DISCOVERY = 5
FOR_AN_EXPEDITION_FIGHT = 2
FOR_AN_ANSWER = 1
FOR_A_NIGHT, FOR_EACH_BEATEN = 10, 2


class Pursuit(StrEnum):
    """A way to earn points, with a cap of its own. The values are stored."""

    DAILY = auto()
    RAID = auto()
    BATTLE = auto()
    RACE = auto()
    ADVENTURE = auto()
    NIGHT = auto()
    STUDY = auto()


DAILY_CAPS = {
    Pursuit.DAILY: 3 * FOR_A_DAILY[-1],
    Pursuit.RAID: 3 * FOR_A_STRIKE[-1],
    Pursuit.BATTLE: 15,
    Pursuit.RACE: 15,
    Pursuit.ADVENTURE: 15,
    Pursuit.NIGHT: 40,
    Pursuit.STUDY: 15,
}
Tally = Mapping[Pursuit, int]
"""A player's points on one date."""


class Earning(NamedTuple):
    """What a result is worth before the day's cap."""

    pursuit: Pursuit
    points: int


def by_merit(pursuit: Pursuit, scale: range, merit: float) -> Earning:
    """Return the scale's lowest points for turning up, and its highest for a `merit` of 1 or more."""
    return Earning(pursuit, scale[round(min(merit, 1) * (len(scale) - 1))])


def within_cap(tally: Tally, earning: Earning) -> int:
    return min(earning.points, DAILY_CAPS[earning.pursuit] - tally.get(earning.pursuit, 0))
