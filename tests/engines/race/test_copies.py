"""The quick copy must stay the equal of the standard one."""

import dataclasses

import pytest

from benchmarks.typists import simulate
from engines.race._copies import replace
from engines.race.canvas import CanvasPosition
from engines.race.sprites import Explosion
from engines.race.waves import MIN_SECONDS, Difficulty


@pytest.fixture(scope="module")
def values():
    race = simulate(Difficulty.EASY, [40], seed=1, seconds=MIN_SECONDS)
    return [race, race.wrecks[0], race.wrecks[0].ship, race.stars[0], Explosion(CanvasPosition(1, 2), 3)]


def test_a_copy_has_the_change_and_the_original_does_not(values):
    for value in values:
        for field in dataclasses.fields(value):
            change = {field.name: object()}
            assert replace(value, **change) == dataclasses.replace(value, **change) != value
