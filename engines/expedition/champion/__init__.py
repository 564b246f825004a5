"""What a champion is and carries: a calling, lessons, relics and marks."""
