"""The worlds that ship with Tricade."""

from functools import cache
from importlib.resources import files

from engines.adventure.loading.loader import load_world
from engines.adventure.model.words import listing
from engines.adventure.model.world import World
from engines.common.errors import EnglishRefusal

BUNDLED_WORLDS: tuple[str, ...] = ("mansion", "cloak", "thunder")


def bundled_source(name: str) -> bytes:
    if name not in BUNDLED_WORLDS:
        choices = listing(BUNDLED_WORLDS, "or")
        raise EnglishRefusal(f"No world of that name comes with Tricade. Choose {choices}.")
    return (files("engines.adventure") / "worlds" / f"{name}.xml").read_bytes()


@cache
def bundled_world(name: str) -> World:
    return load_world(bundled_source(name).decode())
