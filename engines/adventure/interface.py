"""What the adventure's service needs of an engine. Nothing above it knows a world's format."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import NamedTuple, Protocol, Self

from engines.adventure.model.places import SeenRoom
from engines.adventure.saves import Json, Save
from engines.adventure.taps.tree import Choice, Menu, Order, Path
from engines.common.messages import Wording

FIXED_WIDTH = "\x0e"
"""Begins each line of a reply that needs a fixed-width font."""


@dataclass(frozen=True, slots=True)
class Cover:
    """What a list shows of a world. A figure that is not known is 0."""

    title: str
    blurb: str = ""
    intro: str = ""
    rooms: int = 0
    minutes: int = 0
    max_score: int = 0
    counts_endings: bool = False
    """Whether its score is the number of endings found."""
    author: str = ""


@dataclass(frozen=True, slots=True)
class Outline:
    """What a card shows of a game beside the last reply: plain data, of a size that no world can swell."""

    title: str
    room: Wording
    standing: Wording
    """The score, in words."""
    ending: str | None
    exits: tuple[str, ...]
    at_hand: tuple[Choice, ...]
    """The things that have buttons."""
    things: Menu
    talk: Menu | None = None
    """A menu that stands in place of the room's controls, such as what can be said next."""
    answers: Menu | None = None
    """The choices or the keys that the story is waiting for."""
    rooms_seen: int = 0
    """0 in a world that has no map."""
    takes_lines: bool = True
    """Whether there is any use in typing."""
    awaits_key: bool = False
    has_hints: bool = False
    has_further_hint: bool = False
    has_journal: bool = False
    has_slots: bool = False


@dataclass(frozen=True, slots=True)
class Played:
    """A reply, and the game after it."""

    text: Wording
    save: Save
    outline: Outline
    moves: int
    """Undone ones included."""
    hints: int = 0
    quoted: tuple[str, ...] = ()
    """The player's own words in the reply, which must not be stored."""
    is_puzzled: bool = False
    """Whether the reply is the parser's, and not the story's."""
    size: int = 0
    """The save's bytes. Only `apply_untrusted` measures them."""


class Understood(NamedTuple):
    """A command that a game has obeyed."""

    sentence: str
    command: Json
    """For `Playable.obey`. It has a `verb`, and is the same for lines that mean the same."""


class Reach(Enum):
    """Which of the things at hand are meant."""

    ALL = auto()
    TAKEABLE = auto()
    CARRIED = auto()


class JournalSection(StrEnum):
    GOALS = "goals"
    CLUES = "clues"
    REMARKS = "remarks"


class Playable(Protocol):
    """One game. Only `process_command`, `process_single` and `obey` change it."""

    def process_command(self, text: str) -> Wording:
        """Play a line of free text."""

    def process_single(self, verb: str, noun_text: str) -> Wording: ...

    def obey(self, commands: Sequence[Json]) -> Wording:
        """Play what another copy of this game has `understood`."""

    def understood(self) -> list[Understood]: ...

    def played(self, reply: Wording) -> Played: ...

    def copy(self) -> Self: ...

    def opening(self) -> Wording: ...

    def describe(self) -> Wording: ...

    def recap(self) -> Wording:
        """Describe the game to someone who has not seen its last reply."""

    def numbered_choices(self) -> Wording:
        """List what can be said or chosen next, for a screen that has no buttons."""

    def follow(self, path: Path, page: int) -> Menu | Order | None:
        """Return what a path of taps leads to, or None if it is not on offer."""

    def exits(self) -> list[str]: ...

    def names(self, reach: Reach) -> list[str]: ...

    def reads_as(self, text: str, verb: str) -> bool:
        """Return whether a line that seems to ask for `map` or `restart` does so in this world."""

    def seen_rooms(self) -> list[SeenRoom]: ...

    def journal_text(self, section: JournalSection) -> str: ...

    def hint(self) -> str | None: ...


class NewGame(NamedTuple):
    """Stands in for the save of a game that is yet to begin."""

    seed: int
    earlier: Save | None = None
    """The game that it replaces, of which a world may keep something."""


class LoadedWorld(Protocol):
    """A world of any format. It holds no game, so one serves every player."""

    @property
    def cover(self) -> Cover: ...

    @property
    def memory_factor(self) -> int:
        """About how many times its file's size it may come to take, at the least."""

    def open(self, save: Save | NewGame) -> Playable: ...

    def carry_over(self, save: Save) -> tuple[Save | None, list[Wording]]:
        """Fit a save from another edition, or give None, and say what did not fit."""


Move = Callable[[Playable], Wording]
"""Plays on a game and gives the reply. It must pickle."""
