"""The live races: one a channel, in memory until they end."""

from services.races.display import Display, DisplayFailed, DisplayLost, Ending, Frame, Placing, Result
from services.races.live import LiveRace
from services.races.registry import RaceOptions, Races

__all__ = [
    "Display",
    "DisplayFailed",
    "DisplayLost",
    "Ending",
    "Frame",
    "LiveRace",
    "Placing",
    "RaceOptions",
    "Races",
    "Result",
]
