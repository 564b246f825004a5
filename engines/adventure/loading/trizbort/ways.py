"""Turns a drawing's connectors into exits, one for each direction of a room."""

from dataclasses import dataclass, replace

from engines.adventure.loading.nodes import quoted
from engines.adventure.loading.trizbort.drawing import PORTS, Connector, ConnectorEnd, Drawing
from engines.adventure.model.words import DIRECTION_WORDS, DIRECTIONS, Words, name_words

_COMPASS = DIRECTIONS[:8]
_INITIALS = {"u": "up", "d": "down", "i": "in", "o": "out"}
_SYNONYMS = {"enter": "in", "exit": "out", "dn": "down"}
_WIDEST_TURN = 4  # in ports: a quarter of the compass


@dataclass(frozen=True, slots=True)
class Way:
    """An exit. `to` is None where the map does not say; `port` is where its line leaves the room."""

    box: int
    direction: str
    to: int | None
    connector: Connector
    port: int
    label: str
    folded: bool = False


Ways = list[dict[str, Way]]
"""For each of the drawing's boxes, its exits by direction."""


def find_ways(drawing: Drawing, places: dict[str, int]) -> Ways:
    """Return the exits. `places` has the position in `drawing.boxes` of each key that can be docked at."""
    finder = _Finder(drawing, places)
    wanted = [way for connector in drawing.connectors for way in finder.ways_along(connector)]
    ways: Ways = [{} for _ in drawing.boxes]
    known = sorted((way for way in wanted if way.to is not None), key=lambda way: way.folded)
    # Every exit that can have its own direction takes it before any other is moved aside.
    losers = [way for way in known if ways[way.box].setdefault(way.direction, way) is not way]
    for way in losers:
        _settle_clash(drawing, way, ways[way.box])
    for way in wanted:
        if way.to is None:
            ways[way.box].setdefault(way.direction, way)
    return ways


def _settle_clash(drawing: Drawing, way: Way, taken: dict[str, Way]) -> None:
    if way.to is None or taken[way.direction].to == way.to:
        return
    free = next((side for side in _nearby(way) if side not in taken), None)
    clash = f"{drawing.boxes[way.box].label} has two exits {way.direction}."
    outcome = f"now goes {free}" if free else "was left out"
    drawing.warn(
        way.connector.line,
        f"{clash} The one to {drawing.boxes[way.to].label} {outcome}.",
        "Give each its own direction.",
    )
    if free:
        taken[free] = replace(way, direction=free)


def _nearby(way: Way) -> list[str]:
    """Return the compass directions closest to where the line leaves its room."""
    port = way.port
    turns = {side: min((2 * i - port) % 16, (port - 2 * i) % 16) for i, side in enumerate(_COMPASS)}
    return sorted((side for side in _COMPASS if turns[side] <= _WIDEST_TURN), key=turns.__getitem__)


def _port_direction(port: int) -> str:
    """Return a port's direction. The in-between ones fold to north, east, south and west."""
    nearest = round(port / 4) * 4 % len(PORTS) if port % 2 else port
    return _COMPASS[nearest // 2]


def _label_direction(label: str, *, initials: bool) -> str:
    word = "".join(name_words(label[:40]))
    if word in _INITIALS:
        return _INITIALS[word] if initials else ""
    return DIRECTION_WORDS.get(word) or _SYNONYMS.get(word, "")


def _read_labels(connector: Connector) -> list[ConnectorEnd]:
    """Return both ends, with any label that is a direction moved into `direction`."""
    ends = (connector.start, connector.end)
    # A lone "D" may be a door or a map reference, so an initial needs its partner where there can be one.
    two_way = all(end.box for end in ends) and not connector.one_way
    initials = not two_way or all(_label_direction(end.label, initials=True) for end in ends)
    return [
        replace(end, label="", direction=end.direction or direction)
        if (direction := _label_direction(end.label, initials=initials))
        else end
        for end in ends
    ]


class _Finder:
    def __init__(self, drawing: Drawing, places: dict[str, int]) -> None:
        self.drawing, self.places = drawing, places
        self.named: dict[Words, list[int]] = {}
        for position, box in enumerate(drawing.boxes):
            self.named.setdefault(name_words(box.name), []).append(position)

    def ways_along(self, connector: Connector) -> list[Way]:
        start, end = _read_labels(connector)
        label = " / ".join(
            " ".join(text.split()) for text in (start.label, connector.label, end.label) if text
        )
        first, second = self.places.get(start.box), self.places.get(end.box)
        if (start.box, start.port) == (end.box, end.port):
            second = None  # a line from a port to itself is how Trizbort marks an unexplored exit
        if first is not None and second is not None:
            if label:
                rooms = " to ".join(self.drawing.boxes[box].label for box in (first, second))
                self._warn(connector, f"The label {quoted(label)} on the line from {rooms} has no effect.")
            back = [] if connector.one_way else self._way(connector, end, first, label)
            return self._way(connector, start, second, label) + back
        if first is not None:
            return self._loose(connector, start, end, label)
        if second is not None and not connector.one_way:
            return self._loose(connector, end, start, label)
        line = f"The line {quoted(label)}" if label else "A line"
        self._warn(connector, f"{line} starts in no room, so it was left out.")
        return []

    def _loose(
        self, connector: Connector, docked: ConnectorEnd, loose: ConnectorEnd, label: str
    ) -> list[Way]:
        """Return the ways of a line that was cut short, with its destination written on it."""
        box = self.places[docked.box]
        texts = (loose.label, connector.label, docked.label)
        found = next(filter(None, (self._rooms_called(text, box) for text in texts)), [])
        ways = self._way(connector, docked, found[0] if len(found) == 1 else None, label)
        if ways and len(found) != 1:
            line = f"The line {ways[0].direction} from {self.drawing.boxes[box].label}"
            cause = "could mean several rooms" if found else "is not a room on this map"
            reason = f": {quoted(label)} {cause}" if label else ""
            self._warn(connector, f"{line} leads nowhere{reason}.", "Join it to a room.")
        return ways

    def _rooms_called(self, label: str, other_than: int) -> list[int]:
        words = name_words(label)
        for prefix in ((), ("to",), ("to", "the")):
            name = words[len(prefix) :]
            if name and words[: len(prefix)] == prefix and name in self.named:
                return [box for box in self.named[name][:3] if box != other_than]
        return []

    def _way(self, connector: Connector, end: ConnectorEnd, to: int | None, label: str) -> list[Way]:
        box = self.places[end.box]
        if end.direction:
            return [Way(box, end.direction, to, connector, end.port or 0, label)]
        if end.port is not None:
            return [Way(box, _port_direction(end.port), to, connector, end.port, label, end.port % 2 == 1)]
        room = self.drawing.boxes[box].label
        self._warn(connector, f"A line leaves {room} in no known direction, so that exit was left out.")
        return []

    def _warn(self, connector: Connector, message: str, fix: str = "") -> None:
        self.drawing.warn(connector.line, message, fix)
