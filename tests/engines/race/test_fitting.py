from dataclasses import replace

import pytest

from benchmarks.typists import fields, simulate, words_scored
from engines.race.fleet import advance
from engines.race.state import RaceOutcome
from engines.race.waves import Difficulty
from tests.engines.race.sky import fresh, shoot, sky_with

FITTED = Difficulty.FITTED


def test_the_first_ships_follow_the_racers_recent_speeds():
    slow, quick = (advance(replace(fresh(difficulty=FITTED), speeds={1: wpm}), 5).ships for wpm in (15, 120))
    assert len(slow) < len(quick)
    assert max(len(ship.word) for ship in slow) < min(len(ship.word) for ship in quick)


@pytest.mark.parametrize(("wpm", "thumbs"), [(15, ()), (20, [0]), (120, ())])
def test_any_typist_usually_wins_but_is_pressed(wpm, thumbs):
    races = [simulate(FITTED, [wpm], seed, thumbs=thumbs, known=False) for seed in range(8)]
    assert sum(race.outcome is RaceOutcome.WON for race in races) >= 4
    assert max(race.shields for race in races) < 3


def test_the_slowest_of_ten_still_scores():
    speeds, thumbs = fields()["Ten, the five slowest by form"]
    assert words_scored(simulate(FITTED, speeds, 1, thumbs=thumbs), 0) >= 10


def test_a_race_that_nobody_plays_is_lost():
    assert advance(fresh(difficulty=FITTED), 90).outcome is RaceOutcome.LOST


def test_a_landing_throws_the_other_ships_back():
    race = advance(sky_with("comet", "orbit", difficulty=FITTED), 20.5)
    assert (race.shields, race.ships[0].lands) == (2, 30)


@pytest.mark.parametrize(("difficulty", "leader"), [(Difficulty.NORMAL, 1), (FITTED, 2)])
def test_it_ranks_by_wpm_and_not_by_score(difficulty, leader):
    race = shoot(
        sky_with("comet", "orbit", "lunar", "solar", difficulty=difficulty), "comet orbit lunar", at=1
    )
    race = advance(shoot(race, "comet orbit lunar solar", racer=2, at=2), 10)
    assert race.standings()[0][0] == leader


def test_a_last_moment_burst_is_no_speed():
    race = sky_with("comet", difficulty=FITTED, seconds=60)
    race = replace(race, ships=(replace(race.ships[0], launched=59, lands=70),))
    race = advance(shoot(advance(race, 59.5), "comet"), 60)
    assert race.points(race.racers[1]) == 2
