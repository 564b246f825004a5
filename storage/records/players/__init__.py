"""The records of players themselves."""
