"""The daily games' records."""
