"""Writes a drawing as a world that can be explored at once and built on later."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from engines.adventure.loading.loader import MAX_NAME_LENGTH
from engines.adventure.loading.names import RESERVED_IDS
from engines.adventure.loading.nodes import quoted
from engines.adventure.loading.safe_xml import MAX_WORLD_BYTES
from engines.adventure.loading.trizbort.drawing import Box, Drawing, Thing
from engines.adventure.loading.trizbort.markup import comment, element, one_line, prose
from engines.adventure.loading.trizbort.start import choose_start
from engines.adventure.loading.trizbort.ways import Way, find_ways
from engines.adventure.model.problems import Problem, WorldError
from engines.adventure.model.words import DIRECTIONS, listing, name_words
from engines.adventure.model.world import FORMAT_VERSION

MAX_WARNINGS = 100
MAX_NESTING = 20
_ID_STEM = 40
_LIGHT = "glowstone"
_UNMAPPED = "The map does not show where that way leads."


@dataclass(frozen=True, slots=True)
class Conversion:
    xml: str
    warnings: tuple[Problem, ...]
    lines: dict[str, int]
    """The map's line for each room, item and door by id, and for each exit as "room-id direction"."""


def convert(drawing: Drawing, name: str) -> Conversion:
    if not drawing.boxes:
        raise WorldError([Problem(0, "The map has no rooms.", "Draw at least one.")])
    writer = _Writer(drawing)
    xml = "\n".join(['<?xml version="1.0" encoding="UTF-8"?>', *writer.world(name), ""])
    if len(xml.encode()) > MAX_WORLD_BYTES:
        message = f"As a world, the map is larger than {MAX_WORLD_BYTES // 1024**2} MB."
        raise WorldError([Problem(0, message, "Make the map smaller.")])
    warnings = sorted(dict.fromkeys(drawing.warnings), key=lambda problem: problem.line)
    if (extra := len(warnings) - MAX_WARNINGS) > 0:
        rest = Problem(
            warnings[MAX_WARNINGS].line, f"Warnings not shown, from here on: {extra}.", fatal=False
        )
        warnings[MAX_WARNINGS:] = [rest]
    return Conversion(xml, tuple(warnings), writer.lines)


def _merge_copies(drawing: Drawing) -> dict[str, int]:
    """Fold each reference room into the room it stands for, and give every key its room's position."""
    originals = {box.key: box for box in reversed(drawing.boxes) if box.key and not box.copy_of}
    copies = [box for box in drawing.boxes if box.copy_of in originals]
    drawing.boxes = [box for box in drawing.boxes if box.copy_of not in originals]
    places: dict[str, int] = {}
    for position, box in enumerate(drawing.boxes):
        if box.key and places.setdefault(box.key, position) != position:
            message = f"{box.label} has the id of an earlier room, which gets all their lines."
            drawing.warn(box.line, message, "Give it an id of its own.")
    for copy in copies:
        original = originals[copy.copy_of]
        original.things += copy.things
        original.notes += copy.notes
        original.start |= copy.start
        if copy.key:
            places.setdefault(copy.key, places[original.key])
        drawing.warn(copy.line, f"This box stands for {original.label}, so the two are one room.")
    return places


