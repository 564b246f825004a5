"""The plain values that an engine gives for a card, and the interface that gives them."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, Protocol

from engines.common.messages import Wording, msg_in

_KEYS: dict[str, Wording] = {
    "space": msg_in("key", "Continue"),
    "enter": msg_in("key", "Enter"),
    "escape": msg_in("key", "Esc"),
    "up": "↑",
    "down": "↓",
    "left": "←",
    "right": "→",
}
"""The moves that name a key, with their labels. Any other key is its own character."""

_YES, _NO = msg_in("answer", "Yes"), msg_in("answer", "No")
_OUR_LABELS = _KEYS | {"yes": _YES, "y": _YES, "no": _NO, "n": _NO}


class Awaits(StrEnum):
    """What a story needs next."""

    LINE = "line"
    KEY = "key"
    CHOICE = "choice"
    NOTHING = "nothing"


class Paragraph(NamedTuple):
    """The author's words, unescaped. A fixed one needs a fixed-width font and its own line breaks."""

    text: str
    fixed: bool = False


class Tap(NamedTuple):
    """A move to offer as a button."""

    move: str
    words: str = ""
    """What the story calls it, if anything."""

    @property
    def label(self) -> Wording:
        return self.words or _OUR_LABELS.get(self.move, self.move)


class Sight(NamedTuple):
    """A thing that the player has been shown, and that is still at hand."""

    name: str
    phrase: str
    """What to call it in a command."""
    carried: bool
    verbs: tuple[str, ...]
    """The likeliest keys of `Engine.verbs`."""


class Finale(NamedTuple):
    """One of a story's endings. The key tells it from the others, whether or not it has a name."""

    key: str
    name: str = ""


@dataclass(frozen=True, slots=True)
class StoryPage:
    """All that a card shows after a move."""

    text: tuple[Paragraph, ...]
    awaits: Awaits
    room: str = ""
    score: int | None = None
    choices: tuple[Tap, ...] = ()
    ways: tuple[str, ...] = ()
    """Each is a move."""
    things: tuple[Sight, ...] = ()
    ending: Finale | None = None
    """None until the end, and after a death, a defeat or a quit."""
    is_puzzled: bool = False
    """The story's parser did not understand the move."""
    wanted_file: bool = False
    """The story tried to save or restore by itself, and was told that it had failed."""

    @property
    def is_over(self) -> bool:
        return self.awaits is Awaits.NOTHING


class Credits(NamedTuple):
    """What a story says of itself. Any of it may be missing."""

    title: str = ""
    author: str = ""
    blurb: str = ""
    endings: int = 0
    minutes: int = 0


class Engine(Protocol):
    """A loaded story. It holds no game, so one serves every player, a move at a time.

    A state is JSON text. The same arguments give the same result in any process, or raise a Refusal.
    """

    counts_endings: bool
    """Whether the endings found are the score, since the story keeps none."""
    memory_factor: int

    @property
    def credits(self) -> Credits: ...

    @property
    def verbs(self) -> Mapping[str, str]:
        """Commands by their label, with `{0}` for a thing's phrase and `{1}` for a second thing's."""

    def begin(self, dice: int) -> tuple[str, StoryPage]: ...

    def advance(self, state: str, dice: int, move: str) -> tuple[str, StoryPage]: ...
