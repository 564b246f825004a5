"""Duels, their challenges and their ratings."""
