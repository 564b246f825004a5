"""Builders for small Trizbort files. Each desktop element gets a line of its own, from line 2."""

import json
from importlib.resources import files
from xml.sax.saxutils import escape, quoteattr

from lxml import etree

from engines.adventure import load_world
from engines.adventure.loading.formats import convert_map, read_world

SCHEMA = etree.XMLSchema(etree.fromstring(files("engines.adventure").joinpath("world.xsd").read_bytes()))


def _attributes(values):
    return "".join(f" {name}={quoteattr(str(value))}" for name, value in values.items())


def room(key, name, objects="", **more):
    return (
        f"<room{_attributes({'id': key, 'name': name, **more})}><objects>{escape(objects)}</objects></room>"
    )


def line(start, end, **more):
    """Each end is like "1 nw", or None if it is loose."""
    vertices = [
        '<dock index="{}" id="{}" port="{}"/>'.format(i, *dock.split()) if dock else f'<point index="{i}"/>'
        for i, dock in enumerate((start, end))
    ]
    return f"<line{_attributes(more)}>{''.join(vertices)}</line>"


def desktop(*elements, info=""):
    fonts = "<settings><fonts><room>Arial</room><line>Arial</line></fonts></settings>"
    return "\n".join([f"<trizbort><info>{info}</info><map>", *elements, f"</map>{fonts}</trizbort>"]).encode()


def web(*elements, indent=None, **more):
    return json.dumps({"elements": elements, **more}, indent=indent).encode()


def load(data):
    """Read a map, and check that its conversion is valid and gives the same world."""
    world = read_world(data, "sample")
    xml, warnings = convert_map(data, "sample")
    SCHEMA.assertValid(etree.fromstring(xml.encode()))
    converted = load_world(xml)
    assert (converted.rooms, converted.items, converted.start) == (world.rooms, world.items, world.start)
    assert converted.warnings == ()
    assert tuple(warnings) == world.warnings
    assert not any(warning.fatal for warning in warnings)
    return world


def exits(world, room_id):
    return {direction: way.to for direction, way in world.rooms[room_id].exits.items()}


def warning_lines(world, words):
    return [warning.line for warning in world.warnings if words in warning.message]
