"""Finding a time zone from its IANA name, a city or a country, in any of the bot's languages."""

import re
import unicodedata
from collections import defaultdict
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale
from babel.core import get_global

from engines.common.unicode import normalise
from services.i18n import LANGUAGES

COMMON = [
    "Pacific/Honolulu",
    "America/Los_Angeles",
    "America/Denver",
    "America/Mexico_City",
    "America/Chicago",
    "America/New_York",
    "America/Bogota",
    "America/Sao_Paulo",
    "UTC",
    "Europe/London",
    "Europe/Berlin",
    "Europe/Athens",
    "Europe/Moscow",
    "Asia/Dubai",
    "Asia/Karachi",
    "Asia/Kolkata",
    "Asia/Jakarta",
    "Asia/Singapore",
    "Asia/Tokyo",
    "Australia/Sydney",
    "Pacific/Auckland",
]
_OTHER_CITIES = {
    "America/Los_Angeles": "San Francisco, San Diego, San Jose, Seattle, Portland, Las Vegas, California",
    "America/Denver": "Salt Lake City, Albuquerque",
    "America/Chicago": "Houston, Dallas, Austin, Minneapolis, Nashville, New Orleans, St. Louis, Texas",
    "America/New_York": "Boston, Washington, Philadelphia, Miami, Atlanta, Orlando, Pittsburgh",
    "America/Toronto": "Montreal, Ottawa, Quebec",
    "America/Edmonton": "Calgary",
    "America/Mexico_City": "Guadalajara",
    "America/Sao_Paulo": "Rio de Janeiro, Brasília, Belo Horizonte, Porto Alegre, Curitiba",
    "Europe/London": "Manchester, Birmingham, Edinburgh, Glasgow",
    "Europe/Berlin": "Munich, München, Hamburg, Frankfurt, Cologne, Köln",
    "Europe/Paris": "Lyon, Marseille, Toulouse",
    "Europe/Madrid": "Barcelona, Valencia, Sevilla",
    "Europe/Lisbon": "Porto",
    "Europe/Rome": "Milan, Milano",
    "Europe/Zurich": "Geneva, Genève, Bern",
    "Africa/Johannesburg": "Cape Town",
    "Asia/Kolkata": "Mumbai, Delhi, New Delhi, Bangalore, Bengaluru, Chennai",
    "Asia/Shanghai": "Beijing, Shenzhen",
    "Asia/Tokyo": "Osaka",
    "Australia/Sydney": "Canberra",
    "Pacific/Auckland": "Wellington",
}
"""Large cities that give no zone its name."""
_EVERYDAY_NAMES = {
    "America/New_York": "est, edt, et, eastern, eastern time",
    "America/Chicago": "cst, cdt, ct, central, central time",
    "America/Denver": "mst, mdt, mountain, mountain time",
    "America/Los_Angeles": "pst, pdt, pt, pacific, pacific time",
    "Europe/London": "uk, england, scotland, wales, bst",
    "Europe/Berlin": "cet, cest, mez, germany, deutschland",
    "Europe/Madrid": "spain, espana",
    "Europe/Lisbon": "portugal",
}
"""What people mean by these. IANA has an EST too, whose clocks never change."""
_MEANT = {name: zone for zone, names in _EVERYDAY_NAMES.items() for name in names.split(", ")}
_NO_ZONES = {"localtime", "Factory"}


def zones_named(text: str) -> list[ZoneInfo]:
    """Return the zone with that IANA name, or else those of the city or country with that name."""
    key = _folded(text)
    exact = _MEANT.get(key) or _iana_names().get(key)
    names = [exact] if exact else _places().get(key, [])
    return [ZoneInfo(name) for name in names]


def zones_like(text: str, limit: int) -> list[ZoneInfo]:
    """Return zones for a name that is half typed, the closest first, or with no text the common ones."""
    key = _folded(text)
    if not key:
        return [ZoneInfo(name) for name in COMMON[:limit]]
    places = _places()
    begun = sorted(
        (place for place in places if f" {key}" in f" {place}"),
        key=lambda place: (not place.startswith(key), places[place][0] not in COMMON, place),
    )
    names = [*(zone.key for zone in zones_named(text)), *(name for place in begun for name in places[place])]
    return [ZoneInfo(name) for name in list(dict.fromkeys(names))[:limit]]


def _folded(text: str) -> str:
    bare = "".join(sign for sign in normalise("NFKD", text) if not unicodedata.combining(sign))
    return " ".join(re.findall(r"[^\W_]+|[+-](?=\d)", bare.casefold()))


@cache
def _iana_names() -> dict[str, str]:
    return {_folded(name): name for name in available_timezones() - _NO_ZONES}


@cache
def _places() -> dict[str, list[str]]:
    """Return the zones that each folded name leads to. A country's most common zone comes first."""
    known = set(_iana_names().values())
    old_names = {new: old for old, new in get_global("zone_aliases").items()}
    locales = [Locale.parse(tag.replace("-", "_")) for tag in ("en", *LANGUAGES)]
    places: defaultdict[str, set[str]] = defaultdict(set, {"utc": {"UTC"}})
    for name, country in get_global("zone_territories").items():
        if name in known and "/" in name and not name.startswith("Etc/"):
            # Babel keeps a few cities under their zones' old names, such as Asia/Calcutta.
            keys = (name, old_names.get(name))
            cities = [locale.time_zones.get(key, {}).get("city", "") for locale in locales for key in keys]
            cities += [name, name.rpartition("/")[2], *_OTHER_CITIES.get(name, "").split(", ")]
            for place in filter(None, (*cities, *(locale.territories.get(country) for locale in locales))):
                places[_folded(place)].add(name)
    return {
        place: sorted(names, key=lambda name: (name not in COMMON, name)) for place, names in places.items()
    }
