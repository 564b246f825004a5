"""Game night: its command, its cards, and the director that runs each one."""
