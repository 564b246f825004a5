"""Playing by menus."""
