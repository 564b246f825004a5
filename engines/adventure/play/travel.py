"""Walks to a room that the player has seen, by the ways that their map shows."""

from dataclasses import dataclass

from engines.adventure.model.places import Location
from engines.adventure.model.script import PLAYER, Action
from engines.adventure.model.state import State
from engines.adventure.model.world import Exit
from engines.adventure.play import verbs
from engines.adventure.views.captions import all_of
from engines.common.messages import Wording, join, msg

_ROOMS_NAMED = 4

Steps = dict[str, tuple[str, str]]
"""For each room, nearest first, the room before it and the direction to take from there."""


@dataclass(frozen=True, slots=True)
class Destination:
    """A room that `command` walks to."""

    id: str
    name: str
    command: str


def destinations(state: State) -> list[Destination]:
    """Return the rooms to go to, nearest first. One known only in the dark has no name to go by."""
    rooms = _steps(state, clear_only=True) | _steps(state, clear_only=False)
    unlit = set(state.unlit)
    return [
        Destination(room, state.world.rooms[room].name, f"go to #{room}")
        for room in rooms
        if room not in unlit
    ]


def _steps(state: State, *, clear_only: bool) -> Steps:
    unvisited = set(state.seen) - {state.room}
    carried = {item.id for item in state.uncovered(PLAYER)}

    def is_clear(way: Exit) -> bool:
        locked = (
            way.door and state.fact("locked", way.door) and state.world.items[way.door].key not in carried
        )
        return not locked and state.holds(way.condition)

    steps: Steps = {}
    rooms = [state.room]
    for room in rooms:  # grows as it goes
        for direction, way in Location(state, room).exits.items():
            if way.to in unvisited and (not clear_only or is_clear(way)):
                unvisited.remove(way.to)
                steps[way.to] = room, direction
                rooms.append(way.to)
    state.work += len(rooms)
    return steps


def _route(state: State, room: str) -> list[tuple[str, str]]:
    """Return each direction and where it leads. A blocked way is the last resort."""
    steps = _steps(state, clear_only=True)
    if room not in steps:
        steps = _steps(state, clear_only=False)
    route = []
    while room in steps:
        route.append((steps[room][1], room))
        room = steps[room][0]
    return route[::-1]


def walk_to(state: State, room: str, max_work: int) -> tuple[Wording, str]:
    """Give the reply, and the last room left. Each step is a turn, and any event ends the walk."""
    name, route = state.world.rooms[room].name, _route(state, room)
    if not route:
        no_way = msg("You know no way to {room} from here.", room=name)
        return msg("You are already there.") if room == state.room else no_way, ""
    passed: list[str] = []
    for direction, expected in route:
        passed.append(state.room)
        outcome = verbs.take_turn(state, Action("go", direction=direction))
        if outcome.eventful or state.room != expected or state.work >= max_work:
            break
    if state.room == passed[-1]:
        passed.pop()
    names: list[Wording] = [state.world.rooms[step].name for step in passed[1:] if step not in state.unlit]
    if len(names) > _ROOMS_NAMED:
        names[_ROOMS_NAMED - 1 :] = [msg("{number} more rooms", number=len(names) - _ROOMS_NAMED + 1)]
    reply = join("\n", [msg("(by way of {rooms})", rooms=all_of(names)) if names else None, outcome.text])
    if state.room != room and not state.ending:
        reply = join("\n\n", [reply, msg("(You stop on the way to {room}.)", room=name)])
    return reply, passed[-1] if passed else ""
