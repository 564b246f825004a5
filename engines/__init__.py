"""The rules of the three games, free of Discord, SQL, clocks and global randomness."""
