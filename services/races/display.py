"""What a race shows, and what it needs from whatever shows it."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol

from engines.race import view
from engines.race.scoring import Racer
from engines.race.state import Race
from engines.wording import join, msg
from services.achievements import Earned


class Ending(StrEnum):
    WON = "won"
    LOST = "lost"
    STOPPED = "stopped"
    SHUTDOWN = "shutdown"
    CUT_OFF = "cut off"


_HEADLINES = {
    Ending.WON: msg("The base stands. You won!"),
    Ending.LOST: msg("A ship reached the base. You lost."),
    Ending.STOPPED: msg("The race was stopped."),
    Ending.SHUTDOWN: msg("The bot is shutting down, so the race stops here."),
    Ending.CUT_OFF: msg("The board could not be shown, so the race stops here."),
}


@dataclass(frozen=True, slots=True)
class Frame:
    race: Race
    names: Mapping[int, str]
    words: str
    countdown: int
    """Whole seconds to the start, or 0."""
    is_daily: bool = False

    @property
    def board(self) -> str:
        return view.board(
            self.race, msg("GET READY: {count}", count=self.countdown) if self.countdown else ""
        )


@dataclass(frozen=True, slots=True)
class Placing:
    name: str
    racer: Racer
    remarks: tuple[str, ...] = ()
    earned: Earned = ()
    erased: bool = False
    """The racer had their data erased during the race, so nothing of this is saved."""


@dataclass(frozen=True, slots=True)
class Result:
    race: Race
    words: str
    ending: Ending
    placings: tuple[Placing, ...]
    saved_as: int | None
    """The race's id, or None if the database would not take it."""
    is_daily: bool = False

    @property
    def headline(self) -> str:
        return _HEADLINES[self.ending]

    @property
    def fate(self) -> str:
        if not self.placings:
            return msg("Nobody hit a ship.")
        if not self.saved_as:
            return msg("The database would not take these scores.")
        if all(placing.erased for placing in self.placings):
            return msg("Nothing is saved, because the racers' data was erased during the race.")
        if any(placing.erased for placing in self.placings):
            return msg("Scores are saved, except for racers who erased their data during the race.")
        return msg("Scores are saved.")

    def lines(self) -> list[str]:
        lines = []
        for place, placing in enumerate(self.placings, 1):
            heading, figures = (
                f"{place}. {placing.name}: {placing.racer.score}",
                view.figures(placing.racer, self.race),
            )
            lines += [join(" · ", [heading, figures, *placing.remarks]), *map(str, placing.earned)]
        return lines


class DisplayFailed(Exception):
    """This frame did not get through; a later one may."""


class DisplayLost(Exception):
    """No frame will ever get through."""


class Display(Protocol):
    @property
    def interval(self) -> float:
        """Seconds between frames."""

    @property
    def latency(self) -> float:
        """Seconds to allow for a shot to arrive."""

    async def show_frame(self, frame: Frame) -> None: ...

    async def show_result(self, result: Result) -> None: ...
