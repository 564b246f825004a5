"""The elemental monster battle."""
