from dataclasses import replace

import pytest

from benchmarks import raids as simulation
from engines.raid import rules
from engines.raid.bosses import Boss, boss_of
from engines.raid.rules import Strike


def week_of(raiders, dealt_each, week=0):
    """A week that its boss survived."""
    raid = rules.open_raid(week, 0, [], raiders)
    return [replace(raid, raiders=raiders, max_hp=10**6, hp=10**6 - raiders * dealt_each)]


def test_every_boss_comes_in_turn_and_each_weakness_lasts_a_day():
    assert {boss_of(week) for week in range(50, 56)} == set(Boss)
    days = [rules.weakness(week, weekday) for week in range(3) for weekday in range(7)]
    assert all(set(days[day : day + 3]) == set(Strike) for day in range(19))


def test_a_first_boss_is_sized_by_recent_players_and_the_days_left():
    assert [rules.open_raid(0, 0, [], players).hp for players in (0, 1, 10)] == [500, 500, 5000]
    assert rules.open_raid(0, 5, [], 14).hp == 2000


def test_a_first_boss_outlasts_one_members_day_unless_the_week_ends_with_it():
    best_day = rules.FULL_POWER * (len(Strike) - 1 + rules.WEAKNESS_FACTOR) + rules.TRIPLE_BONUS
    stands = [rules.open_raid(0, weekday, [], 0).hp > best_day for weekday in range(7)]
    assert stands == [True] * 6 + [False]


def test_a_later_boss_asks_the_second_slowest_pace_of_last_weeks_raiders():
    earlier = [*(week_of(10, pace) for pace in (900, 300, 700, 600, 800)), week_of(4, 1000)]
    assert rules.open_raid(6, 0, earlier, 99).hp == 4 * 600
    assert rules.open_raid(6, 0, earlier[:3], 99).hp == 10 * 300


def test_a_week_that_nobody_fought_says_nothing_of_the_server():
    untouched = rules.open_raid(1, 0, [], 0)
    assert rules.open_raid(2, 0, [week_of(3, 700), [replace(untouched, max_hp=2000, hp=2000)]], 0).hp == 2100


def test_a_great_week_raises_the_next_first_boss_by_half_and_no_more():
    first = rules.wound(rules.admit(rules.open_raid(0, 0, [], 1), 0), 500, 0)
    assert rules.open_raid(1, 0, [[first, rules.wound(rules.rise(first, 0), 600, 1)]], 0).hp == 750


def test_a_tougher_boss_with_a_better_trophy_takes_a_fallen_ones_place():
    first = rules.wound(rules.open_raid(0, 0, [], 4), 2000, 2)
    second = rules.rise(first, 2)
    assert (second.hp, second.tier, second.fell_on) == (2500, 2, None)
    assert second.boss is not first.boss
    assert (first.experience, second.experience, str(second.trophy)[-3:]) == (80, 120, " ★★")


@pytest.mark.parametrize("group", simulation.GROUPS)
def test_no_first_boss_has_more_than_one_and_a_half_times_the_last_ones_hp(group, monkeypatch):
    open_raid, rises = rules.open_raid, []

    def watched(week, weekday, earlier, recent):
        raid = open_raid(week, weekday, earlier, recent)
        rises.extend(raid.max_hp / bosses[0].max_hp for bosses in earlier[-1:] if bosses[0].raiders)
        return raid

    monkeypatch.setattr(rules, "open_raid", watched)
    simulation.falls(simulation.GROUPS[group], servers=2)
    assert 1 < max(rises) <= 1.5


def test_only_a_raider_too_many_makes_the_boss_grow_and_never_on_the_last_day():
    full = rules.admit(rules.open_raid(0, 0, [], 1), 0)
    assert (full.hp, rules.admit(full, 0).hp, rules.admit(full, 6).hp) == (500, 930, 500)


def test_a_weakness_doubles_a_strike_and_the_third_has_a_bonus():
    others = [Strike.FIGHT, Strike.TALE]
    assert rules.damage_of(Strike.RACE, 80, Strike.TALE, others[:1]) == 80
    assert rules.damage_of(Strike.RACE, 80, Strike.RACE, others) == 210


@pytest.mark.parametrize("group", ["5 members", "50 members"])
def test_small_and_large_groups_win_most_weeks(group):
    fell = simulation.falls(simulation.GROUPS[group], servers=8)
    won = fell.total() - fell[None]
    assert 0.6 <= won / fell.total() <= 0.85
    assert fell[4] + fell[5] + fell[6] > won / 2
