"""Finds the catalogue for a locale."""

import gettext
from functools import cache
from pathlib import Path

from engines.wording import ENGLISH, Catalogue

__all__ = ["catalogue_for"]

_FOLDER = Path(__file__).parent / "locales"


@cache
def catalogue_for(locale: str) -> Catalogue:
    """`locale` is as Discord writes it, such as `pt-BR`. One with no catalogue gets English."""
    try:
        return gettext.translation("tricade", _FOLDER, [locale.replace("-", "_")])
    except FileNotFoundError:
        return ENGLISH
