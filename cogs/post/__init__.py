"""The daily post: its card, its settings, and its rounds."""
