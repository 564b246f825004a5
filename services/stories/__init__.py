"""Playing the adventure, alone or as a channel's party."""

from services.stories.passages import Passage
from services.stories.service import Stories

__all__ = ["Passage", "Stories"]
