"""Everything that a race is at one moment."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from random import Random

from engines.race.canvas import COLUMNS, ROWS, Position
from engines.race.scoring import Racer
from engines.race.sprites import Ship, Star
from engines.race.waves import Rules

_DECK_SIZE = 3000
_STARS = 12


class Outcome(StrEnum):
    WON = "won"
    LOST = "lost"


@dataclass(frozen=True, slots=True)
class Wreck:
    """A ship that has just gone, kept for the shots that are still on their way."""

    ship: Ship
    at: float
    claims: Mapping[int, float] = field(default_factory=dict)
    """Who sent its word, and when."""
    landed: bool = False


@dataclass(frozen=True, slots=True)
class Race:
    rules: Rules
    seed: int
    words: tuple[str, ...]
    deck: tuple[str, ...]
    """The words not yet used."""
    stars: tuple[Star, ...]
    shields: int
    now: float = 0.0
    ships: tuple[Ship, ...] = ()
    wrecks: tuple[Wreck, ...] = ()
    racers: Mapping[int, Racer] = field(default_factory=dict)
    launched: int = 0
    last_launch: float = 0.0
    next_slot: float = 0.0
    """Ships may leave only at fixed instants, so the schedule is the same however often it is read."""
    boss_wave: int = 0
    outcome: Outcome | None = None

    @property
    def elapsed(self) -> float:
        return min(self.now, self.rules.seconds)

    def standings(self) -> list[tuple[int, Racer]]:
        return sorted(self.racers.items(), key=lambda entry: -entry[1].score)


def new_race(rules: Rules, words: Sequence[str], rng: Random) -> Race:
    deck = tuple(rng.sample(words, min(len(words), _DECK_SIZE)))
    stars = []
    for column in rng.sample(range(COLUMNS), _STARS):
        row = rng.randrange(ROWS)
        stars.append(Star(Position(row, column), row, rng.uniform(0.15, 0.45)))
    return Race(rules, rng.getrandbits(32), deck, deck, tuple(stars), rules.shields)
