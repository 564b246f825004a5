"""The live races: in memory while they run, with drafts of their scores in the database."""

from services.race.display import Display, DisplayFailed, DisplayLost, Ending, Frame, Place, Placing, Result
from services.race.drafts import Interrupted
from services.race.live import LiveRace, Nap
from services.race.lobby import Lobby
from services.race.options import RaceOptions
from services.race.service import Races
from services.race.standings import OwnResult, usual_speed
