"""Slash commands, buttons and cards."""
