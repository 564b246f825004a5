"""A run of days with play, which a player and a server keep by the same rule."""

from typing import NamedTuple

GRACE_SECONDS = 48 * 3600
"""A streak outlives a missed date if play comes again within this time."""
WRONG_CLOCK_DAYS = 7
"""A last day that is further ahead than this was saved while the host's clock was wrong."""


class Streak(NamedTuple):
    day: int = 0
    """The latest date played."""
    length: int = 0
    best: int = 0
    played_at: int = 0

    def as_of(self, day: int, now: int) -> "Streak":
        """Return the streak on that date, with no length if it has broken."""
        holds = day <= self.day + 1 or now - self.played_at < GRACE_SECONDS
        return self if holds else self._replace(length=0)

    def extended(self, day: int, now: int) -> "Streak":
        """Count play on that date. An earlier date, which another zone may have, adds nothing."""
        if 0 <= self.day - day <= WRONG_CLOCK_DAYS:
            return self._replace(played_at=now)
        length = self.as_of(day, now).length + 1
        return Streak(day, length, max(length, self.best), now)
