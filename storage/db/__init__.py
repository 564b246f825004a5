"""Connections, the writer and its transactions."""
