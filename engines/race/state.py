"""Everything that a race is at one moment."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from math import inf
from random import Random

from engines.race.canvas import COLUMNS, ROWS, CanvasPosition
from engines.race.clues import Clue
from engines.race.scoring import Racer
from engines.race.sprites import Ship, Star
from engines.race.waves import Rules

_DECK_SIZE = 3000
_STARS = 12
_ACTIVE_SECONDS = 12.0
MEASURED_SECONDS = 30
"""A fitted race spreads a racer's letters over at least this long, so that a short burst wins nothing."""


class RaceOutcome(StrEnum):
    WON = "won"
    LOST = "lost"


@dataclass(frozen=True)
class Wreck:
    """A ship that has just gone, kept for the shots that are still on their way."""

    ship: Ship
    at: float
    claims: Mapping[int, float] = field(default_factory=dict)
    """Who sent its word, and when."""
    landed: bool = False
    allowances: Mapping[int, float] = field(default_factory=dict)
    """The seconds by which a claimant may come second, where that is more than usual."""
    said: float = inf
    """When its word was first sent other than by form, and so could be read in the chat."""


@dataclass(frozen=True)
class Race:
    """The sky, the racers and the clock."""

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
    outcome: RaceOutcome | None = None
    retired: tuple[str, ...] = ()
    """The keys of the latest ships whose wrecks have gone too."""
    speeds: Mapping[int, float] = field(default_factory=dict)
    """Each player's WPM in recent races, from which a fitted pace starts."""
    needed: tuple[tuple[float, float], ...] = ()
    """For a fitted pace: when a ship went, and the seconds that it had been flying."""
    clues: Mapping[str, Clue] = field(default_factory=dict)
    """For a race with clues: the card behind each of its words."""
    landed: tuple[Ship, ...] = ()

    @cached_property
    def lengths(self) -> frozenset[int]:
        """The lengths of the race's words. Copies of the race inherit the answer."""
        return frozenset(map(len, self.words))

    @property
    def elapsed(self) -> float:
        return min(self.now, self.rules.seconds)

    @property
    def missed_clues(self) -> list[Clue]:
        return list(dict.fromkeys(ship.clue for ship in self.landed if ship.clue))

    def key_of(self, word: str) -> str:
        """Return the key of a ship with that word. A clue is never typed, and so is its own key."""
        return word if self.clues else self.rules.key_of(word)

    def standings(self) -> list[tuple[int, Racer]]:
        return sorted(self.racers.items(), key=lambda entry: -self.points(entry[1]))

    def points(self, racer: Racer) -> int:
        """Return what racers are ranked by: their score, or in a fitted race their WPM."""
        return round(self.wpm(racer)) if self.rules.is_fitted else racer.score

    def places(self) -> Iterator[tuple[int, int, Racer]]:
        """Yield the standings, each with its place. Racers with equal points share one."""
        first_with: dict[int, int] = {}
        for number, (racer_id, racer) in enumerate(self.standings(), 1):
            yield first_with.setdefault(self.points(racer), number), racer_id, racer

    def wpm(self, racer: Racer) -> float:
        return racer.wpm(racer.joined + self.seconds_raced(racer))

    def seconds_raced(self, racer: Racer) -> float:
        """Return the time over which the racer's speed is measured."""
        shortest = min(self.elapsed, MEASURED_SECONDS) if self.rules.is_fitted else 0
        return max(self.elapsed - racer.joined, shortest, 1.0)

    def active(self, now: float) -> list[int]:
        """Return the racers who have shot lately."""
        since = now - _ACTIVE_SECONDS
        return [racer_id for racer_id, racer in self.racers.items() if racer.last_shot > since]

    def most_urgent(self) -> list[Ship]:
        return sorted(self.ships, key=lambda ship: ship.lands)


def new_race(rules: Rules, words: Sequence[str] | Mapping[str, Clue], rng: Random) -> Race:
    """Deal a race on a list of words, or on clues by what their ships show."""
    clues, words = (words, list(words)) if isinstance(words, Mapping) else ({}, words)
    deck = tuple(rng.sample(words, min(len(words), _DECK_SIZE)))
    stars = []
    for column in rng.sample(range(COLUMNS), _STARS):
        row = rng.randrange(ROWS)
        stars.append(Star(CanvasPosition(row, column), row, rng.uniform(0.15, 0.45)))
    return Race(rules, rng.getrandbits(32), deck, deck, tuple(stars), rules.shields, clues=clues)
