"""The languages that the bot speaks, and the catalogue for a locale."""

import os
import re
from functools import cache
from gettext import GNUTranslations
from pathlib import Path

from babel import localedata
from babel.numbers import get_decimal_symbol, get_group_symbol

from engines.common.messages import ENGLISH, Catalogue

LANGUAGES = {
    "en-US": "English",
    "es-ES": "Español (España)",
    "es-419": "Español (Latinoamérica)",
    "pt-BR": "Português do Brasil",
    "de": "Deutsch",
    "fr": "Français",
}
"""Each in its own words, by Discord's name for the locale. Those of one language share a catalogue."""


class _Compiled(Catalogue, GNUTranslations):
    """A catalogue that is read from a .mo file."""


def catalogue_file(locale: str) -> Path:
    return Path(__file__).parent / "locales" / f"{_language(locale)}.mo"


@cache
def catalogue_for(locale: str) -> Catalogue:
    """Return the catalogue for a locale such as `pt-BR` or `de_AT`, or else English."""
    if not _is_spoken(locale) or _language(locale) == "en":
        return ENGLISH
    with catalogue_file(locale).open("rb") as compiled:
        catalogue = _Compiled(compiled)
    region = locale.replace("-", "_")
    region = region if localedata.exists(region) else _language(locale)
    catalogue.digit_signs = str.maketrans({".": get_decimal_symbol(region), ",": get_group_symbol(region)})
    return catalogue


def system_locale() -> str:
    """Return the first of the system's languages that the bot speaks, looked up in gettext's order.

    Babel's own look-up puts LC_CTYPE before LANG, and Python sets that when LANG's locale is not installed.
    """
    setting = next(filter(None, map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))), "")
    wanted = (re.split("[.@]", name)[0] for name in setting.split(":"))
    return next(filter(_is_spoken, wanted), "en")


def _is_spoken(locale: str) -> bool:
    return _language(locale) in map(_language, LANGUAGES)


def _language(locale: str) -> str:
    return locale.replace("_", "-").partition("-")[0]
