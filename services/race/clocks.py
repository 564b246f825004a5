"""The two clocks of a live race."""

import time
from math import inf

MAX_BLIND_SECONDS = 4.0
"""How far a race may run beyond the last frame that got through."""


class RaceClock:
    """Race time, which waits when the players cannot see the board or cannot be heard."""

    def __init__(self, start: float) -> None:
        self._time = self._limit = start
        self.waits_at = inf
        """It stands still on reaching this time."""
        self._read_at = self._held_until = time.monotonic()

    def now(self) -> float:
        read_at = time.monotonic()
        passed = max(read_at - max(self._read_at, self._held_until), 0)
        self._time = min(self._time + passed, self._limit, self.waits_at)
        self._read_at = read_at
        return self._time

    def release(self) -> None:
        """Let the clock run again from `waits_at`. The time spent waiting does not count."""
        self.now()
        self.waits_at = inf

    def hold(self, seconds: float) -> None:
        self.now()
        self._held_until = self._read_at + seconds

    @property
    def held_for(self) -> float:
        return max(self._held_until - self._read_at, 0)

    def frame_delivered(self, drawn_at: float) -> None:
        self.now()
        self._limit = drawn_at + MAX_BLIND_SECONDS


class SenderClock:
    """The clock that stamps the shots, followed through the stamps alone.

    The host's idea of the date may be minutes out, so the promptest event so far sets the offset.
    """

    def __init__(self, first_stamp: float) -> None:
        self._offset = first_stamp - time.monotonic()

    def now(self) -> float:
        return time.monotonic() + self._offset

    def age(self, stamp: float) -> float:
        self._offset = max(self._offset, stamp - time.monotonic())
        return self.now() - stamp