class _Writer:
    def __init__(self, drawing: Drawing) -> None:
        self.drawing = drawing
        self.lines: dict[str, int] = {}
        self.stems: Counter[str] = Counter()
        for box in drawing.boxes:
            box.name = self._name(box.name, box.line) or "Unnamed room"
        self.ways = find_ways(drawing, _merge_copies(drawing))
        self.room_ids = [self._new_id(box.name, "room", box.line) for box in drawing.boxes]
        self.door_ids: dict[int, str] = {}  # by the identity of the connector, since two may look alike
        self.doors: list[str] = []

    def world(self, fallback_title: str) -> list[str]:
        drawing = self.drawing
        rooms = [self._room(position) for position in range(len(drawing.boxes))]
        blocks = [prose("intro", drawing.description), self._light(), self.doors, *rooms]
        self._warn_of_lost_meanings()
        attributes = {
            "format": str(FORMAT_VERSION),
            "title": self._name(drawing.title, 0) or one_line(fallback_title)[:MAX_NAME_LENGTH],
            "author": one_line(drawing.author),
            "start": self.room_ids[self._start()],
        }
        return element("world", attributes, [line for block in blocks if block for line in ("", *block)][1:])

    def _name(self, text: str, line: int) -> str:
        name = one_line(text)
        if len(name) <= MAX_NAME_LENGTH:
            return name
        self.drawing.warn(line, f"The name {quoted(name)} was cut to {MAX_NAME_LENGTH} characters.")
        return name[: MAX_NAME_LENGTH - 1] + "…"

    def _new_id(self, name: str, kind: str, line: int) -> str:
        # ASCII only: schema validators disagree about which other characters are letters.
        stem = "-".join(filter(str.isascii, name_words(name)))[:_ID_STEM].strip("-") or kind
        new_id = stem
        while new_id in self.lines or new_id in RESERVED_IDS:
            self.stems[stem] += 1
            new_id = f"{stem}-{self.stems[stem] + 1}"
        self.lines[new_id] = line
        return new_id

    def _start(self) -> int:
        boxes = self.drawing.boxes
        marked = [position for position, box in enumerate(boxes) if box.start]
        exits = [[way.to for way in ways.values() if way.to is not None] for ways in self.ways]
        start = marked[0] if marked else choose_start(exits)
        if len(marked) != 1:
            cause = "Several rooms are" if marked else "No room is"
            message = f"{cause} marked as the start, so play begins in {boxes[start].label}."
            self.drawing.warn(boxes[start].line, message, "Mark one start room.")
        return start

    def _light(self) -> list[str]:
        dark = next((box for box in self.drawing.boxes if box.dark), None)
        if dark is None:
            return []
        cause = f"The map has dark rooms, such as {dark.label}, and cannot say what gives light"
        self.drawing.warn(dark.line, f"{cause}, so the player starts with a {_LIGHT}.")
        attributes: dict[str, str | bool] = {
            "id": self._new_id(_LIGHT, "item", 0),
            "name": _LIGHT,
            "lit": True,
        }
        light = element("item", attributes, prose("description", "It lights up the dark rooms of this map."))
        return element("player", {}, light)

    def _warn_of_lost_meanings(self) -> None:
        used = (way.connector for ways in self.ways for way in ways.values() if way.to is not None)
        dashed = {id(connector): connector.line for connector in used if connector.dashed}
        if dashed:
            message = f"Dashed lines ({len(dashed)} in all) are always open: a map does not store conditions."
            self.drawing.warn(min(dashed.values()), message)
        for box in self.drawing.boxes:
            if box.end:
                self.drawing.warn(box.line, f"{box.label} is an end room, but play goes on there.")

    def _room(self, position: int) -> list[str]:
        box, room_id, ways = self.drawing.boxes[position], self.room_ids[position], self.ways[position]
        body = [comment("An end room on the map: add a rule to win or lose.")] if box.end else []
        body += prose("description", box.subtitle, box.description, *_asides(box))
        body += [line for side in DIRECTIONS if side in ways for line in self._exit(room_id, ways[side])]
        body += self._items(box.things, 1)
        return element("room", {"id": room_id, "name": box.name, "dark": box.dark}, body)

    def _exit(self, room_id: str, way: Way) -> list[str]:
        self.lines[f"{room_id} {way.direction}"] = way.connector.line
        notes = list(filter(None, ["dashed" if way.connector.dashed else "", way.label]))
        remark = f" {comment('On the map: ' + ', '.join(notes))}" if notes else ""
        if way.to is None:
            return [f'<exit direction="{way.direction}">{_UNMAPPED}</exit>{remark}']
        attributes = {"direction": way.direction, "to": self.room_ids[way.to], "door": self._door(way)}
        return [element("exit", attributes)[0] + remark]

    def _door(self, way: Way) -> str:
        connector, door = way.connector, way.connector.door
        if door is None:
            return ""
        if id(connector) not in self.door_ids:
            name = self._name(door.name, connector.line) or "door"
            door_id = self.door_ids[id(connector)] = self._new_id(name, "door", connector.line)
            if door.locked:
                room = self.drawing.boxes[way.box].label
                message = f"The door {way.direction} from {room} was unlocked, since a map has no keys."
                self.drawing.warn(connector.line, message)
                self.doors.append(comment("Locked on the map: add locked and key."))
            attributes: dict[str, str | bool] = {
                "id": door_id,
                "name": name,
                "synonyms": "" if "door" in name_words(name) else "door",
                "open": door.open and not door.locked,
            }
            self.doors += element("door", attributes, prose("description", door.description))
        return self.door_ids[id(connector)]

    def _items(self, things: Sequence[Thing], depth: int) -> list[str]:
        if depth == MAX_NESTING and any(thing.contents for thing in things):
            message = f"Objects nested more than {MAX_NESTING} deep were put side by side."
            self.drawing.warn(things[0].line, message)
            things = _unpacked(things)
        return [line for thing in things for line in self._item(thing, depth)]

    def _item(self, thing: Thing, depth: int) -> list[str]:
        name, traits = self._name(thing.name, thing.line) or "unnamed thing", thing.traits
        kinds = [kind for kind in ("person", "container", "supporter") if kind in traits]
        if len(kinds) > 1:
            message = f"{quoted(name)} cannot be a {listing(kinds, 'and a')} at once, so it is a {kinds[0]}."
            self.drawing.warn(thing.line, message)
        if not kinds and not all(map(_is_scenery, thing.contents)):
            kinds = ["container"]
        attributes: dict[str, str | bool] = {
            "id": self._new_id(name, "item", thing.line),
            "name": name,
            "synonyms": "" if name_words(name) else "thing",
            "article": "none" if "proper" in traits or name[0].isdigit() else "",
            "plural": "plural" in traits,
            **dict.fromkeys(kinds[:1], True),
            "scenery": _is_scenery(thing),
            "wearable": "wearable" in traits,
        }
        description = prose(
            "description", thing.description, _scenery_line(thing.description, thing.contents)
        )
        return element("item", attributes, description + self._items(thing.contents, depth + 1))


def _is_scenery(thing: Thing) -> bool:
    return not thing.traits.isdisjoint(("scenery", "part"))


def _unpacked(things: Sequence[Thing]) -> list[Thing]:
    everything = list(things)
    for thing in everything:
        everything += thing.contents
        thing.contents = []
    return everything


def _asides(box: Box) -> list[str]:
    notes = [f"A note on the map: {note}" for note in box.notes if note.strip()]
    return [_scenery_line(box.description, box.things), *notes]


def _scenery_line(description: str, things: Sequence[Thing]) -> str:
    """Return a line naming the scenery that the description leaves out, which nothing else lists."""
    names = [one_line(thing.name) for thing in things if _is_scenery(thing)]
    words = set(name_words(description)) if names else set()
    unmentioned = [name for name in names if name and not words.issuperset(name_words(name))]
    return f"You notice: {listing(unmentioned)}." if unmentioned else ""
