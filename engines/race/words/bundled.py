"""The word lists that every server has."""

from functools import cache
from importlib.resources import files

from engines.common.errors import Refusal
from engines.common.messages import msg

_BY_LANGUAGE = {
    "en": "english",
    "es": "spanish",
    "de": "german",
    "fr": "french",
    "pt": "portuguese",
    "it": "italian",
    "nl": "dutch",
    "pl": "polish",
    "tr": "turkish",
    "ru": "russian",
}
BUNDLED_LISTS: tuple[str, ...] = tuple(_BY_LANGUAGE.values())


def list_for_locale(locale: str) -> str | None:
    """Name the bundled list in the language of a locale such as `pt-BR`, if there is one."""
    return _BY_LANGUAGE.get(locale.replace("_", "-").partition("-")[0])


@cache
def bundled_list(name: str) -> tuple[str, ...]:
    """Give the words of a list named in `BUNDLED_LISTS`."""
    if name not in BUNDLED_LISTS:
        raise Refusal(
            msg("There is no such word list. Choose from: {names}.", names=", ".join(BUNDLED_LISTS))
        )
    return tuple(files("engines.race.words").joinpath("lists", f"{name}.txt").read_text("utf-8").split())
