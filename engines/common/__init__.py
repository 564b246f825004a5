"""Errors, messages and text, for every game."""
