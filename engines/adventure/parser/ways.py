"""Finds the direction that a player means. Each function gives "" if there is none."""

from engines.adventure.model.places import Player
from engines.adventure.model.state import State
from engines.adventure.model.words import DIRECTION_WORDS, PUNCTUATION, Words, name_words
from engines.adventure.views import descriptions

_FILLERS = frozenset(
    {"to", "the", "through", "into", "towards", "stairs", "staircase", "steps", "ladder", "back", "please"}
)


def read_way(state: State, words: Words, *, by_name: bool) -> str:
    """Return a direction word, or the name of a door or a neighbouring room."""
    words = tuple(word for word in words if word not in _FILLERS and word not in PUNCTUATION)
    if direction := DIRECTION_WORDS.get("".join(words)):
        return direction
    name = set(words) - {"in", "inside"}
    if not (name and by_name):
        return ""
    world, known = state.world, descriptions.exits(state)
    for direction, way in Player(state).location.exits.items():
        if direction in known and name <= set(name_words(world.rooms[way.to].name)):
            return direction
        if way.door and name <= world.items[way.door].vocabulary:
            return direction
    return ""


def room_meant(state: State, words: Words) -> str:
    """Return the id of the seen room that the words name. Of several, the one seen last."""
    rooms, unlit = state.world.rooms, set(state.unlit)
    known = [room for room in reversed(state.seen) if room not in unlit]
    name = {word for word in words if word not in _FILLERS and word not in PUNCTUATION}
    state.work += len(known)
    names = {room: set(name_words(rooms[room].name)) - _FILLERS for room in known}
    fitting = [room for room in known if name == {f"#{room}"} or (name and name <= names[room])]
    return min(fitting, key=lambda room: (names[room] != name, room == state.room), default="")


def way_to(state: State, room: str) -> str:
    return next((direction for direction, way in Player(state).location.exits.items() if way.to == room), "")


def way_out(state: State) -> str:
    """Return "out", or the room's only exit if it has no such one."""
    known = descriptions.exits(state)
    return known[0] if len(known) == 1 and "out" not in state.world.rooms[state.room].exits else "out"
