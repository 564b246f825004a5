"""The monthly season: its cards, and its champion's role."""
