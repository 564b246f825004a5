"""Playing the adventure, alone or as a channel's party."""

from services.adventure.parties import PARTY_STOPPED, InParty, NotJoined, PartyMode, TooLate, may_lead
from services.adventure.replies import reply_key
from services.adventure.service import Adventures
from services.adventure.view import AdventureView
from services.adventure.voting import Counted, Moved, Outcome, Parties, Stopped, any_member
from services.adventure.world_list import WorldSummary
from storage.records.adventure.parties import Gathering
