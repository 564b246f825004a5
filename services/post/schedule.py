"""A daily post's time of day."""

import re

from engines.common.errors import Refusal
from engines.common.messages import msg
from services.common.days import DAY_SECONDS

_TIME = re.compile(r"([0-9]{1,2})(?:[:.h]?([0-9]{2}))? ?(am|pm)? ?(?:utc)?", re.IGNORECASE)
QUIET_AFTER_DAYS = 7
_RETRY_SECONDS = (60, 5 * 60, 30 * 60, 2 * 3600, 6 * 3600)
_LATE_SECONDS = 3600
"""How far past midnight a post may run, as it does when many are set for 23:59."""


def read_time(text: str) -> int:
    """Return the minute of the day."""
    if found := _TIME.fullmatch(text.strip()):
        hour, minute, half = int(found[1]), int(found[2] or 0), (found[3] or "").lower()
        if minute < 60 and (1 <= hour <= 12 if half else hour < 24):
            return 60 * (hour % 12 + 12 * (half == "pm") if half else hour) + minute
    raise Refusal(msg("Give the time as HH:MM in UTC, from 00:00 to 23:59."))


def next_time(minute: int, now: int, posted_day: int | None) -> int:
    """Return the post's first time after `now`, never on a day that has had its post."""
    at = _last_time(minute, now) + DAY_SECONDS
    return at + DAY_SECONDS if at // DAY_SECONDS == posted_day else at


def retry_time(minute: int, day: int, earlier_refusals: int, now: int) -> int | None:
    """Return when to send that day's refused post again, or None if its tries or its day have run out."""
    if earlier_refusals >= len(_RETRY_SECONDS):
        return None
    at = now + _RETRY_SECONDS[earlier_refusals]
    return at if day_owed(minute, at) == day else None


def is_due(due_at: int, now: int) -> bool:
    """Return whether a time has come. One over two days away was set by a clock that was ahead."""
    return not now < due_at <= now + 2 * DAY_SECONDS


def day_owed(minute: int, now: int) -> int | None:
    """Return the day whose post goes out now. After downtime it is today's, and no other."""
    at = _last_time(minute, now)
    day = at // DAY_SECONDS
    return day if day == now // DAY_SECONDS or now - at <= _LATE_SECONDS else None


def is_quiet(day: int, played_day: int, set_day: int) -> bool:
    """Return whether that day has no post, for want of players."""
    return day - max(played_day, set_day) > QUIET_AFTER_DAYS


def _last_time(minute: int, now: int) -> int:
    return now - (now - 60 * minute) % DAY_SECONDS
