"""The map of the rooms that a player has seen, as a picture or as plain text."""

from engines.adventure.mapping.picture import Picture, draw_map
from engines.adventure.mapping.sketch import sketch_map

__all__ = ["Picture", "draw_map", "sketch_map"]
