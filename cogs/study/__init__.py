"""Study in Discord."""
