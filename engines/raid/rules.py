"""A boss's size, and what a strike does to it. A weekday runs from 0, Monday, to 6."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto

from engines.common.messages import Message
from engines.raid.bosses import Boss, boss_of

WEEK = 7
FULL_POWER = 100
WEAKNESS_FACTOR = 2
TRIPLE_BONUS = 50
"""For a player's third strike of a day."""
RACE_MIN_KILLS = 5
RAIDS_REMEMBERED = 6
_FIRST_SHARE = 500
_LEAST_SHARE, _GREATEST_SHARE = 150, 2000
"""The greatest is what five days of good strikes deal, so that no streak of wins makes a boss a chore."""
_LEAST_HP = 300
_LEAST_FIRST_HP = 500
"""More than one member deals in a day, so that whoever tries a new raid leaves some of it for the others."""


class Strike(StrEnum):
    """One for each game. The values are stored."""

    FIGHT = auto()
    RACE = auto()
    TALE = auto()


@dataclass(frozen=True, slots=True)
class Raid:
    """One server's week against a boss."""

    week: int
    boss: Boss
    opened_on: int
    share: int
    """The HP that each raider adds to a whole week's boss."""
    sized_for: int
    """How many raiders that is."""
    max_hp: int
    hp: int
    raiders: int = 0
    fell_on: int | None = None

    @property
    def mood(self) -> Message:
        lines = self.boss.lines
        return lines.fallen if not self.hp else lines.wounded if 3 * self.hp <= self.max_hp else lines.fresh

    @property
    def pace(self) -> float:
        """What each raider would have dealt in a whole week, had the boss stood that long."""
        stood = (WEEK if self.fell_on is None else self.fell_on + 0.5) - self.opened_on
        return (self.max_hp - self.hp) / self.sized_for * WEEK / max(stood, 1)


def open_raid(week: int, weekday: int, earlier: Sequence[Raid], recent_players: int) -> Raid:
    """Size a new week's boss. `earlier` holds the server's remembered raids, the latest last.

    The boss asks the pace of their second slowest week, or of the slowest while there are under five. Any
    week is as likely as another to be slow, so about five in seven beat that, whatever the group's size.
    """
    fought = [raid for raid in earlier if raid.raiders]
    paces = sorted(raid.pace for raid in fought) or [_FIRST_SHARE]
    share = round(min(max(paces[len(paces) // 5], _LEAST_SHARE), _GREATEST_SHARE))
    sized_for = fought[-1].raiders if fought else max(recent_players, 1)
    days_left = WEEK - weekday
    least = _LEAST_HP if fought or days_left == 1 else _LEAST_FIRST_HP
    hp = max(_rounded(share * sized_for * days_left / WEEK), least)
    return Raid(week, boss_of(week), weekday, share, sized_for, hp, hp)


def join(raid: Raid, weekday: int) -> Raid:
    """Count a new raider. One too many makes the boss grow, by the days still to come."""
    raiders = raid.raiders + 1
    if raiders <= raid.sized_for:
        return replace(raid, raiders=raiders)
    more = _rounded(raid.share * (WEEK - 1 - weekday) / WEEK)
    return replace(raid, raiders=raiders, sized_for=raiders, max_hp=raid.max_hp + more, hp=raid.hp + more)


def weakness(week: int, weekday: int) -> Strike:
    return list(Strike)[(week * WEEK + weekday) % len(Strike)]


def damage_of(strike: Strike, power: int, weak_to: Strike, landed: Collection[Strike]) -> int:
    """Return a strike's damage. `landed` holds the player's earlier strikes of the day."""
    return power * (WEAKNESS_FACTOR if strike is weak_to else 1) + (TRIPLE_BONUS if is_triple(landed) else 0)


def is_triple(landed: Collection[Strike]) -> bool:
    """Return whether the next strike is the day's third."""
    return len(landed) == len(Strike) - 1


def wound(raid: Raid, damage: int, weekday: int) -> Raid:
    hp = max(raid.hp - damage, 0)
    return replace(raid, hp=hp, fell_on=None if hp else weekday)


def race_power(kills: int) -> int:
    return min(60 + 2 * kills, FULL_POWER)


def _rounded(hp: float) -> int:
    return round(hp / 10) * 10
