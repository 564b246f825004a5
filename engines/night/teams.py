"""Dealing even sides."""

from collections.abc import Mapping
from itertools import combinations
from statistics import fmean


def deal_teams(strengths: Mapping[int, int], count: int) -> dict[int, int]:
    """Return each seat's team. Sizes differ by one at most, and mean strengths by little.

    A snake draft comes first. Then, in one pass, two players swap wherever that brings their sides closer.
    """
    ranked = sorted(strengths, key=lambda seat: -strengths[seat])
    snake = [*range(count), *reversed(range(count))]
    teams = {seat: snake[place % len(snake)] for place, seat in enumerate(ranked)}

    def gap(one: int, other: int) -> float:
        first, second = (
            fmean(strengths[s] for s in ranked if teams[s] == teams[seat]) for seat in (one, other)
        )
        return abs(first - second)

    for one, other in combinations(ranked, 2):
        if teams[one] != teams[other]:
            before = gap(one, other)
            teams[one], teams[other] = teams[other], teams[one]
            if gap(one, other) >= before:
                teams[one], teams[other] = teams[other], teams[one]
    return teams
