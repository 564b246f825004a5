"""Game night: the order of an evening, its bracket, its points and its teams."""
