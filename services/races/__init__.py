"""The live races: in memory while they run, with drafts of their scores in the database."""

from services.races.display import Display, DisplayFailed, DisplayLost, Ending, Frame, Place, Placing, Result
from services.races.drafts import Interrupted
from services.races.live import LiveRace
from services.races.lobby import Lobby
from services.races.options import RaceOptions
from services.races.registry import Races
from services.races.standings import OwnResult

__all__ = [
    "Display",
    "DisplayFailed",
    "DisplayLost",
    "Ending",
    "Frame",
    "Interrupted",
    "LiveRace",
    "Lobby",
    "OwnResult",
    "Place",
    "Placing",
    "RaceOptions",
    "Races",
    "Result",
]
