"""The monthly season's points."""
