"""Reads a world from any of the files that can hold one: our XML, or a Trizbort map of either kind."""

import re
from collections.abc import Sequence
from dataclasses import replace

from engines.adventure.loading.loader import load_world
from engines.adventure.loading.nodes import local_name
from engines.adventure.loading.safe_xml import decode, parse_xml
from engines.adventure.loading.trizbort.conversion import convert
from engines.adventure.loading.trizbort.desktop import read_desktop
from engines.adventure.loading.trizbort.drawing import Drawing
from engines.adventure.loading.trizbort.web import read_web
from engines.adventure.model.problems import Problem, WorldError
from engines.adventure.model.world import World
from engines.common.encodings import as_ascii

_XML_SIGNS = re.compile(rb"<(\?xml|!doctype|(\w{1,20}:)?(world|trizbort|room)[\s>/])", re.IGNORECASE)
# These count anywhere in a file, so that one pasted with a stray first line is still known.
_SURE_SIGNS = re.compile(
    rb'"_?(elements"\s*:\s*\[|startRoom"\s*:|grid"\s*:\s*\{)|<trizbort[\s>]|<world\s+\w+=', re.IGNORECASE
)


def looks_like_world(data: bytes, filename: str) -> bool:
    """Return whether a file is meant as a world or a map, however broken, rather than as a word list."""
    text = as_ascii(data)
    if _SURE_SIGNS.search(text) or (text.startswith(b"<") and _XML_SIGNS.search(text)):
        return True
    return filename.strip().casefold().endswith((".xml", ".trizbort"))


def read_world(data: bytes, name: str) -> World:
    """Load a world or a map. `name` is the title of a map that has none. Raises WorldError."""
    drawing = _read_drawing(data)
    if drawing is None:
        return load_world(data)
    conversion = convert(drawing, name)
    world, lines = load_world(conversion.xml), conversion.lines
    # The author has only the map, so later reports must point into that and not into its conversion.
    rooms = {
        key: replace(
            room,
            line=lines[key],
            exits={side: replace(way, line=lines[f"{key} {side}"]) for side, way in room.exits.items()},
        )
        for key, room in world.rooms.items()
    }
    items = {key: replace(item, line=lines[key]) for key, item in world.items.items()}
    return replace(world, rooms=rooms, items=items, warnings=conversion.warnings)


def convert_map(data: bytes, name: str) -> tuple[str, Sequence[Problem]]:
    """Give a Trizbort map as a world's XML, and what could not be carried over. Raises WorldError."""
    drawing = _read_drawing(data)
    if drawing is None:
        raise WorldError(
            [Problem(0, "This is already a Tricade world.", "Only Trizbort maps need converting.")]
        )
    conversion = convert(drawing, name)
    return conversion.xml, conversion.warnings


def _read_drawing(data: bytes) -> Drawing | None:
    """Return the map in a file, or None if the file is in our own format."""
    text = decode(data)
    if text.lstrip().startswith(("{", "[")):
        return read_web(text)
    root = parse_xml(data)
    tag = local_name(root)
    if tag not in ("world", "trizbort"):
        message = f"The file begins with <{tag[:70]}>, so it is neither a world nor a Trizbort map."
        raise WorldError([Problem(root.sourceline or 0, message, 'Begin a world with <world format="1">.')])
    return read_desktop(root) if tag == "trizbort" else None
