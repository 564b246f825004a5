"""The expedition: seven fights against enemies that show their next move."""

from engines.battle.expedition.callings import Calling
from engines.battle.expedition.enemies import Enemy, Intent, Kind, enemy_of
from engines.battle.expedition.fight import Action, Fight, Report, act, begin_fight, is_blunder, kit_of
from engines.battle.expedition.growth import FULL_LEVEL
from engines.battle.expedition.planner import best_move, plan
from engines.battle.expedition.relics import Relic
from engines.battle.expedition.route import DEALS, FIGHTS, RANKS, Path, Route
from engines.battle.expedition.run import MOVES, Move, Run, Stage, daily_run, forfeit, play, skirmish

__all__ = [
    "DEALS",
    "FIGHTS",
    "FULL_LEVEL",
    "MOVES",
    "RANKS",
    "Action",
    "Calling",
    "Enemy",
    "Fight",
    "Intent",
    "Kind",
    "Move",
    "Path",
    "Relic",
    "Report",
    "Route",
    "Run",
    "Stage",
    "act",
    "begin_fight",
    "best_move",
    "daily_run",
    "enemy_of",
    "forfeit",
    "is_blunder",
    "kit_of",
    "plan",
    "play",
    "skirmish",
]
