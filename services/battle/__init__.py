"""Classic battles and puzzles, and the /battle commands that expeditions share."""
