"""Game night: one evening for a whole server."""

from services.night.booking import REMINDER_SECONDS, Plan, read_start
from services.night.service import Nights, NightView
from storage.records.night import SavedNight
