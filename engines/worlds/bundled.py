"""The worlds that come with Tricade, in any format."""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

from engines.adventure import BUNDLED_WORLDS, bundled_source, bundled_world
from engines.adventure.interface import LoadedWorld
from engines.adventure.xml_world import XmlWorld
from engines.worlds.files import HAS_INK
from engines.worlds.loading import load

_IN_INK = ("bees",) if HAS_INK else ()
BUILT_IN: tuple[str, ...] = (*BUNDLED_WORLDS, *_IN_INK)


class BuiltIn(NamedTuple):
    source: bytes
    world: LoadedWorld


@cache
def built_in(name: str) -> BuiltIn:
    if name in _IN_INK:
        source = (files("engines.ink") / "worlds" / f"{name}.ink.json").read_bytes()
        return BuiltIn(source, load(source, name))
    return BuiltIn(bundled_source(name), XmlWorld(bundled_world(name)))
