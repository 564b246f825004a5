import pytest

from benchmarks.expeditions import (
    always_attack,
    at_random,
    by_hints,
    by_rule,
    guard_and_skill,
    least_taken,
    record,
)
from engines.expedition import Calling, Path


def test_looking_ahead_wins_where_habit_and_chance_do_not():
    assert record(at_random, range(100)).wins <= 0.1
    assert record(by_rule(always_attack, rest_below=30), range(100)).wins <= 0.15
    assert record(by_hints, range(12)).wins >= 0.75


@pytest.mark.parametrize("tactic", [least_taken, guard_and_skill(99)])
def test_hiding_behind_a_guard_while_the_enemy_burns_does_not_win_the_day(tactic):
    hiding = by_rule(tactic, Path.HARD, rest_below=30)
    assert record(hiding, range(100), calling=Calling.SAGE).wins <= 0.1
