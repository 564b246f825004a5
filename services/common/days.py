"""UTC days, counted from 1970."""

import time
from datetime import date, timedelta

DAY_SECONDS = 24 * 3600


def now() -> int:
    return int(time.time())


def today() -> int:
    return now() // DAY_SECONDS


def is_open(day: int) -> bool:
    """Return whether anyone can still begin that day's games."""
    return day >= today()


def date_of(day: int) -> date:
    return date(1970, 1, 1) + timedelta(days=day)
