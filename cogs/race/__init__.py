"""The race in Discord."""
