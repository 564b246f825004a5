"""The monthly season: its table, its end, its hall of fame and its champion's role."""

from services.season.closing import close_due
from services.season.roles import ChampionRoles, RoleKeeper, RoleRefused, take_back
from services.season.service import HallOfFame, Seasons, SeasonView, month_title
from storage.records.season.roles import ChampionRole, RoleFault
from storage.records.season.seasons import Laureate
