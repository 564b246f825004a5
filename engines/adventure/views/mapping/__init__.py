"""The map of the rooms that a player has seen, as a picture or as plain text."""

from engines.adventure.views.mapping.picture import MapPicture, draw_map
from engines.adventure.views.mapping.sketch import sketch_map
