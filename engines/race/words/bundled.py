"""The word lists that every server has."""

from functools import cache
from importlib.resources import files

from engines.errors import Refusal
from engines.wording import msg

BUNDLED_LISTS: tuple[str, ...] = ("english", "spanish", "german", "french")


@cache
def bundled_list(name: str) -> tuple[str, ...]:
    """Give the words of a list named in `BUNDLED_LISTS`."""
    if name not in BUNDLED_LISTS:
        raise Refusal(
            msg("There is no such word list. Choose from: {names}.", names=", ".join(BUNDLED_LISTS))
        )
    return tuple(files("engines.race.words").joinpath("lists", f"{name}.txt").read_text("utf-8").split())
