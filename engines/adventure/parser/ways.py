"""Finds the direction that a player means. Each function gives "" if there is none."""

import re

from engines.adventure.model.places import Player
from engines.adventure.model.state import State
from engines.adventure.model.words import DIRECTION_WORDS, DIRECTIONS, PUNCTUATION, Words, name_words
from engines.adventure.views import descriptions

_FILLERS = frozenset(
    {"to", "the", "through", "into", "towards", "stairs", "staircase", "steps", "ladder", "back", "please"}
)
_ERRANDS = frozenset(
    name_words(
        "a an and toward for over on in inside of that this see find visit meet check look follow who what "
        "where is s it coming from"
    )
)
"""What "go and see who is calling" has beside the word that matters."""
_LITTLE_WORDS = frozenset(name_words("you your here there are was has have lead leads lie lies goes"))
_COMPASS = frozenset(DIRECTIONS) - {"in", "out"}
_CLAUSE_ENDS = re.compile(r"[.,;:!?\n]| and (?!(?:north|south|east|west|up|down)\b[.,])")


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


def way_described(state: State, words: Words) -> str:
    """Return the one exit that the words describe: by its author's words, or by what the room says of it."""
    wanted = {_stem(word) for word in words if word not in _FILLERS | _ERRANDS | PUNCTUATION}
    room, known = state.world.rooms[state.room], descriptions.exits(state)
    if not wanted or state.is_dark():
        return ""
    clauses = [name_words(clause) for clause in _CLAUSE_ENDS.split(str(Player(state).location.description))]

    def described(direction: str, *, by_text: bool) -> set[str]:
        way = room.exits[direction]
        found = {*way.words, *name_words(state.world.rooms[way.to].name)}
        for clause in clauses if by_text else ():
            if _COMPASS.intersection(clause) == {direction}:
                found.update(set(clause) - _LITTLE_WORDS)
        return set(map(_stem, found))

    for by_text in (False, True):
        if fitting := [direction for direction in known if wanted <= described(direction, by_text=by_text)]:
            return fitting[0] if len(fitting) == 1 else ""
    return ""


def room_of_person(state: State, words: Words) -> str:
    """Return the seen room where the one person with that name stands."""
    name = {word for word in words if word not in _FILLERS | _ERRANDS | PUNCTUATION}
    rooms = set(state.seen).difference(state.unlit, [state.room])
    people = (item for item in state.world.items.values() if item.person and name and name <= item.vocabulary)
    places = {place for person in people if (place := state.holder(person.id)) in rooms}
    return places.pop() if len(places) == 1 else ""


def _stem(word: str) -> str:
    return re.sub(r"(?<=...)(?:ing|s)$", "", word)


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
