"""A board holds results that can fairly be compared. Its key is stored, so its form must not change."""

from dataclasses import dataclass
from enum import StrEnum
from zlib import crc32

from engines.common.messages import Message, Wording, join, msg, plural
from engines.duel.rules import FIRST_RATING
from engines.race import view as race_view
from engines.race.waves import Difficulty, Rules
from engines.worlds.bundled import BUILT_IN, built_in
from storage.records.leaderboard import Span


class GameKind(StrEnum):
    BATTLE = "battle"
    RACE = "race"
    ADVENTURE = "adventure"
    DAILY = "daily"


@dataclass(frozen=True, slots=True)
class Leaderboard:
    key: str

    @property
    def game(self) -> GameKind:
        return GameKind(self.key.partition("/")[0])

    @property
    def tag(self) -> str:
        """A hash of the key, short enough for a button."""
        return f"{crc32(self.key.encode()):08x}"

    @property
    def adds_up(self) -> bool:
        """Whether a player's results are summed. Otherwise their best one stands."""
        return self.game in (GameKind.BATTLE, GameKind.DAILY) and self not in _BEST_RUNS

    @property
    def spans(self) -> tuple[Span, ...]:
        if self == SEASON:
            return (Span.MONTH,)
        return (Span.DAY, Span.WEEK, Span.ALL) if self.game is GameKind.DAILY else (Span.WEEK, Span.ALL)

    @property
    def title(self) -> Message:
        match self.key.split("/"):
            case ["race", field, difficulty, seconds, words, edition, *options]:
                rules = Rules(
                    Difficulty(difficulty),
                    int(seconds),
                    forgiving=_FORGIVING in options,
                    has_clues=_CLUES in options,
                )
                return join(" · ", [_FIELDS[field], race_view.settings(rules, _named(words, edition))])
            case ["adventure", world, edition]:
                return join(" · ", [msg("Adventure"), _world_title(world, edition)])
        return _TITLES[self]

    def figure(self, points: int, tiebreak: int, span: Span = Span.ALL) -> Message:
        if self == RAID:
            return msg("{damage:,} damage", damage=points)
        if self == CLASSIC:
            wins = plural("{count:,} win", "{count:,} wins", points)
            return plural("{wins} in {count:,} battle", "{wins} in {count:,} battles", tiebreak, wins=wins)
        if self == DUELS:
            rating = msg("rating {rating}") if span is Span.ALL else msg("{change:+} rating")
            rating = rating.format(rating=FIRST_RATING + points, change=points)
            return plural(
                "{rating} after {count:,} duel", "{rating} after {count:,} duels", tiebreak, rating=rating
            )
        if self.game is GameKind.RACE:
            difficulty = Difficulty(self.key.split("/")[2])
            if difficulty is Difficulty.FITTED:
                return race_view.worded_points(points, difficulty)
        score = plural("{count:,} point", "{count:,} points", points)
        if self.game is GameKind.ADVENTURE:
            hints, moves = adventure_effort(tiebreak)
            result = plural("{score} in {count:,} move", "{score} in {count:,} moves", moves, score=score)
            return with_hints(result, hints)
        if self in _BEST_RUNS:
            return plural("{score} in {count:,} turn", "{score} in {count:,} turns", tiebreak, score=score)
        if self == PUZZLES and span is not Span.DAY:
            return plural(
                "{score} in {count:,} puzzle", "{score} in {count:,} puzzles", tiebreak, score=score
            )
        if self.adds_up and span in (Span.WEEK, Span.ALL):
            return plural("{score} in {count:,} day", "{score} in {count:,} days", tiebreak, score=score)
        return score


CLASSIC, PUZZLES, DUELS = (
    Leaderboard("battle/classic"),
    Leaderboard("battle/puzzle"),
    Leaderboard("battle/duel"),
)
DAILY_PUZZLE, DAILY_RACE = Leaderboard("daily/puzzle"), Leaderboard("daily/race/easy")
FIRST_DAILY_RACE = Leaderboard("daily/race")
"""Holds the results from when the daily race ran at the normal pace."""
EXPEDITIONS, DAILY_EXPEDITION = Leaderboard("battle/expedition/2"), Leaderboard("daily/expedition")
FIRST_EXPEDITIONS = Leaderboard("battle/expedition")
"""Holds the results of runs that were dealt with no lessons, events or rules."""
_BEST_RUNS = (EXPEDITIONS, FIRST_EXPEDITIONS)
RAID, SEASON = Leaderboard("daily/raid"), Leaderboard("daily/season")
_TITLES = {
    SEASON: msg("Season"),
    RAID: msg("Raid"),
    CLASSIC: msg("Classic battles"),
    PUZZLES: msg("Battle puzzles"),
    DUELS: msg("Duels"),
    EXPEDITIONS: msg("Best expeditions"),
    FIRST_EXPEDITIONS: msg("Best expeditions (old rules)"),
    DAILY_EXPEDITION: msg("Daily expedition"),
    DAILY_PUZZLE: msg("Daily puzzle"),
    DAILY_RACE: msg("Daily race"),
    FIRST_DAILY_RACE: msg("Daily race (old pace)"),
}
_FORGIVING, _CLUES = "forgiving", "clues"
_MOVES_IN_A_HINT = 10**9
_FIELDS = {"solo": msg("Solo race"), "group": msg("Group race")}


def race_board(rules: Rules, racers: int, words: str, upload: str = "") -> Leaderboard:
    """Return a race's leaderboard. `upload` is the edition of an uploaded list."""
    field = "solo" if racers == 1 else "group"
    key = f"race/{field}/{rules.difficulty}/{rules.seconds}/{words}/{upload}"
    options = [_FORGIVING] * rules.forgiving + [_CLUES] * rules.has_clues
    return Leaderboard("/".join([key, *options]))


def adventure_board(world: str, upload: str = "") -> Leaderboard:
    """Return a world's leaderboard. `upload` is the edition of an uploaded world."""
    return Leaderboard(f"adventure/{world}/{upload}")


def adventure_tiebreak(hints: int, moves: int) -> int:
    """Put fewer hints first, and then fewer moves. A bare count of moves reads as a result with no hint."""
    return hints * _MOVES_IN_A_HINT + moves


def adventure_effort(tiebreak: int) -> tuple[int, int]:
    """Return the hints and the moves that a tiebreak holds."""
    return divmod(tiebreak, _MOVES_IN_A_HINT)


def with_hints(result: Message, hints: int) -> Message:
    return join(", ", [result, plural("{count:,} hint", "{count:,} hints", hints) if hints else None])


def _world_title(name: str, edition: str) -> Wording:
    return built_in(name).world.cover.title if name in BUILT_IN and not edition else _named(name, edition)


def _named(name: str, edition: str) -> Wording:
    return msg("{name} (upload {edition})", name=name, edition=edition[:4]) if edition else name
