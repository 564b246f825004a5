"""Which results are compared, how they are entered, and the leaderboards that show them."""
