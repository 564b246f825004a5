"""The adventure's records."""
