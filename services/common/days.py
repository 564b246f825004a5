"""Calendar dates as day numbers, counted from 1970, and when each begins in a time zone."""

import time
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

DAY_SECONDS = 24 * 3600
UTC = ZoneInfo("UTC")
DATES_APART = 2
"""The most by which two zones' dates can differ."""
_FIRST_ZONE, _LAST_ZONE = ZoneInfo("Etc/GMT-14"), ZoneInfo("Etc/GMT+12")
_DAY_ZERO = date(1970, 1, 1)


def now() -> int:
    return int(time.time())


def today(zone: ZoneInfo) -> int:
    return day_at(now(), zone)


def day_at(seconds: int, zone: ZoneInfo) -> int:
    return (datetime.fromtimestamp(seconds, zone).date() - _DAY_ZERO).days


def minute_at(seconds: int, zone: ZoneInfo) -> int:
    """Return the minute of the day that the zone's clocks show."""
    shown = datetime.fromtimestamp(seconds, zone)
    return 60 * shown.hour + shown.minute


def time_on(day: int, zone: ZoneInfo, minute: int = 0) -> int:
    """Return when the zone's clocks first show that minute. A skipped one comes as much later as the gap."""
    midnight = datetime.combine(date_of(day), datetime.min.time(), zone)
    return int((midnight + timedelta(minutes=minute)).timestamp())


def open_days() -> range:
    """Return the dates that are today somewhere on Earth."""
    return range(today(_LAST_ZONE), today(_FIRST_ZONE) + 1)


def is_open(day: int) -> bool:
    """Return whether anyone, in any zone, can still begin that day's games."""
    return day >= today(_LAST_ZONE)


def date_of(day: int) -> date:
    return _DAY_ZERO + timedelta(days=day)
