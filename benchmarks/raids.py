"""Simulated servers raid for half a year, with members who come and go."""

from collections import Counter
from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

from engines.raid import rules
from engines.raid.rules import WEEK, Raid, Strike, Week

WEEKS = 26
_AWAY, _LEAVES = 0.15, 0.04
"""A member's chances, each week, of missing it all and of being replaced by a newcomer."""
_WEEKEND = 1.2


class Member(NamedTuple):
    attendance: float
    """Their chance of turning up on a day."""
    tastes: dict[Strike, float]
    """And then of making each strike."""
    power: float


class Group(NamedTuple):
    size: Callable[[int], int]
    """By week."""
    recruit: Callable[[Random], Member]
    away: float = _AWAY


def anyone(rng: Random) -> Member:
    tastes = {strike: rng.uniform(0.2, 1) for strike in Strike}
    return Member(rng.betavariate(1.5, 1.5), tastes, rng.uniform(55, 95))


def devotee(rng: Random) -> Member:
    return Member(0.9, dict.fromkeys(Strike, 0.95), rng.uniform(80, 95))


def reader(rng: Random) -> Member:
    return Member(0.7, {Strike.FIGHT: 0, Strike.RACE: 0, Strike.TALE: 1}, rng.uniform(80, 95))


GROUPS = {
    "5 members": Group(lambda _: 5, anyone),
    "50 members": Group(lambda _: 50, anyone),
    "5 who grow to 50 in week 14": Group(lambda week: 5 if week < WEEKS // 2 else 50, anyone),
    "50 who dwindle to 5 in week 14": Group(lambda week: 50 if week < WEEKS // 2 else 5, anyone),
    "One member": Group(lambda _: 1, anyone),
    "One who only solves riddles": Group(lambda _: 1, reader, away=0),
    "One who seldom misses a strike": Group(lambda _: 1, devotee, away=0),
}


def play_week(raid: Raid, members: list[Member], rng: Random) -> Week:
    felled: list[Raid] = []
    mood = rng.lognormvariate(0, 0.15)  # exams and holidays come to a whole server at once
    joined: set[int] = set()
    for weekday in range(WEEK):
        weak_to = rules.weakness(raid.week, weekday)
        for number, member in rng.sample(list(enumerate(members)), len(members)):
            if rng.random() >= member.attendance * mood * (_WEEKEND if weekday >= 5 else 1):
                continue
            landed: list[Strike] = []
            for strike in (strike for strike in Strike if rng.random() < member.tastes[strike]):
                if number not in joined:
                    joined.add(number)
                    raid = rules.admit(raid, weekday)
                power = min(max(round(rng.gauss(member.power, 15)), 20), rules.FULL_POWER)
                raid = rules.wound(raid, rules.damage_of(strike, power, weak_to, landed), weekday)
                landed.append(strike)
                if not raid.hp:
                    felled.append(raid)
                    raid = rules.rise(raid, weekday)
    return [*felled, raid]


def half_a_year(group: Group, rng: Random) -> Iterator[Week]:
    """The weeks in which anyone struck. The first boss knows nothing of the server."""
    members: list[Member] = []
    raids: list[Week] = []
    first_week = rng.randrange(100)
    for week in range(WEEKS):
        members = [member for member in members if rng.random() >= _LEAVES][: group.size(week)]
        members += [group.recruit(rng) for _ in range(group.size(week) - len(members))]
        raid = rules.open_raid(first_week + week, 0, raids[-rules.RAIDS_REMEMBERED :], 0)
        raids.append(play_week(raid, [member for member in members if rng.random() >= group.away], rng))
    return (bosses for bosses in raids if bosses[0].raiders)


def falls(group: Group, servers: int) -> Counter[int | None]:
    """How many of the weeks' first bosses fell on each weekday, or under None did not."""
    return Counter(
        bosses[0].fell_on for seed in range(servers) for bosses in half_a_year(group, Random(seed))
    )


def main(servers: int = 200) -> None:
    print(
        "| Group | Weeks won | Of those, on days 1 to 4 | Day 5 | Day 6 | Day 7 |\n|---|--:|--:|--:|--:|--:|"
    )
    for name, group in GROUPS.items():
        fell = falls(group, servers)
        won = fell.total() - fell[None]
        days = (sum(fell[weekday] for weekday in range(4)), fell[4], fell[5], fell[6])
        shares = " | ".join(f"{count / won:.0%}" for count in days)
        print(f"| {name} | {won / fell.total():.0%} | {shares} |", flush=True)


if __name__ == "__main__":
    main()
