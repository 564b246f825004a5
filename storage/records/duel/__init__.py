"""The duel's records."""
