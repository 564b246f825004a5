"""A player's profile and data in Discord."""
