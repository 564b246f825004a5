"""A world, and one game's state in it."""
