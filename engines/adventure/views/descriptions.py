"""The plain text that describes a room, an item, the inventory and the score."""

from collections.abc import Iterable, Sequence

from engines.adventure.model.places import Location, Player, SeenRoom
from engines.adventure.model.script import PLAYER
from engines.adventure.model.state import State
from engines.adventure.model.words import capitalised
from engines.adventure.model.world import Item, World
from engines.adventure.views.captions import all_of
from engines.common.messages import Message, Wording, compose, join, msg, msg_in, plural

NOT_HERE = msg("You can't see any such thing")
NO_WAY = msg("You can't go that way")
UNKNOWN_VERB = msg("That's not a verb I recognize")
STORY_OVER = msg('The story is over. You can "undo" your last step, or "restart" to play again.')
ALWAYS_SAVED = msg("Your game is saved after every command, so you can stop whenever you like.")
DARK_NAME = msg("Darkness")
_DARK_TEXT = msg("It is pitch dark, and you can't see a thing.")
_COMMANDS = {
    msg("Moving: {commands}"): "go north (or just n), up, down, in, out, back, go to a room",
    msg("Looking: {commands}"): "look, examine, read, search, inventory",
    msg("Things: {commands}"): (
        "take, drop, open, close, unlock, put in, put on, wear, take off, light, use, push, pull"
    ),
    msg("People: {commands}"): "talk to, ask about, give, say",
    msg("The game: {commands}"): "score, hint, journal, map, wait, again, undo, restart, help",
    msg("You can shorten and combine: {commands}"): (
        "x lamp, take all except the key, open box then look in it"
    ),
}
_MARKS = {"worn": msg_in("thing", "worn"), "lit": msg_in("thing", "lit")}


def room_name(state: State) -> Wording:
    return DARK_NAME if state.is_dark() else state.world.rooms[state.room].name


def _known_exits(state: State, location: Location, *, dark: bool) -> list[str]:
    """Return the exits to show. In the dark those are the ways back, or all if there is none."""
    exits = location.exits
    return (dark and [direction for direction, way in exits.items() if way.to in state.seen]) or list(exits)


def exits(state: State) -> list[str]:
    return _known_exits(state, Player(state).location, dark=state.is_dark())


def describe_exits(state: State) -> Message:
    return exits_line(exits(state))


def exits_line(directions: Sequence[str]) -> Message:
    """List the exits in the parser's own words, since the player may have to type one."""
    return msg("Exits: {ways}", ways=", ".join(directions)) if directions else msg("Exits: none")


def describe_room(state: State) -> Message:
    location, dark = Player(state).location, state.is_dark()
    ways = exits_line(_known_exits(state, location, dark=dark))
    if dark:
        return join(
            "\n\n", [join("\n", [DARK_NAME, state.render(location.room.darkness) or _DARK_TEXT]), ways]
        )
    prose, listed = [location.description], []
    for item in location.items:
        if presence := _presence(state, item):
            prose.append(presence)
        elif not item.scenery:
            listed.append(_label(state, item))
    heading = "\n".join(filter(None, [location.name, "\n\n".join(filter(None, prose))]))
    things = msg("You can see {things}.", things=all_of(listed)) if listed else None
    return join(
        "\n\n", [heading, join("\n", [ways, things, *_holdings(state, state.uncovered(location.id))])]
    )


def _presence(state: State, item: Item) -> str:
    """Return an item's own paragraph, which is true only while it is where the author put it."""
    return state.render(item.presence) if item.presence and item.id not in state.places else ""


def _label(state: State, item: Item) -> Wording:
    notes = [mark for kind, mark in _MARKS.items() if state.fact(kind, item.id)]
    if state.is_shut(item):
        notes.append(msg_in("thing", "closed"))
    return compose("{} ({})".format, item.a_name, join(", ", notes)) if notes else item.a_name


def listed_contents(state: State, holder: Item) -> list[Wording]:
    if state.is_shut(holder):
        return []
    return [_label(state, item) for item in state.contents(holder.id) if not item.scenery]


def _holdings(state: State, items: Iterable[Item]) -> list[Wording]:
    lines = []
    for item in items:
        if (item.container or item.supporter or item.person) and (held := listed_contents(state, item)):
            if item.person:
                line = msg("{thing} have {things}.") if item.plural else msg("{thing} has {things}.")
            elif item.container:
                line = msg("In {thing} you see {things}.")
            else:
                line = msg("On {thing} you see {things}.")
            lines.append(capitalised(line.format(thing=item.the_name, things=all_of(held))))
    return lines


def it_is(item: Item, state_words: Message) -> Message:
    """Say how a thing is. `state_words` is a message in the context "it is"."""
    sentence = msg("{thing} are {state}.") if item.plural else msg("{thing} is {state}.")
    return sentence.format(thing=capitalised(item.the_name), state=state_words)


def describe_inside(state: State, item: Item) -> Wording:
    if item.openable and not state.fact("open", item.id):
        return it_is(item, msg_in("it is", "closed"))
    return join("", _holdings(state, [item])) or (it_is(item, msg_in("it is", "open")) if item.door else "")


def describe_item(state: State, item: Item) -> Message:
    lines = [state.render(item.appearance) or state.render(item.writing), describe_inside(state, item)]
    return join("\n", lines) or msg("You see nothing special about {thing}.", thing=item.the_name)


def describe_inventory(state: State) -> Message:
    carried = [_label(state, item) for item in Player(state).inventory]
    if not carried:
        return msg("You're carrying nothing")
    heading = msg("You're carrying {things}", things=all_of(carried))
    return join("\n", [heading, *_holdings(state, state.uncovered(PLAYER))])


def describe_player(state: State) -> Message:
    worn = [item.a_name for item in state.contents(PLAYER) if state.fact("worn", item.id)]
    if worn:
        return msg("You look much as you always do, and are wearing {things}.", things=all_of(worn))
    return msg("You look much as you always do.")


def describe_story(world: World) -> Message:
    byline = msg("{title}, by {author}.", title=world.title, author=world.author)
    length = msg("It takes about {minutes} minutes.", minutes=world.minutes) if world.minutes > 1 else None
    return join(
        " ", [byline if world.author else f"{world.title}.", length, msg('Type "help" for how to play.')]
    )


def describe_score(state: State) -> Message:
    return plural(
        "You have {score} of a possible {max_score} points, in {count} move",
        "You have {score} of a possible {max_score} points, in {count} moves",
        state.moves,
        score=state.score,
        max_score=state.world.max_score,
    )


def describe_ending(state: State) -> Message:
    return join(
        "\n", [msg("You have won") if state.ending == "won" else msg("You have lost"), describe_score(state)]
    )


def describe_help(state: State) -> Message:
    # A world's own verbs stay out of the list: finding one is often the puzzle.
    hint = Player(state).location.hint
    commands = join("\n", (line.format(commands=typed) for line, typed in _COMMANDS.items()))
    return join("\n\n", [commands, msg("Hint: {hint}", hint=hint) if hint else None])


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
