"""A game in words and pictures."""
