"""The weekly raid's command and cards."""
