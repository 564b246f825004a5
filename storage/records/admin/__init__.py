"""A server's settings and uploads."""
