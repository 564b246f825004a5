"""Why the database did not take a change."""

from engines.errors import Refusal


class Unavailable(Refusal):
    def __init__(self, cause: str = "I can't reach my saves right now") -> None:
        super().__init__(f"{cause}, so nothing was changed, try again in a moment.")


class Unconfirmed(Unavailable):
    """The database went away during the commit and stayed away, so the change may be saved or not."""

    def __init__(self) -> None:
        Refusal.__init__(
            self,
            "I lost my saves while writing that, so I can't tell whether it counted. "
            "Look at your game in a moment, before you repeat it.",
        )


class Repeated(Refusal):
    def __init__(self) -> None:
        super().__init__("That command has already been counted.")


class CannotOpen(Refusal):
    """The database cannot be used until the host mends something."""


class Damaged(CannotOpen):
    def __init__(self, name: str) -> None:
        super().__init__(f"{name} is damaged, or is not a database; check DATABASE_URL, or restore a backup.")


class NotAnswering(CannotOpen):
    """The database is down or busy, which may pass without the host's help."""


class WouldOverwrite(Refusal):
    """Going on would destroy data, and nobody has said that it may."""
