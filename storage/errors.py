"""Why the database did not take a change."""

from engines.errors import Refusal


class Unavailable(Refusal):
    def __init__(self, cause: str = "I can't reach my saves right now") -> None:
        super().__init__(f"{cause}, so nothing was changed, try again in a moment.")


class Repeated(Refusal):
    def __init__(self) -> None:
        super().__init__("That command has already been counted.")


class CannotOpen(Refusal):
    """The database cannot be used until the host mends something."""
