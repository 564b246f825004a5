"""Playing the adventure, alone or as a channel's party."""

from services.stories.parties import PARTY_STOPPED, NotJoined
from services.stories.passages import Passage
from services.stories.replies import reply_key
from services.stories.service import Stories
from services.stories.shelf import Story

__all__ = ["PARTY_STOPPED", "NotJoined", "Passage", "Stories", "Story", "reply_key"]
