"""A player's profile and data."""
