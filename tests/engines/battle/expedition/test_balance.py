from benchmarks.expeditions import always_attack, at_random, by_hints, by_rule, record


def test_looking_ahead_wins_where_habit_and_chance_do_not():
    assert record(at_random, range(100)).wins <= 0.1
    assert record(by_rule(always_attack, rest_below=30), range(100)).wins <= 0.15
    assert record(by_hints, range(12)).wins >= 0.75
