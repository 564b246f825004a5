"""Plays compiled ink stories, by bink."""
