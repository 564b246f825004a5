"""A room and the player as they are in one game: light views over that game's state."""

from dataclasses import dataclass

from engines.adventure.model.script import NOWHERE, PLAYER
from engines.adventure.model.state import State
from engines.adventure.model.words import name_words
from engines.adventure.model.world import Exit, Hint, Item, Room
from engines.common.messages import Wording


class _Holder:
    __slots__ = ("_state", "id")

    def __init__(self, state: State, holder_id: str) -> None:
        self._state = state
        self.id = holder_id

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Holder) and other._state is self._state and other.id == self.id

    def __hash__(self) -> int:
        return hash(self.id)

    def has_item(self, item: Item | str) -> bool:
        """Return whether this item, or one with this id or full name, is held directly."""
        if isinstance(item, Item):
            return self._state.holder(item.id) == self.id
        words = name_words(item)
        return any(held.id == item or words in held.phrases for held in self._state.contents(self.id))

    def add_item(self, item: Item) -> None:
        """Bring an item here from wherever it is."""
        self._state.place(item.id, self.id)

    def remove_item(self, item: Item) -> None:
        """Take an item out of play, if it is here."""
        if self.has_item(item):
            self._state.place(item.id, NOWHERE)


class Location(_Holder):
    __slots__ = ()

    @property
    def room(self) -> Room:
        return self._state.world.rooms[self.id]

    @property
    def name(self) -> str:
        return self.room.name

    @property
    def description(self) -> str:
        return self._state.render(self.room.description)

    @property
    def items(self) -> list[Item]:
        return self._state.contents(self.id)

    @property
    def exits(self) -> dict[str, Exit]:
        """The ways out that are no secret, including those that are shut for now."""
        return {
            direction: way
            for direction, way in self.room.exits.items()
            if way.to and (not way.hidden or self._state.holds(way.condition))
        }

    @property
    def current_hint(self) -> Hint | None:
        """The room's first hint that still applies, or else the world's."""
        hints = (*self.room.hints, *self._state.world.hints)
        return next((hint for hint in hints if self._state.holds(hint.condition)), None)

    @property
    def hint(self) -> str | None:
        hint = self.current_hint
        return self._state.render(hint.stages[0]) if hint else None

    def has_exit(self, direction: str) -> bool:
        """Return whether the way is clear, doors aside."""
        way = self.room.exits.get(direction)
        return bool(way and way.to and self._state.holds(way.condition))

    def get_exit_location(self, direction: str) -> "Location | None":
        return Location(self._state, self.room.exits[direction].to) if self.has_exit(direction) else None


class Player(_Holder):
    __slots__ = ()

    def __init__(self, state: State) -> None:
        super().__init__(state, PLAYER)

    @property
    def location(self) -> Location:
        return Location(self._state, self._state.room)

    @property
    def inventory(self) -> list[Item]:
        return self._state.contents(PLAYER)

    def move_to_location(self, location: Location) -> None:
        self._state.room = location.id
        self._state.note_room()


@dataclass(frozen=True, slots=True)
class SeenRoom:
    """A room on the player's map. An exit's value is None while its far room is unseen."""

    id: str
    name: Wording
    here: bool
    exits: dict[str, str | None]
