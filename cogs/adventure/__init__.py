"""The adventure in Discord."""
