"""Races set up for one rule at a time."""

from dataclasses import replace
from random import Random

from engines.race.canvas import CanvasPosition
from engines.race.shots import Shot, fire
from engines.race.sprites import Ship
from engines.race.state import new_race
from engines.race.waves import Rules
from engines.race.words import bundled_list, fold

ENGLISH = bundled_list("english")


def fresh(seed=1, words=ENGLISH, **rules):
    return new_race(Rules(**rules), words, Random(seed))


def sky_with(*words, **rules):
    """These ships, landing at 20 s, and no others to come."""
    ships = tuple(
        Ship(n, word, fold(word), CanvasPosition(0, 0), 0, 20, shown=0) for n, word in enumerate(words)
    )
    return replace(fresh(**rules), ships=ships, launched=len(ships), next_slot=float("inf"))


def shoot(race, text, racer=1, at=None, aimed=True):
    at = race.now if at is None else at
    return fire(race, Shot(racer, text, at, at, aimed))[0]


def words_of(race):
    return [ship.word for ship in race.ships]
