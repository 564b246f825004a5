"""Study: decks of words with their meanings, and the lessons that teach them."""
