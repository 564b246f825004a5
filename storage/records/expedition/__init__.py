"""The expedition's records."""
