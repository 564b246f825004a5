"""What worlds in Z-code and ink share: undo, slots, endings and menus around an interpreter."""
