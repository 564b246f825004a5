"""Setting the date that the services see."""

from types import SimpleNamespace

from services.common import days


def set_time(monkeypatch, seconds):
    monkeypatch.setattr(days, "time", SimpleNamespace(time=lambda: seconds))


def set_day(monkeypatch, day, hour=12):
    """By noon UTC, the day before is over in every zone."""
    set_time(monkeypatch, day * days.DAY_SECONDS + round(hour * 3600))
