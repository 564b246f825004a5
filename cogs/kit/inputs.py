"""Checks that what a player sent can be stored. PostgreSQL holds no NUL, and no number of 2^63 or more."""

from collections.abc import Iterable
from typing import Any

from discord import AppCommandOptionType

from engines.common.errors import Refusal
from engines.common.messages import msg

_STORABLE = range(-(1 << 63), 1 << 63)
_NUMBERS = {
    AppCommandOptionType[name].value for name in ("integer", "user", "channel", "role", "mentionable")
}
_NUL = msg("That holds an invisible character (NUL) that I can't store, so nothing was changed.")
_TOO_LARGE = msg("That number is too large, so nothing was changed.")


def whole_number(text: str) -> int:
    """Convert like `int`, and raise ValueError too for a number that no column can hold."""
    if (number := int(text)) not in _STORABLE:
        raise ValueError(text)
    return number


def press_parts(data: dict[str, Any]) -> list[str]:
    """Return the parts of a press's id, then a menu's picks, then what a form's fields hold."""
    fields = (part.get("component") for part in data.get("components", ()))
    typed = [field.get("value") or "" for field in fields if field]
    return [*data["custom_id"].split(":"), *data.get("values", ()), *typed]


def fault_in(data: dict[str, Any]) -> Refusal | None:
    """Return the refusal for an interaction's data, if it holds something that cannot be stored."""
    if "custom_id" in data:
        return Refusal(_NUL) if "\0" in "".join(press_parts(data)) else None
    return _fault_in_options(data.get("options", ()))


def _fault_in_options(options: Iterable[dict[str, Any]]) -> Refusal | None:
    for option in options:
        if "value" not in option:  # a subcommand, which is the only option at its level
            return _fault_in_options(option.get("options", ()))
        value = str(option["value"])
        if "\0" in value:
            return Refusal(_NUL)
        # Autocomplete sends a number as typed so far, which need not be one.
        if option["type"] in _NUMBERS and value.removeprefix("-").isdecimal():
            try:
                whole_number(value)
            except ValueError:
                return Refusal(_TOO_LARGE)
    return None
