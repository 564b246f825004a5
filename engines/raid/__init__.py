"""The weekly raid: one boss for a whole server, worn down by a strike a day from each game."""
