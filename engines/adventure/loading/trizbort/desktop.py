"""Reads the desktop app's XML."""

import re
from collections.abc import Iterator

from lxml import etree

from engines.adventure.loading.nodes import local_name
from engines.adventure.loading.trizbort.drawing import (
    PORTS,
    Box,
    Connector,
    ConnectorEnd,
    Drawing,
    DrawnDoor,
    Thing,
    check_size,
    is_yes,
)

_TRAITS = {
    "c": "container", "u": "supporter", "s": "scenery", "w": "wearable", "h": "part",
    "m": "person", "f": "person", "p": "person", "!": "proper", "2": "plural",
}  # fmt: skip
_FLAGS = re.compile(r"\[([cuswhmfp!12 ]*)\]", re.IGNORECASE)
_ENTRY_BREAK = re.compile(r"(?<!\\)\||[\r\n]")
_NOTE = re.compile(r"\(([^()]*)\)")


def read_desktop(root: etree._Element) -> Drawing:
    check_size(_count_parts(root))
    info = {local_name(part): part.text or "" for block in _children(root, "info") for part in block}
    drawing = Drawing(info.get("title", ""), info.get("author", ""), info.get("description", ""))
    for page in _children(root, "map"):
        drawing.boxes += map(_box, _children(page, "room"))
        drawing.connectors += map(_connector, _children(page, "line"))
    return drawing


def _count_parts(root: etree._Element) -> int:
    pages = list(_children(root, "map"))
    elements = sum(map(len, pages))
    check_size(elements)
    lists = [objects.text or "" for page in pages for box in page for objects in _children(box, "objects")]
    return elements + sum(1 + sum(map(text.count, "|,\r\n")) for text in lists if text)


def _children(parent: etree._Element, *tags: str) -> Iterator[etree._Element]:
    return (child for child in parent if local_name(child) in tags)


def _attributes(element: etree._Element) -> dict[str, str]:
    return {name.casefold(): value.strip() for name, value in element.items()}


def _box(element: etree._Element) -> Box:
    given = _attributes(element)
    box = Box(
        given.get("id", ""),
        given.get("name", ""),
        element.sourceline or 0,
        subtitle=given.get("subtitle", ""),
        description=given.get("description", ""),
        dark=is_yes(given.get("isdark")),
        start=is_yes(given.get("isstartroom")),
        end=is_yes(given.get("isendroom")),
        copy_of=given.get("referenceroom", ""),
    )
    for objects in _children(element, "objects"):
        _read_objects(objects.text or "", objects.sourceline or 0, box)
    return box


def _read_objects(text: str, line: int, box: Box) -> None:
    holders: list[tuple[int, Thing]] = []
    for entry in _ENTRY_BREAK.split(text):
        indent = len(entry) - len(entry.lstrip())
        words = _FLAGS.sub("", entry).replace("\\|", "|").strip()
        if note := _NOTE.fullmatch(words):
            box.notes.append(note[1])
            continue
        flags = "".join(_FLAGS.findall(entry)).lower()
        traits = frozenset(_TRAITS[flag] for flag in flags if flag in _TRAITS)
        for name in _listed_names(words):
            while holders and holders[-1][0] >= indent:
                holders.pop()
            thing = Thing(name, line, traits=traits)
            (holders[-1][1].contents if holders else box.things).append(thing)
            holders.append((indent, thing))


def _listed_names(words: str) -> list[str]:
    """Split a list of things: two in "Rope, Knife", but one in "small, red key"."""
    names = [name.strip() for name in re.split(r",(?:\s|$)", words) if name.strip()]
    is_list = len(names) > 2 or all(name[0].isupper() for name in names)
    return names if is_list and "(" not in words else [words.rstrip(", ")]


def _connector(element: etree._Element) -> Connector:
    given = _attributes(element)
    # A line may bend at points in between; only its first and last vertices are ends.
    vertices = sorted(_children(element, "dock", "point"), key=_index)
    door = DrawnDoor(
        given.get("name", ""),
        given.get("description", ""),
        open=is_yes(given.get("open")),
        locked=is_yes(given.get("locked")),
    )
    return Connector(
        _end(vertices[0] if vertices else None, given.get("starttext", "")),
        _end(vertices[-1] if len(vertices) > 1 else None, given.get("endtext", "")),
        element.sourceline or 0,
        one_way=given.get("flow", "").casefold() == "oneway",
        dashed=given.get("style", "").casefold() == "dashed",
        label=given.get("midtext", ""),
        door=door if is_yes(given.get("door")) else None,
    )


def _index(vertex: etree._Element) -> int:
    index = _attributes(vertex).get("index", "")
    return int(index) if re.fullmatch(r"[0-9]{1,6}", index) else 0


def _end(vertex: etree._Element | None, label: str) -> ConnectorEnd:
    if vertex is None or local_name(vertex) != "dock":
        return ConnectorEnd(label=label)
    given = _attributes(vertex)
    port = given.get("port", "").casefold()
    return ConnectorEnd(given.get("id", ""), PORTS.index(port) if port in PORTS else None, label)
