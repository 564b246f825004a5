"""When the bot could not be reached, so that no player is late through its fault."""

import math

UNNOTICED_SECONDS = 90
"""How long the gateway or the database may be gone before the bot finds out."""


class LastOutage:
    """The latest outage, on the monotonic clock. All time before the process began is one."""

    def __init__(self, now: float, grace: float) -> None:
        self._began, self._ended = -math.inf, now
        self._grace = grace

    def end(self, now: float, lasted: float) -> None:
        """Note an outage's end. One that comes within the grace of the last prolongs it."""
        began = now - lasted - UNNOTICED_SECONDS
        self._began = min(began, self._began) if now < self._ended + self._grace else began
        self._ended = now

    def extension(self, deadline: float) -> int:
        """Return the seconds that a deadline gains: if it fell inside the outage, the whole grace."""
        return int(self._ended + self._grace - deadline) if self._began <= deadline <= self._ended else 0
