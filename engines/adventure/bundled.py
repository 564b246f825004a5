"""The worlds that ship with Tricade."""

from functools import cache
from importlib.resources import files

from engines.adventure.loading.loader import load_world
from engines.adventure.world import World
from engines.errors import Refusal

BUNDLED_WORLDS: tuple[str, ...] = ("mansion", "cloak")


@cache
def bundled_world(name: str) -> World:
    if name not in BUNDLED_WORLDS:
        raise Refusal(f"No world of that name comes with Tricade. Choose {' or '.join(BUNDLED_WORLDS)}.")
    return load_world((files("engines.adventure") / "worlds" / f"{name}.xml").read_bytes())
