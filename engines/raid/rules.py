"""A boss's size, and what a strike does to it. A weekday runs from 0, Monday, to 6."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto

from engines.common.messages import Message, join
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
_STEEPEST_RISE = 1.5
"""Of a week's first boss over the last one."""
_TOUGHER = 1.25
"""Of a boss over the one whose place it takes."""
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
    """One server against one boss."""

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
    """How many have struck that week."""
    fell_on: int | None = None
    tier: int = 1
    """Its place among the week's bosses."""

    @property
    def title(self) -> Message:
        return join(" ", [self.boss.title, stars(self.tier)])

    @property
    def trophy(self) -> Message:
        return join(" ", [self.boss.trophy, stars(self.tier)])

    @property
    def experience(self) -> int:
        """What comes with its trophy."""
        return 40 * (self.tier + 1)

    @property
    def mood(self) -> Message:
        lines = self.boss.lines
        return lines.fallen if not self.hp else lines.wounded if 3 * self.hp <= self.max_hp else lines.fresh


Week = Sequence[Raid]
"""A week's bosses, in the order in which they rose. All but the last have fallen."""


def stars(tier: int) -> str:
    """Return the mark of a boss that is not the week's first, and of its trophy."""
    return "" if tier == 1 else "★" * tier if tier <= 3 else f"★{tier}"


def open_raid(week: int, weekday: int, earlier: Sequence[Week], recent_players: int) -> Raid:
    """Size a week's first boss. `earlier` holds the server's remembered weeks, the latest last.

    The boss asks the pace of their second slowest week, or of the slowest while there are under five. Any
    week is as likely as another to be slow, so about five in seven beat that, whatever the group's size.
    """
    fought = [bosses for bosses in earlier if bosses[0].raiders]
    paces = sorted(map(_pace, fought)) or [_FIRST_SHARE]
    share = round(min(max(paces[len(paces) // 5], _LEAST_SHARE), _GREATEST_SHARE))
    sized_for = fought[-1][-1].raiders if fought else max(recent_players, 1)
    hp = _for_days_left(share * sized_for, weekday)
    if fought:
        hp = min(hp, int(_STEEPEST_RISE * earlier[-1][0].max_hp) // 10 * 10)
    hp = max(hp, _LEAST_HP if fought or weekday == WEEK - 1 else _LEAST_FIRST_HP)
    return Raid(week, boss_of(week), weekday, share, sized_for, hp, hp)


def rise(fallen: Raid, weekday: int) -> Raid:
    """Return the tougher boss that takes a fallen one's place."""
    hp = max(_rounded(_TOUGHER * fallen.max_hp), _for_days_left(fallen.share * fallen.sized_for, weekday))
    tier = fallen.tier + 1
    boss = boss_of(fallen.week, tier)
    return replace(fallen, boss=boss, opened_on=weekday, max_hp=hp, hp=hp, fell_on=None, tier=tier)


def admit(raid: Raid, weekday: int) -> Raid:
    """Count a new raider. One too many makes the boss grow, by the days still to come."""
    raiders = raid.raiders + 1
    if raiders <= raid.sized_for:
        return replace(raid, raiders=raiders)
    more = _for_days_left(raid.share, weekday + 1)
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


def _pace(bosses: Week) -> float:
    """Return what each raider dealt, or would have if the raid had been open all week."""
    dealt = sum(raid.max_hp - raid.hp for raid in bosses)
    return dealt / bosses[-1].sized_for * WEEK / (WEEK - bosses[0].opened_on)


def _for_days_left(weeks_hp: int, weekday: int) -> int:
    return _rounded(weeks_hp * (WEEK - weekday) / WEEK)


def _rounded(hp: float) -> int:
    return round(hp / 10) * 10
