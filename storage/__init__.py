"""The schema, its migrations, and rows to and from engine values."""
