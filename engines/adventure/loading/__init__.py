"""Reads the XML format into a World, collecting every problem on the way."""
