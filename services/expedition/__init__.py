"""Expeditions, and the champion who grows by them."""

from services.expedition.growth import NEW_CAREER, Career, News, enter_in_bestiary, grant_trophy, read_career
from services.expedition.service import Expeditions, ExpeditionView, board_of
from storage.records.expedition.growth import Bestiary
from storage.records.expedition.runs import Outing
