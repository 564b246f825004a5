"""What a move in an adventure hands back."""

from dataclasses import dataclass, replace

from engines.adventure.interface import Outline, Played
from engines.common.messages import Wording
from services.common.achievements import Earned
from services.common.caller import Ticket
from services.leaderboard.boards import Leaderboard, adventure_board
from storage.records.adventure.saves import SavedAdventure


@dataclass(frozen=True, slots=True)
class AdventureView:
    """A reply, and the game as it stands after it. It holds no world, which may live in a worker."""

    text: Wording
    outline: Outline
    saved: SavedAdventure
    notes: tuple[Wording, ...] = ()
    earned: Earned = ()
    intro: str = ""
    """The world's opening, for a player whose very first command was a move."""
    is_new_best: bool = False
    """Whether the move earned a point above the caller's best in this world."""
    quoted: tuple[str, ...] = ()
    """The player's own words in the text."""
    is_puzzled: bool = False
    """Whether the text is the parser's, and not the story's."""

    @classmethod
    def of(
        cls,
        played: Played,
        saved: SavedAdventure,
        *notes: Wording,
        earned: Earned = (),
        is_new_best: bool = False,
    ) -> "AdventureView":
        return cls(
            played.text,
            played.outline,
            saved,
            notes,
            earned,
            quoted=played.quoted,
            is_new_best=is_new_best,
            is_puzzled=played.is_puzzled,
        )

    def without_talk(self) -> "AdventureView":
        """Return the view without the conversation that the game still holds open."""
        return replace(self, outline=replace(self.outline, talk=None))

    @property
    def ticket(self) -> Ticket:
        return ticket_of(self.saved)

    @property
    def board(self) -> Leaderboard:
        return board_of(self.saved)

    @property
    def is_party(self) -> bool:
        return self.saved.party is not None


def board_of(saved: SavedAdventure) -> Leaderboard:
    """Return a world's leaderboard. Each edition of an upload has its own, since points can change."""
    world = saved.world
    return adventure_board(world.name, saved.edition) if world.guild_id else adventure_board(world.name)


def ticket_of(saved: SavedAdventure) -> Ticket:
    return Ticket(saved.owner_id, saved.id, saved.turn)
