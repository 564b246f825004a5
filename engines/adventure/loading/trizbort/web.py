"""Reads the web app's JSON."""

import json
import re
from dataclasses import dataclass

from engines.adventure.loading.nodes import quoted
from engines.adventure.loading.safe_xml import MAX_DEPTH
from engines.adventure.loading.trizbort.drawing import (
    PORTS,
    Box,
    Connector,
    ConnectorEnd,
    Drawing,
    Thing,
    check_size,
    is_yes,
)
from engines.adventure.model.problems import Problem, WorldError

_END_TYPES = {1: "in", 2: "out", 3: "up", 4: "down"}
_KINDS = {
    0: "person", 1: "person", 2: "person", 3: "proper", 4: "person",
    6: "scenery", 7: "supporter", 8: "container", 10: "plural",
}  # fmt: skip
_BROKEN_LINE_STYLES = range(2, 6)
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[{}\[\]]', re.DOTALL)
_SAVE_AGAIN = "Save the map again from Trizbort."


@dataclass(frozen=True, slots=True)
class _Record:
    """A JSON object. Its getters give an empty value for a member that is missing or of the wrong type."""

    members: dict[str, object]
    line: int

    def text(self, name: str) -> str:
        value = self.members.get(name)
        if isinstance(value, float) and value.is_integer():
            value = int(value)
        return str(value).strip() if type(value) in (str, int) else ""

    def number(self, name: str) -> int:
        value = self.text(name)
        return int(value) if re.fullmatch(r"[0-9]{1,9}", value) else -1

    def yes(self, name: str) -> bool:
        return is_yes(self.members.get(name))

    def records(self, name: str) -> "list[_Record]":
        value = self.members.get(name)
        return [part for part in value if isinstance(part, _Record)] if isinstance(value, list) else []


def read_web(text: str) -> Drawing:
    root = _parse(text)
    if not isinstance(root, _Record) or not isinstance(root.members.get("elements"), list):
        message = 'This JSON is not a Trizbort map: it has no list of "elements".'
        raise WorldError([Problem(0, message, "Use a map saved by Trizbort, or a world in XML.")])
    drawing = Drawing(root.text("title"), root.text("author"), root.text("description"))
    for element in root.records("elements"):
        kind = element.text("type").casefold()
        if kind == "room":
            drawing.boxes.append(_box(element, root.text("startroom")))
        elif kind == "connector":
            drawing.connectors.append(_connector(element))
        elif kind == "note" and element.text("text"):
            note = quoted(element.text("text"))
            drawing.warn(element.line, f"The note {note} belongs to no room, so it was left out.")
        elif kind not in ("note", "block"):
            drawing.warn(element.line, f"An element of the unknown type {quoted(kind)} was left out.")
    return drawing


def _parse(text: str) -> object:
    lines = iter(_object_lines(text))

    def record(members: dict[str, object]) -> _Record:
        return _Record({name.lstrip("_").casefold(): value for name, value in members.items()}, next(lines))

    try:
        return json.loads(text, object_hook=record, strict=False)
    except json.JSONDecodeError as error:
        message = f"This is not well-formed JSON: {error.msg.removesuffix(' at')} at column {error.colno}."
        raise WorldError([Problem(error.lineno, message, _SAVE_AGAIN)]) from None
    except ValueError:
        raise WorldError([Problem(0, "The file holds a number that is too long.", _SAVE_AGAIN)]) from None


def _object_lines(text: str) -> list[int]:
    """Return the line that each object opens on, in closing order. Refuse too many, or too deep."""
    opened: list[int] = []
    closed: list[int] = []
    # The app saves everything on one line, and "Line 1" would tell the author nothing.
    line, position = int("\n" in text.strip()), 0
    for token in _STRING_OR_BRACKET.finditer(text):
        if token[0] in ("{", "["):
            line += text.count("\n", position, token.start())
            position = token.start()
            opened.append(line)
            if len(opened) > MAX_DEPTH:
                fix = f"Nest lists and objects at most {MAX_DEPTH} deep."
                raise WorldError([Problem(line, "The JSON is nested too deeply.", fix)])
        elif token[0] in ("}", "]") and opened:
            first_line = opened.pop()
            if token[0] == "}":
                closed.append(first_line)
                check_size(len(closed))
    return closed


def _box(room: _Record, start: str) -> Box:
    return Box(
        room.text("id"),
        room.text("name"),
        room.line,
        subtitle=room.text("subtitle"),
        description=room.text("description"),
        dark=room.yes("dark"),
        start=start not in ("", "0") and room.text("id") == start,
        end=room.yes("endroom"),
        things=[_thing(part) for part in room.records("objects")],
    )


def _thing(record: _Record) -> Thing:
    kind = _KINDS.get(record.number("kind"))
    return Thing(
        record.text("name"),
        record.line,
        record.text("description"),
        frozenset([kind] if kind else []),
        [_thing(part) for part in record.records("content")],
    )


def _connector(record: _Record) -> Connector:
    return Connector(
        _end(record, "start"),
        _end(record, "end"),
        record.line,
        one_way=record.yes("oneway"),
        dashed=record.number("linestyle") in _BROKEN_LINE_STYLES,
        label=record.text("name"),
    )


def _end(record: _Record, side: str) -> ConnectorEnd:
    box, port = record.text(f"dock{side}"), record.number(f"{side}dir")
    return ConnectorEnd(
        "" if box == "0" else box,
        port if 0 <= port < len(PORTS) else None,
        record.text(f"{side}label"),
        _END_TYPES.get(record.number(f"{side}type"), ""),
    )
