"""The duel in Discord."""
