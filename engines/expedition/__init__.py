"""The expedition: seven fights against enemies that show their next move."""

from engines.expedition.callings import Calling
from engines.expedition.enemies import Enemy, Intent, Species, enemy_of
from engines.expedition.fight import Fight, FightAction, TurnReport, act, begin_fight, is_blunder, kit_of
from engines.expedition.growth import FULL_LEVEL
from engines.expedition.planner import best_move, plan
from engines.expedition.relics import Relic
from engines.expedition.route import DEALS, FIGHTS, RANKS, Path, Route
from engines.expedition.run import MOVES, Move, Run, RunStage, daily_run, forfeit, play, skirmish
