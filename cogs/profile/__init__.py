"""A player's profile in Discord."""
