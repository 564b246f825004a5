"""A daily post's time of day, in its server's zone."""

import re
from itertools import count
from typing import NamedTuple
from zoneinfo import ZoneInfo

from engines.common.errors import Refusal
from engines.common.messages import msg
from services.common import days

_TIME = re.compile(r"([0-9]{1,2})(?:[:.h]?([0-9]{2}))? ?(am|pm)? ?(utc)?", re.IGNORECASE)
QUIET_AFTER_DAYS = 7
_RETRY_SECONDS = (60, 5 * 60, 30 * 60, 2 * 3600, 6 * 3600)
_LATE_SECONDS = 3600
"""How far past midnight a post may run, as it does when many are set for 23:59."""
_FURTHEST_SECONDS = (days.DATES_APART + 3) * days.DAY_SECONDS


class Schedule(NamedTuple):
    """A time of day in a zone."""

    minute: int
    zone: ZoneInfo

    def on(self, day: int) -> int:
        return days.time_on(day, self.zone, self.minute)

    def next_time(self, now: int, posted_day: int | None = None) -> int:
        """Return the first time after `now`, never on a date that has had its post."""
        dates = count(days.day_at(now, self.zone) - 1)
        return next(self.on(day) for day in dates if self.on(day) > now and not has_had(day, posted_day))

    def day_owed(self, now: int) -> int | None:
        """Return the day whose post goes out now. After downtime it is today's, and no other."""
        today = days.day_at(now, self.zone)
        if self.on(today) <= now:
            return today
        return today - 1 if 0 <= now - self.on(today - 1) <= _LATE_SECONDS else None

    def retry_time(self, day: int, earlier_refusals: int, now: int) -> int | None:
        """Return when to send that day's refused post again, or None if its tries or its day have run out."""
        if earlier_refusals >= len(_RETRY_SECONDS):
            return None
        at = now + _RETRY_SECONDS[earlier_refusals]
        return at if self.day_owed(at) == day else None

    def in_zone(self, zone: ZoneInfo, now: int) -> "Schedule":
        """Return the time of day in another zone that next falls at the same moment."""
        return Schedule(days.minute_at(self.next_time(now), zone), zone)


def read_time(text: str, zone: ZoneInfo) -> int:
    """Return the minute of the zone's day. A time that says it is in UTC is converted."""
    if found := _TIME.fullmatch(text.strip()):
        hour, minute, half = int(found[1]), int(found[2] or 0), (found[3] or "").lower()
        if minute < 60 and (1 <= hour <= 12 if half else hour < 24):
            minute += 60 * (hour % 12 + 12 * (half == "pm") if half else hour)
            return Schedule(minute, days.UTC).in_zone(zone, days.now()).minute if found[4] else minute
    raise Refusal(msg("Give the time as HH:MM in the server's time zone, from 00:00 to 23:59."))


def has_had(day: int, posted_day: int | None) -> bool:
    """Return whether a date has had its post. A change of zone can go back to one that has."""
    return posted_day is not None and 0 <= posted_day - day <= days.DATES_APART + 1


def is_due(due_at: int, now: int) -> bool:
    """Return whether a time has come. One that is too far away was set by a clock that was ahead."""
    return not now < due_at <= now + _FURTHEST_SECONDS


def is_quiet(day: int, played_day: int, set_day: int) -> bool:
    """Return whether that day has no post, for want of players."""
    return day - max(played_day, set_day) > QUIET_AFTER_DAYS
