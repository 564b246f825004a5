"""Who is taken for a copier in a fitted race, and what that costs."""

import pytest

from benchmarks.typists import is_last, points, simulate, simulate_daily
from engines.race.copying import mark_copiers
from engines.race.shots import Shot, fire
from engines.race.state import RaceOutcome
from engines.race.waves import Difficulty
from tests.engines.race.sky import shoot, sky_with

WORDS = ["comet", "lunar", "orbit", "solar", "venus", "earth", "pluto", "titan"]
SKY = sky_with(*WORDS, difficulty=Difficulty.FITTED)


@pytest.mark.parametrize("speeds", [[40, 40], [30, 60], [15, 120]])
def test_a_copier_comes_last_and_the_honest_keep_their_credit(speeds):
    race = simulate(Difficulty.FITTED, speeds, 1, copier=True)
    assert is_last(race, 2)
    assert [race.racers[racer].is_copier for racer in range(3)] == [False, False, True]


def test_a_slower_racer_who_goes_for_the_same_ships_is_no_copier():
    race = simulate(Difficulty.FITTED, [30, 45], 1, in_step=True)
    assert race.racers[0].kills < race.racers[0].hits / 4
    assert not race.racers[0].is_copier


@pytest.mark.parametrize(
    ("behind", "first_saw", "second_saw", "hits"),
    [(0.8, (), (), 0), (0.3, (), (), 8), (0.8, (), SKY.ships, 8), (0.8, SKY.ships, (), 8)],
    ids=["copied", "too soon to be copied", "from a form", "never in the chat"],
)
def test_only_words_that_could_be_read_in_the_chat_count_as_copied(behind, first_saw, second_saw, hits):
    race = SKY
    for at, word in enumerate(WORDS, 1):
        race, _ = fire(race, Shot(1, word, at, at, sighted=first_saw))
        race, _ = fire(race, Shot(2, word, at + behind, at + behind, sighted=second_saw))
    assert mark_copiers(race).racers[2].hits == hits


def test_a_few_late_words_make_no_copier():
    race = shoot(shoot(SKY, "comet lunar", at=1), "comet lunar", racer=2, at=2)
    assert not mark_copiers(race).racers[2].is_copier


def test_the_daily_race_is_survived_at_40_wpm_and_ranks_the_faster_higher():
    steady, quick = ([simulate_daily(wpm, seed) for seed in range(8)] for wpm in (40, 70))
    assert {race.outcome for race in steady} == {RaceOutcome.WON}
    assert sum(points(race, 0) for race in steady) < sum(points(race, 0) for race in quick)
