"""Playing the adventure, alone or as a channel's party."""

from services.adventure.parties import PARTY_STOPPED, NotJoined
from services.adventure.replies import reply_key
from services.adventure.service import Adventures
from services.adventure.view import AdventureView
from services.adventure.world_list import WorldSummary
