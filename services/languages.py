"""The languages that the bot speaks, and the catalogue for a locale."""

from functools import cache
from gettext import GNUTranslations
from pathlib import Path

from babel.numbers import get_decimal_symbol, get_group_symbol

from engines.wording import ENGLISH, Catalogue

__all__ = ["LANGUAGES", "catalogue_file", "catalogue_for"]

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
    """For a locale such as `pt-BR` or `de_AT`. A language that the bot does not speak gets English."""
    kin = [spoken for spoken in LANGUAGES if _language(spoken) == _language(locale)]
    if not kin or _language(locale) == "en":
        return ENGLISH
    with catalogue_file(locale).open("rb") as compiled:
        catalogue = _Compiled(compiled)
    region = (locale if locale in kin else kin[0]).replace("-", "_")
    catalogue.digit_signs = str.maketrans({".": get_decimal_symbol(region), ",": get_group_symbol(region)})
    return catalogue


def _language(locale: str) -> str:
    return locale.replace("_", "-").partition("-")[0]
