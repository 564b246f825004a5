"""When a night may take a channel, and when it comes again."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import count
from typing import NamedTuple
from zoneinfo import ZoneInfo

from babel.dates import get_day_names

from engines.common.errors import Refusal
from engines.common.messages import msg
from engines.night.state import Format, Night, Stage
from services.common import days
from services.common.caller import new_game_id
from services.i18n import LANGUAGES
from services.post import read_time
from storage.records.night import Booking, SavedNight

MAX_SERVER_NIGHTS = 5
REMINDER_SECONDS = 600
EMPTY_WEEKS = 3
"""A weekly night stops repeating after this many in a row that nobody came to."""
BUSY = msg("This channel already has a game night. Its card has Join and Play, and /night stop ends it.")
_WEEK = 7
_WEEKDAY_FIRST = re.compile(r"\s*(?:([^\W\d][^\s.,]*)[\s.,]+)?(.*)", re.DOTALL)


class Start(NamedTuple):
    """A date, and a minute of it, in a server's zone."""

    day: int
    minute: int


class Plan(NamedTuple):
    """What a host asks for."""

    format: Format = Format.MIXED
    teams: int = 0
    start: Start | None = None
    is_weekly: bool = False
    role_id: int | None = None


def read_start(text: str, zone: ZoneInfo) -> Start:
    """Return the next time that the text names, such as "20:00" or "friday 8pm"."""
    name, time = _WEEKDAY_FIRST.findall(text)[0]
    meant = {day for known, day in _weekdays().items() if known.startswith(name.casefold())}
    unreadable = msg("Give the start as 20:00 or friday 20:00, in the server's time zone.")
    if name and (len(meant) != 1 or "utc" in time.casefold()):  # in UTC, it may be another weekday
        raise Refusal(unreadable)
    try:
        minute = read_time(time, zone)
    except Refusal:
        raise Refusal(unreadable) from None
    dates = (day for day in count(days.today(zone)) if days.date_of(day).weekday() in meant)
    return next(Start(day, minute) for day in dates if days.time_on(day, zone, minute) > days.now())


def check_room(booked: Sequence[Booking], channel_id: int, *, is_scheduled: bool) -> None:
    """Refuse a new night. A channel has room for one that is on, and one that is scheduled."""
    here = [booking for booking in booked if booking.channel_id == channel_id]
    if is_scheduled and any(booking.starts_at for booking in here):
        raise Refusal(msg("This channel already has a night scheduled. /night stop calls it off."))
    if not is_scheduled and any((each.starts_at or 0) < days.now() + REMINDER_SECONDS for each in here):
        raise Refusal(BUSY)
    if len(booked) >= MAX_SERVER_NIGHTS:
        raise Refusal(
            msg("This server has {count} nights on or scheduled, which is its limit.", count=len(booked))
        )


def is_held_up(saved: SavedNight, booked: Sequence[Booking]) -> bool:
    """Return whether another night is on in a scheduled one's channel."""
    return any(
        each.channel_id == saved.channel_id and each.id != saved.id and not each.starts_at for each in booked
    )


def next_week(saved: SavedNight, stage: Stage, zone: ZoneInfo) -> SavedNight | None:
    """Return the lobby that follows a weekly one, which has just moved on to that stage."""
    night = saved.night
    weeks_left = saved.weeks_left - 1 if stage is Stage.DESERTED else EMPTY_WEEKS
    if (
        saved.day is None
        or saved.minute is None
        or stage is Stage.STOPPED
        or not (saved.weeks_left and weeks_left)
    ):
        return None
    dates = count(saved.day + _WEEK, _WEEK)
    day = next(day for day in dates if days.time_on(day, zone, saved.minute) > days.now())
    lobby = Night(night.format, night.teams, days.time_on(day, zone, saved.minute))
    return replace(
        saved, night=lobby, id=new_game_id(), day=day, weeks_left=weeks_left, message_id=None, announced=0
    )


@cache
def _weekdays() -> dict[str, int]:
    names = (get_day_names("wide", locale=tag.replace("-", "_")) for tag in ("en", *LANGUAGES))
    return {name.casefold(): day for by_day in names for day, name in by_day.items()}
