"""The expedition: seven fights against enemies that show their next move."""

from engines.expedition.beats import NEXT_ELEMENT, Intent
from engines.expedition.champion.callings import Calling
from engines.expedition.champion.kit import Kit, Perk, kit_of
from engines.expedition.champion.lessons import Knack, Lesson, Trick
from engines.expedition.champion.marks import Mark
from engines.expedition.champion.relics import RARE, Relic
from engines.expedition.events import Event
from engines.expedition.exchange import act, begin_fight, is_blunder
from engines.expedition.fight import Fight, FightAction, TurnReport
from engines.expedition.growth import FULL_LEVEL
from engines.expedition.monsters.bosses import BOSSES
from engines.expedition.monsters.enemies import Enemy, enemy_of
from engines.expedition.monsters.species import Species
from engines.expedition.planner import best_move, plan
from engines.expedition.route import DEALS, FIGHTS, RANKS, Path, Route, deal_route, fresh_route
from engines.expedition.rules import Rule
from engines.expedition.run import MOVES, Move, Run, RunStage, daily_run, forfeit, play
from engines.expedition.trades import Reply
