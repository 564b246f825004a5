"""The weekly raid."""

from services.raid.service import RaidFightView, Raids, RiddleView
from services.raid.spoils import Fall
from services.raid.striking import Blow, RaidView, standing_raid, tries_used
