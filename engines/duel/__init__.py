"""The duel: two players choose elements in secret."""
