"""Plays Z-code stories, by voxam. Only `files` and `prose` can be imported without it."""
