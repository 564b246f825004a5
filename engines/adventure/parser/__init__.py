"""Reads what a player typed."""
