"""The battle in Discord."""
