"""The command line, the settings, the Discord client and the console."""
