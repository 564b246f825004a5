"""Use cases shared by Discord and the console: load, apply, save."""
