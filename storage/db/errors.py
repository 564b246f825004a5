"""Why the database did not take a change."""

from engines.common.errors import EnglishRefusal, Refusal
from engines.common.messages import msg


class Unavailable(Refusal):
    """The saves cannot be used just now. Each subclass is one cause, and has a whole sentence for it."""

    _WORDING = msg("I can't reach my saves right now, so nothing was changed, try again in a moment.")

    def __init__(self) -> None:
        super().__init__(self._WORDING)


class Overloaded(Unavailable):
    """The bot has more to do than it can get through. Nothing is wrong with the database."""

    _WORDING = msg("I'm too busy right now, so nothing was changed, try again in a moment.")


class TooSlow(Unavailable):
    """The bot is waiting for a database that has not yet answered or failed."""

    _WORDING = msg("My saves are too slow right now, so nothing was changed, try again in a moment.")


class Unreadable(Unavailable):
    """This change needs a damaged part of the database. Others may go through."""

    _WORDING = msg(
        "Part of my saves is damaged, so nothing was changed. "
        "Please tell whoever runs this bot, who can restore a backup."
    )


class Unconfirmed(Unavailable):
    """The database went away during the commit and stayed away, so the change may be saved or not."""

    _WORDING = msg(
        "I lost my saves while writing that, so I can't tell whether it counted. "
        "Look at your game in a moment, before you repeat it."
    )


class Repeated(Refusal):
    """Discord delivered the same event twice."""

    def __init__(self) -> None:
        super().__init__(msg("That command has already been counted."))


class CannotOpen(EnglishRefusal):
    """The database cannot be used until the host mends something."""


class Damaged(CannotOpen):
    def __init__(self, name: str) -> None:
        super().__init__(f"{name} is damaged, or is not a database; check DATABASE_URL, or restore a backup.")


class NotAnswering(CannotOpen):
    """The database is down or busy, which may pass without the host's help."""


class DiskFull(NotAnswering):
    """The disk is full. It is worth a restart, since room is often made meanwhile."""

    def __init__(self, name: str) -> None:
        super().__init__(f"The disk that holds {name} is full; make room on it.")


class WouldOverwrite(EnglishRefusal):
    """Going on would destroy data, and nobody has said that it may."""
