"""The menus that play a game by taps. A path of short keys names a menu, or a command at the end of one."""

from base64 import urlsafe_b64encode
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from hashlib import blake2b
from typing import NamedTuple

from engines.adventure.model.words import DIRECTIONS
from engines.adventure.views.captions import way_label
from engines.common.messages import Message, Wording, msg

Path = tuple[str, ...]

THINGS, PLACES, TALK, DEEDS, ANSWERS, SLOTS = "things", "places", "talk", "deeds", "answers", "slots"
"""The keys that a path begins with."""

PAGE_LENGTH = 24
AT_HAND = 6
"""How many things get a button of their own."""
_MAX_LABEL = 200


class Choice(NamedTuple):
    """One line of a menu."""

    key: str
    label: Wording
    marked: bool = False
    """Of a thing, that it is carried. Of something to say, that it has been said."""


@dataclass(frozen=True, slots=True)
class Menu:
    """A few likely choices, and one page of the rest."""

    path: Path
    title: Wording
    likely: tuple[Choice, ...]
    listed: tuple[Choice, ...]
    page: int
    pages: int


@dataclass(frozen=True, slots=True)
class Order:
    """The end of a path: a command to play as if it were typed."""

    command: str
    sentence: str
    """The same for people to read, with names in place of ids."""
    lingers: bool = False
    """Whether the player will want the same menu next, as after examining what could be taken."""


class Branch(NamedTuple):
    name: str
    """Tells it from the others in its menu."""
    label: Wording
    open: Callable[[], "Fork | Order"]
    marked: bool = False

    def choice(self) -> Choice:
        # Cutting a message would lose its translation, and only an author's label can be too long.
        label = self.label if isinstance(self.label, Message) else self.label[:_MAX_LABEL]
        return Choice(_key(self.name), label, self.marked)


class Fork(NamedTuple):
    title: Wording
    likely: Sequence[Branch] = ()
    listed: Sequence[Branch] = ()

    def menu(self, path: Path, page: int) -> Menu:
        pages = max(1, -(-len(self.listed) // PAGE_LENGTH))
        page %= pages
        listed = self.listed[page * PAGE_LENGTH : (page + 1) * PAGE_LENGTH]
        likely = tuple(map(Branch.choice, self.likely))
        return Menu(path, self.title, likely, tuple(map(Branch.choice, listed)), page, pages)

    def follow(self, path: Path, page: int) -> Menu | Order | None:
        """Return what a path that begins here leads to, or None if it is not on offer."""
        reached: Fork | Order = self
        for key in path[1:]:
            branches = () if isinstance(reached, Order) else (*reached.likely, *reached.listed)
            branch = next((branch for branch in branches if _key(branch.name) == key), None)
            if branch is None:
                return None
            reached = branch.open()
        return reached if isinstance(reached, Order) else reached.menu(path, page)


def second_choice(title: Wording, branches: Sequence[Branch]) -> Fork:
    return Fork(title, branches[:AT_HAND], branches[AT_HAND:])


def other_ways(exits: Collection[str]) -> Branch:
    """Return the directions that are no exit, since a story can answer those too."""
    ways = {f"go {way}": way_label(way) for way in DIRECTIONS if way not in exits}
    branches = [Branch(going, label, partial(Order, going, going)) for going, label in ways.items()]
    invitation = msg("Try another way…")
    return Branch("ways", invitation, partial(Fork, invitation, (), branches))


@lru_cache(maxsize=4096)
def _key(name: str) -> str:
    """Return a short hash of a name. An id can be too long, and a position changes between editions."""
    return urlsafe_b64encode(blake2b(name.encode(), digest_size=6).digest()).decode()
