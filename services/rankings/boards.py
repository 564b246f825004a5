"""A board holds results that can fairly be compared. Its key is stored, so its form must not change."""

from dataclasses import dataclass
from enum import StrEnum
from zlib import crc32

from engines.battle.duel import FIRST_RATING
from engines.race.waves import Rules
from services.wording import counted
from storage.rankings import Span


class Game(StrEnum):
    BATTLE = "battle"
    RACE = "race"
    ADVENTURE = "adventure"
    DAILY = "daily"


@dataclass(frozen=True, slots=True)
class Board:
    key: str

    @property
    def game(self) -> Game:
        return Game(self.key.partition("/")[0])

    @property
    def tag(self) -> str:
        """Short enough for a button, which a key is not."""
        return f"{crc32(self.key.encode()):08x}"

    @property
    def adds_up(self) -> bool:
        """Whether a player's results are summed. Otherwise their best one stands."""
        return self.game in (Game.BATTLE, Game.DAILY)

    @property
    def spans(self) -> tuple[Span, ...]:
        return tuple(Span) if self.game is Game.DAILY else (Span.WEEK, Span.ALL)

    @property
    def title(self) -> str:
        match self.key.split("/"):
            case ["race", field, difficulty, seconds, words, edition]:
                return f"{field.title()} race · {difficulty} · {seconds} s · {_named(words, edition)}"
            case ["adventure", world, edition]:
                return f"Adventure · {_named(world, edition)}"
        return _TITLES[self]

    def figure(self, points: int, tiebreak: int, span: Span = Span.ALL) -> str:
        if self == CLASSIC:
            return f"{counted(points, 'win')} in {counted(tiebreak, 'battle')}"
        if self == DUELS:
            rating = f"rating {FIRST_RATING + points}" if span is Span.ALL else f"{points:+} rating"
            return f"{rating} after {counted(tiebreak, 'duel')}"
        score = counted(points, "point")
        if self.game is Game.ADVENTURE:
            return f"{score} in {counted(tiebreak, 'move')}"
        if self.adds_up and span is not Span.DAY:
            return f"{score} in {counted(tiebreak, 'puzzle' if self == PUZZLES else 'day')}"
        return score


CLASSIC, PUZZLES, DUELS = Board("battle/classic"), Board("battle/puzzle"), Board("battle/duel")
DAILY_PUZZLE, DAILY_RACE = Board("daily/puzzle"), Board("daily/race")
_TITLES = {
    CLASSIC: "Classic battles",
    PUZZLES: "Battle puzzles",
    DUELS: "Duels",
    DAILY_PUZZLE: "Daily puzzle",
    DAILY_RACE: "Daily race",
}


def race_board(rules: Rules, racers: int, words: str, upload: str = "") -> Board:
    """`upload` is the edition of an uploaded list."""
    field = "solo" if racers == 1 else "group"
    return Board(f"race/{field}/{rules.difficulty}/{rules.seconds}/{words}/{upload}")


def adventure_board(world: str, upload: str = "") -> Board:
    """`upload` is the edition of an uploaded world."""
    return Board(f"adventure/{world}/{upload}")


def _named(name: str, edition: str) -> str:
    return f"{name} (upload {edition[:4]})" if edition else name
