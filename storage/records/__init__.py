"""Rows to and from values, by feature."""
