"""What a move in a story hands back."""

from dataclasses import dataclass

from engines.adventure.moves import Played
from engines.adventure.outline import Outline
from services.achievements import Earned
from services.caller import Ticket
from storage.adventures import SavedAdventure


@dataclass(frozen=True, slots=True)
class Passage:
    """A reply, and the game as it stands after it. It holds no world, which may live in a worker."""

    text: str
    outline: Outline
    saved: SavedAdventure
    notes: tuple[str, ...] = ()
    earned: Earned = ()

    @classmethod
    def of(cls, played: Played, saved: SavedAdventure, *notes: str, earned: Earned = ()) -> "Passage":
        return cls(played.text, played.outline, saved, notes, earned)

    @property
    def ticket(self) -> Ticket:
        return ticket_of(self.saved)

    @property
    def is_party(self) -> bool:
        return self.saved.party is not None


def ticket_of(saved: SavedAdventure) -> Ticket:
    return Ticket(saved.owner_id, saved.id, saved.turn)
