"""A quick run of the duel benchmark."""

import pytest

from benchmarks.duels import READINGS, STRATEGIES, exact_wins, record
from engines.duel.rules import CHALLENGER, SEATS


@pytest.mark.parametrize("name", STRATEGIES)
def test_no_fixed_strategy_beats_a_random_player_more_than_60_percent(name):
    assert sum(record(STRATEGIES[name], seat, runs=200).won for seat in SEATS) / 2 <= 0.6


def test_neither_seat_has_an_edge_over_every_course_of_four_turns():
    chances = exact_wins(turns=4)
    for challenger, opponent in chances.values():
        assert challenger == pytest.approx(opponent)
    assert 0.4 < chances["Random"][CHALLENGER] < chances["Best possible"][CHALLENGER]


@pytest.mark.parametrize(("reader", "habit"), READINGS)
def test_reading_the_opponent_pays(reader, habit):
    assert record(STRATEGIES[reader], CHALLENGER, runs=100, against=STRATEGIES[habit]).won > 0.7
