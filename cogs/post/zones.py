"""Choosing a server's time zone, by taps or by name."""

from zoneinfo import ZoneInfo

from cogs.kit.card import Card
from cogs.kit.controls import button, menu
from cogs.kit.layout import Field, Form, Heading, Row, Small, Text
from engines.common.errors import Refusal
from engines.common.messages import Message, msg, verbatim
from services.admin.zone_search import COMMON, zones_like, zones_named
from services.common import days

_SUGGESTIONS = 5
MAX_NAME_LENGTH = 100
REACH = msg("Days, weeks and months begin at its midnight: the dailies, the raid, the boards and the season.")
CITY_FORM = Form(
    msg("Time zone"),
    "settings-post-city",
    [Field(msg("A large city near you"), verbatim("Chicago"), MAX_NAME_LENGTH)],
)


def clock(minute: int) -> str:
    return f"{minute // 60:02}:{minute % 60:02}"


def label(zone: ZoneInfo) -> Message:
    """Return a zone's name after the time there, by which an admin knows their own."""
    return verbatim(f"{clock(days.minute_at(days.now(), zone))} · {zone.key.replace('_', ' ')}")


def read_zone(name: str) -> ZoneInfo:
    """Return the one zone that a name means."""
    named = zones_named(name)
    if len(named) == 1:
        return named[0]
    if near := ", ".join(zone.key for zone in zones_like(name, _SUGGESTIONS)):
        raise Refusal(msg("Nothing was changed. Name one time zone, such as: {zones}.", zones=near))
    raise Refusal(msg("I know no such place. Try a large city nearby, or a name such as America/Chicago."))


def zone_card(*, has_way_back: bool = False) -> Card:
    zones = {name: label(ZoneInfo(name)) for name in COMMON}
    return Card.of(
        Heading(msg("Time zone")),
        Text(msg("What time is it where this server lives?")),
        Small(REACH),
        Row(menu("settings-post-zone", zones, msg("Choose its time zone…"))),
        Row(
            button(msg("Another city…"), "settings-post-elsewhere"),
            button(msg("Back"), "settings-post-back") if has_way_back else None,
        ),
        private=True,
    )
