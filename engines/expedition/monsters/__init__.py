"""What a champion fights: the kinds of monster, the bosses, and an enemy as it is met."""
