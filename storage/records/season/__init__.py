"""The season's records."""
