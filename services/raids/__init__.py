"""The weekly raid."""

from services.raids.service import Raids, RiddleTurn, Sortie
from services.raids.spoils import EXPERIENCE, Fall
from services.raids.striking import Blow, Front, standing_raid, tries_used

__all__ = [
    "EXPERIENCE",
    "Blow",
    "Fall",
    "Front",
    "Raids",
    "RiddleTurn",
    "Sortie",
    "standing_raid",
    "tries_used",
]
