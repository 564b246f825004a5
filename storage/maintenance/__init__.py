"""Migrating, backing up and inspecting a database."""
