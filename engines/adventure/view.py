"""The plain text that describes a room, an item, the inventory and the score."""

from collections.abc import Iterable

from engines.adventure.places import Location, Player, SeenRoom
from engines.adventure.script import PLAYER
from engines.adventure.state import State
from engines.adventure.words import capitalised, listing
from engines.adventure.world import Item, World

NOT_HERE = "You can't see any such thing"
NO_WAY = "You can't go that way"
UNKNOWN_VERB = "That's not a verb I recognize"
STORY_OVER = 'The story is over. You can "undo" your last step, or "restart" to play again.'
ALWAYS_SAVED = "Your game is saved after every command, so you can stop whenever you like."
DARK_NAME = "Darkness"
_DARK_TEXT = "It is pitch dark, and you can't see a thing."
_COMMANDS = """\
Moving: go north (or just n), up, down, in, out, back, go to a room
Looking: look, examine, read, search, inventory
Things: take, drop, open, close, unlock, put in, put on, wear, take off, light, use, push, pull
People: talk to, ask about, give, say
The game: score, hint, journal, map, wait, again, undo, restart, help
You can shorten and combine: x lamp, take all except the key, open box then look in it"""


def room_name(state: State) -> str:
    return DARK_NAME if state.is_dark() else state.world.rooms[state.room].name


def _known_exits(state: State, location: Location, *, dark: bool) -> list[str]:
    """In the dark the player knows only the ways back, or gropes for any if there is no way back."""
    exits = location.exits
    return (dark and [direction for direction, way in exits.items() if way.to in state.seen]) or list(exits)


def exits(state: State) -> list[str]:
    return _known_exits(state, Player(state).location, dark=state.is_dark())


def describe_exits(state: State) -> str:
    return _exits_line(exits(state))


def _exits_line(directions: list[str]) -> str:
    return f"Exits: {', '.join(directions) or 'none'}"


def describe_room(state: State) -> str:
    location, dark = Player(state).location, state.is_dark()
    ways = _exits_line(_known_exits(state, location, dark=dark))
    if dark:
        return f"{DARK_NAME}\n{state.render(location.room.darkness) or _DARK_TEXT}\n\n{ways}"
    prose, listed = [location.description], []
    for item in location.items:
        if presence := _presence(state, item):
            prose.append(presence)
        elif not item.scenery:
            listed.append(_label(state, item))
    heading = "\n".join(filter(None, [location.name, "\n\n".join(filter(None, prose))]))
    things = [f"You can see {listing(listed)}."] if listed else []
    return "\n".join([heading, "", ways, *things, *_holdings(state, state.uncovered(location.id))])


def _presence(state: State, item: Item) -> str:
    """An item's own paragraph, which is true only while it is where the author put it."""
    return state.render(item.presence) if item.presence and item.id not in state.places else ""


def _label(state: State, item: Item) -> str:
    notes = [kind for kind in ("worn", "lit") if state.fact(kind, item.id)]
    if state.is_shut(item):
        notes.append("closed")
    return f"{item.a_name} ({', '.join(notes)})" if notes else item.a_name


def listed_contents(state: State, holder: Item) -> list[str]:
    if state.is_shut(holder):
        return []
    return [_label(state, item) for item in state.contents(holder.id) if not item.scenery]


def _holdings(state: State, items: Iterable[Item]) -> list[str]:
    lines = []
    for item in items:
        if (item.container or item.supporter or item.person) and (held := listed_contents(state, item)):
            if item.person:
                lines.append(
                    f"{capitalised(item.the_name)} {'have' if item.plural else 'has'} {listing(held)}."
                )
            else:
                lines.append(f"{'In' if item.container else 'On'} {item.the_name} you see {listing(held)}.")
    return lines


def it_is(item: Item, state_words: str) -> str:
    return f"{capitalised(item.the_name)} {'are' if item.plural else 'is'} {state_words}."


def describe_inside(state: State, item: Item) -> str:
    if item.openable and not state.fact("open", item.id):
        return it_is(item, "closed")
    return "".join(_holdings(state, [item])) or (it_is(item, "open") if item.door else "")


def describe_item(state: State, item: Item) -> str:
    lines = [state.render(item.appearance) or state.render(item.writing), describe_inside(state, item)]
    return "\n".join(filter(None, lines)) or f"You see nothing special about {item.the_name}."


def describe_inventory(state: State) -> str:
    carried = [_label(state, item) for item in Player(state).inventory]
    if not carried:
        return "You're carrying nothing"
    return "\n".join([f"You're carrying {listing(carried)}", *_holdings(state, state.uncovered(PLAYER))])


def describe_player(state: State) -> str:
    worn = [item.a_name for item in state.contents(PLAYER) if state.fact("worn", item.id)]
    return "You look much as you always do" + (f", and are wearing {listing(worn)}." if worn else ".")


def describe_story(world: World) -> str:
    byline = f", by {world.author}" if world.author else ""
    length = f" It takes about {world.minutes} minutes." if world.minutes > 1 else ""
    return f'{world.title}{byline}.{length} Type "help" for how to play.'


def describe_score(state: State) -> str:
    moves = "1 move" if state.moves == 1 else f"{state.moves} moves"
    return f"You have {state.score} of a possible {state.world.max_score} points, in {moves}"


def describe_help(state: State) -> str:
    # A world's own verbs stay out of the list: finding one is often the puzzle.
    hint = Player(state).location.hint
    return f"{_COMMANDS}\n\nHint: {hint}" if hint else _COMMANDS


def seen_rooms(state: State) -> list[SeenRoom]:
    seen, unlit = set(state.seen), set(state.unlit)
    rooms = []
    for room_id in state.seen:
        location, dark = Location(state, room_id), room_id in unlit
        ways = {
            direction: way.to if way.to in seen else None
            for direction, way in location.exits.items()
            if way.to in seen or not dark
        }
        rooms.append(SeenRoom(room_id, DARK_NAME if dark else location.name, room_id == state.room, ways))
    return rooms
