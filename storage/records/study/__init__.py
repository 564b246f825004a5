"""Decks, lessons and progress, to and from rows."""
