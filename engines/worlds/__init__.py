"""Worlds of every format: which engine a file needs, and those that come with Tricade."""
