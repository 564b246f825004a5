"""Parts of cards that several games share."""
