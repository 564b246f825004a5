from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.typists import simulate, words_scored
from engines.common.errors import Refusal
from engines.race.fleet import advance
from engines.race.sprites import ShipKind
from engines.race.state import RaceOutcome
from engines.race.waves import Difficulty, Rules
from tests.engines.race.sky import ENGLISH, fresh, shoot, sky_with, words_of


def perfect_run(race, racers=1, step=0.5, until=1000):
    """Shoots everything on sight, and gives the last state and every ship seen."""
    seen = []
    while not race.outcome and race.now < until:
        race = advance(race, race.now + step)
        assert len(set(words_of(race))) == len(race.ships)
        for ship in race.ships if race.now <= race.rules.seconds else ():
            seen.append(ship)
            race = shoot(race, ship.word, racer=len(seen) % racers)
    return race, seen


@pytest.mark.parametrize("difficulty", [Difficulty.EASY, Difficulty.NORMAL, Difficulty.HARD])
def test_the_first_wave_is_steady_and_slow(difficulty):
    ships = advance(fresh(difficulty=difficulty), 14.9).ships
    launches = [0, *(ship.launched for ship in ships), 14.9]
    assert max(b - a for a, b in pairwise(launches)) <= 3
    assert min(ship.lands - ship.launched for ship in ships) >= 15


@pytest.mark.parametrize(("difficulty", "landings"), [(Difficulty.NORMAL, 1), (Difficulty.EASY, 4)])
def test_one_landing_loses_unless_the_base_has_shields(difficulty, landings):
    race = advance(fresh(difficulty=difficulty), 90)
    assert race.outcome is RaceOutcome.LOST
    assert sum(wreck.landed for wreck in race.wrecks) == landings


def test_the_race_is_won_if_the_base_stands_when_time_is_up():
    race = shoot(sky_with("comet"), "comet")
    assert (advance(race, 89.9).outcome, advance(race, 90).outcome) == (None, RaceOutcome.WON)


@pytest.mark.parametrize("seconds", [29, 601])
def test_a_length_out_of_range_is_refused(seconds):
    with pytest.raises(Refusal, match="30 to 600"):
        Rules(seconds=seconds)


@given(st.integers(), st.lists(st.floats(0, 40), max_size=20))
def test_the_outcome_does_not_depend_on_when_frames_are_drawn(seed, frames):
    stepped = race = fresh(seed, difficulty=Difficulty.EASY)
    for now in sorted(frames):
        stepped = advance(stepped, now)
    stepped, direct = advance(stepped, 40), advance(race, 40)
    assert (stepped.ships, stepped.shields, stepped.outcome) == (direct.ships, direct.shields, direct.outcome)


def test_waves_grow_in_number_speed_and_length_with_a_break_between():
    first, last = Rules().wave_at(0), Rules().wave_at(89)
    assert last.gap < first.gap
    assert last.fall < first.fall
    assert last.letters > first.letters
    _, seen = perfect_run(fresh(), until=25)
    assert not [ship for ship in seen if 18 <= ship.launched < 21]
    assert seen[-1].launched > 21


def test_a_boss_launches_drones_and_takes_three_words():
    race, _ = perfect_run(fresh(), until=41)
    race = advance(race, 50)
    assert [ship.kind for ship in race.ships[:3]] == [ShipKind.BOSS, ShipKind.DRONE, ShipKind.DRONE]
    for _ in range(3):
        race = shoot(race, next(ship.word for ship in race.ships if ship.kind is ShipKind.BOSS))
    assert {ship.kind for ship in race.ships} == {ShipKind.DRONE}


def test_a_boss_hit_at_the_last_moment_gives_time_for_its_next_word():
    race = sky_with("asteroid")
    race = replace(race, ships=(replace(race.ships[0], kind=ShipKind.BOSS, hull=3),))
    race = shoot(advance(race, 19.8), "asteroid")
    assert (advance(race, 25).outcome, advance(race, 26).outcome) == (None, RaceOutcome.LOST)


def test_more_racers_get_more_ships():
    def ships_for(racers):
        race = sky_with(*ENGLISH[:10])
        for racer in range(racers):
            race = shoot(race, ENGLISH[racer], racer=racer)
        race = advance(replace(race, ships=(), wrecks=(), next_slot=0), 10)
        return len(race.ships)

    assert ships_for(1) < ships_for(4) < ships_for(10)


def test_no_word_repeats_in_the_longest_busiest_race():
    race, seen = perfect_run(fresh(words=ENGLISH[:1500], seconds=600), racers=40)
    assert race.outcome is RaceOutcome.WON
    assert len({ship.word for ship in seen}) == len(seen) > 1000


@settings(max_examples=10)
@given(st.integers(1, 12))
def test_a_short_list_repeats_but_never_twice_at_once(size):
    _, seen = perfect_run(fresh(words=ENGLISH[:size], seconds=60), step=2)
    assert len(seen) > size
    assert {ship.word for ship in seen} == set(ENGLISH[:size])


@pytest.mark.parametrize(("wpm", "usually_wins"), [(40, True), (20, False)])
def test_normal_suits_forty_wpm_but_not_twenty(wpm, usually_wins):
    wins = sum(simulate(Difficulty.NORMAL, [wpm], seed).outcome is RaceOutcome.WON for seed in range(10))
    assert wins >= 8 if usually_wins else wins <= 2


def test_ten_racers_all_have_something_to_shoot():
    race = simulate(Difficulty.NORMAL, [40] * 10, seed=1)
    assert min(words_scored(race, typist) for typist in range(10)) >= 15
