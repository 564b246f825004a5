"""Rate limits like Discord's. Only the global one is documented; the others are as bot authors report."""

import time
from dataclasses import dataclass
from typing import NamedTuple


class Limit(NamedTuple):
    name: str
    requests: int
    seconds: float


GLOBAL = Limit("global", 50, 1)
CHANNEL = Limit("channel", 5, 5)
INTERACTION = Limit("interaction", 5, 2)
FOLLOW_UPS = Limit("follow-ups", 30, 60)


@dataclass(slots=True)
class Window:
    limit: Limit
    ends: float
    used: int = 0

    @property
    def is_exceeded(self) -> bool:
        return self.used > self.limit.requests

    @property
    def seconds_left(self) -> float:
        return max(self.ends - time.monotonic(), 0.001)

    def headers(self) -> dict[str, str]:
        return {
            "X-RateLimit-Bucket": self.limit.name,
            "X-RateLimit-Limit": str(self.limit.requests),
            "X-RateLimit-Remaining": str(max(self.limit.requests - self.used, 0)),
            "X-RateLimit-Reset-After": f"{self.seconds_left:.3f}",
        }


class Limiter:
    def __init__(self) -> None:
        self._windows: dict[tuple[Limit, object], Window] = {}

    def count(self, limit: Limit, key: object) -> Window:
        now = time.monotonic()
        window = self._windows.get((limit, key))
        if window is None or window.ends <= now:
            window = self._windows[limit, key] = Window(limit, now + limit.seconds)
        window.used += 1
        return window
