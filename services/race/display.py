"""What a race shows, and what it needs from whatever shows it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, Protocol, runtime_checkable

from engines.common.messages import NOTHING, Message, Wording, join, msg, verbatim
from engines.race import view
from engines.race.canvas import COLUMNS, ROWS
from engines.race.scoring import Racer
from engines.race.state import Race
from services.common.achievements import Earned
from services.leaderboard.boards import Leaderboard
from services.raid import Blow


class Ending(StrEnum):
    """Why a race is over. The values are stored."""

    WON = "won"
    LOST = "lost"
    STOPPED = "stopped"
    SHUTDOWN = "shutdown"
    CUT_OFF = "cut off"
    DISCONNECTED = "disconnected"
    INTERRUPTED = "interrupted"

    @property
    def headline(self) -> Message:
        return _HEADLINES[self]


_HEADLINES = {
    Ending.WON: msg("The base stands. You won!"),
    Ending.LOST: msg("A ship reached the base. You lost."),
    Ending.STOPPED: msg("The race was stopped."),
    Ending.SHUTDOWN: msg("The bot is shutting down, so the race stops here."),
    Ending.CUT_OFF: msg("The board could not be shown, so the race stops here."),
    Ending.DISCONNECTED: msg("My connection to Discord stayed down, so the race stops here."),
    Ending.INTERRUPTED: msg("The bot was interrupted, so the race stopped here."),
}


@dataclass(frozen=True, slots=True)
class Frame:
    """One picture of a running race."""

    race: Race
    names: Mapping[int, str]
    words: str
    countdown: int
    """Whole seconds to the start, or 0."""
    is_daily: bool = False
    race_id: int = 0
    quiet: bool = False
    paused: bool = False

    @property
    def board(self) -> Message:
        return self.board_of(ROWS, COLUMNS)

    def board_of(self, rows: int, columns: int) -> Message:
        if self.paused:
            return view.board(self.race, msg("PAUSED"), rows, columns)
        banner = msg("GET READY: {count}", count=self.countdown) if self.countdown else NOTHING
        return view.board(self.race, banner, rows, columns)


class Place(NamedTuple):
    """A place, which equals share, and the number of racers."""

    number: int
    out_of: int


@dataclass(frozen=True, slots=True)
class Placing:
    """One racer's line of a result."""

    name: str
    racer: Racer
    remarks: tuple[Message, ...] = ()
    earned: Earned = ()
    erased: bool = False
    """The racer had their data erased during the race, so nothing of this is saved."""
    is_best: bool = False
    """A personal best, which is then the only remark."""
    place: int = 0
    """Shared by equals. With 0, it goes by the order of the lines."""


@dataclass(frozen=True, slots=True)
class Result:
    """How a race ended, and what became of its scores."""

    race: Race
    words: str
    ending: Ending
    placings: tuple[Placing, ...]
    saved_as: int | None
    """The race's id, or None if the database would not take it."""
    is_daily: bool = False
    board: Leaderboard | None = None
    note: Message = NOTHING
    is_saving: bool = False
    """The database is slow, and another result follows once it has answered."""
    blows: tuple[Blow, ...] = ()
    """The racers' strikes at the server's boss."""
    without_strike: tuple[tuple[str, int], ...] = ()
    """The name and hits of each ranked racer who made none, on a server that has a raid."""
    without_hits: tuple[str, ...] = ()
    """The names of those who came from the lobby and hit nothing."""
    is_closed: bool = False
    """Whether it was part of a game night, which says what comes next."""
    place_today: Place | None = None
    """Where a daily race stands on its server."""

    @property
    def headline(self) -> Message:
        return self.ending.headline

    @property
    def fate(self) -> Message:
        if not self.placings:
            return msg("Nobody hit a ship.")
        if self.is_saving:
            return msg("Saving the scores is taking a while. I will keep trying.")
        if not self.saved_as:
            return msg("The database would not take these scores.")
        if all(placing.erased for placing in self.placings):
            return msg("Nothing is saved, because the racers' data was erased during the race.")
        if any(placing.erased for placing in self.placings):
            return msg("Scores are saved, except for racers who erased their data during the race.")
        return msg("Scores are saved.")

    def last_place(self, names: Wording) -> Message:
        """Return the line for those who hit nothing, who share the place after everyone else."""
        return msg("Place {place}, with no hit: {names}", place=len(self.placings) + 1, names=names)

    def lines(self) -> list[Message]:
        lines = []
        for number, placing in enumerate(self.placings, 1):
            heading = join(
                ": ", [f"{placing.place or number}. {placing.name}", view.points(placing.racer, self.race)]
            )
            lines.append(join(" · ", [heading, view.figures(placing.racer, self.race), *placing.remarks]))
            lines += [won.announcement for won in placing.earned]
        if self.placings and self.without_hits:
            lines.append(self.last_place(", ".join(self.without_hits)))
        if missed := self.race.missed_clues:
            lines += [msg("Missed:"), *(verbatim(f"{clue.meaning} → {clue.answer}") for clue in missed)]
        return lines


class DisplayFailed(Exception):
    """This frame did not get through; a later one may."""


class DisplayLost(Exception):
    """No frame will ever get through."""


class Display(Protocol):
    """Whatever shows a race."""

    @property
    def interval(self) -> float:
        """Seconds between frames."""

    @property
    def latency(self) -> float:
        """Seconds to allow for a shot to arrive."""

    async def show_frame(self, frame: Frame) -> None: ...

    async def show_result(self, result: Result) -> None: ...


@runtime_checkable
class Remote(Protocol):
    """A display across a network: its shots can be cut off, and its board outlives this process."""

    on_move: Callable[[], None]
    """It calls this when a new `message_id` must be saved at once."""

    @property
    def connected(self) -> bool:
        """Whether a shot could arrive."""

    @property
    def message_id(self) -> int | None:
        """The id by which another process could close the race's message."""
