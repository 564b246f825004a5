"""Playing the adventure, alone or as a channel's party."""

from services.stories.parties import PARTY_STOPPED
from services.stories.passages import Passage
from services.stories.service import Stories
from services.stories.shelf import Story

__all__ = ["PARTY_STOPPED", "Passage", "Stories", "Story"]
