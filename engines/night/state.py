"""A night as a value. People are known by their seat, which is the order in which they came."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import Any, NamedTuple

from engines.night import pace

MIN_PLAYERS, MAX_PLAYERS = 2, 64
MAX_SEATS = 200
"""With those who only watch."""
MAX_TEAMS = 4


class Format(StrEnum):
    """The values are stored, and are the command's choices."""

    MIXED = auto()
    DUELS = auto()
    RACES = auto()


class Game(StrEnum):
    RACE = auto()
    PUZZLE = auto()
    RIDDLES = auto()
    DUEL = auto()


class Stage(StrEnum):
    """The values are stored. Each round is a break and then play."""

    LOBBY = auto()
    BREAK = auto()
    PLAY = auto()
    WON = auto()
    STOPPED = auto()
    DESERTED = auto()


class Presence(StrEnum):
    """The values are stored."""

    IN = auto()
    OUT = auto()
    REMOVED = auto()


class Play(NamedTuple):
    """One player's part in one round."""

    moves: str = ""
    moved_at: int = 0
    """Seconds into the round. In a duel, it is when the present turn began."""
    score: int = 0
    """In a duel, 1 for the winner."""
    is_done: bool = False
    rival: int | None = None

    @property
    def took_part(self) -> bool:
        return bool(self.moves) or (self.rival is None and self.score > 0)


@dataclass(frozen=True, slots=True)
class Entrant:
    """Someone who has joined a night, or only predicted."""

    player_id: int | None
    """None once they have erased their data."""
    name: str | None
    presence: Presence = Presence.IN
    strength: int = 0
    """By past results, for seeding and for even teams."""
    seed: int | None = None
    """From 0, for all who were in at the start or joined later."""
    team: int | None = None
    plays: Mapping[int, Play] = field(default_factory=dict)
    """By round, like `picks`."""
    picks: Mapping[int, tuple[int, ...]] = field(default_factory=dict)
    """The seats that they expect to win."""

    @property
    def is_in(self) -> bool:
        return self.presence is Presence.IN


@dataclass(frozen=True, slots=True)
class Night:
    format: Format
    teams: int
    """0 if everyone plays for themselves."""
    deadline: int
    """When the present stage ends at the latest."""
    entrants: tuple[Entrant, ...] = ()
    stage: Stage = Stage.LOBBY
    round: int = 0
    seen_at: int = 0
    """When the bot was last there."""

    @property
    def is_running(self) -> bool:
        return self.stage in (Stage.BREAK, Stage.PLAY)

    @property
    def is_over(self) -> bool:
        return not self.is_running and self.stage is not Stage.LOBBY

    @property
    def games(self) -> tuple[Game, ...]:
        """One for each round."""
        if self.format is Format.DUELS:
            return (Game.DUEL,) * (len(self.seeded) - 1).bit_length()
        return tuple(Game) if self.format is Format.MIXED else (Game.RACE,) * 3

    @property
    def game(self) -> Game:
        return Game.DUEL if self.format is Format.DUELS else self.games[self.round]

    @property
    def present(self) -> list[int]:
        return [seat for seat, entrant in enumerate(self.entrants) if entrant.is_in]

    @property
    def seeded(self) -> list[int]:
        seeds = {entrant.seed: seat for seat, entrant in enumerate(self.entrants) if entrant.seed is not None}
        return [seeds[seed] for seed in sorted(seeds)]

    @property
    def round_seconds(self) -> int:
        if self.game is Game.RACE:
            return pace.RACE + pace.RACE_ALLOWANCE
        return {Game.PUZZLE: pace.PUZZLE, Game.RIDDLES: pace.RIDDLES, Game.DUEL: pace.DUEL}[self.game]

    @property
    def began_at(self) -> int:
        """When the round's play began, had no time been lost."""
        return self.deadline - self.round_seconds

    def seat_of(self, player_id: int) -> int | None:
        return next(
            (seat for seat, entrant in enumerate(self.entrants) if entrant.player_id == player_id), None
        )

    def has_removed(self, player_id: int) -> bool:
        return any(
            each.player_id == player_id and each.presence is Presence.REMOVED for each in self.entrants
        )

    def plays_in(self, number: int) -> dict[int, Play]:
        """Return a round's plays, by seat."""
        return {
            seat: entrant.plays[number]
            for seat, entrant in enumerate(self.entrants)
            if number in entrant.plays
        }

    def with_entrant(self, seat: int, **changes: Any) -> "Night":
        changed = replace(self.entrants[seat], **changes)
        return replace(self, entrants=(*self.entrants[:seat], changed, *self.entrants[seat + 1 :]))

    def with_plays(self, plays: Mapping[int, Play]) -> "Night":
        """Return the night with these plays of the present round."""
        entrants = list(self.entrants)
        for seat, play in plays.items():
            entrants[seat] = replace(entrants[seat], plays={**entrants[seat].plays, self.round: play})
        return replace(self, entrants=tuple(entrants)) if plays else self
