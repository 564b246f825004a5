"""Buttons and menus, as the JSON that Discord takes.

Presses are routed by their id, so discord.py's objects, which carry callbacks, would only cost time.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from discord import ButtonStyle, ChannelType, ComponentType
from discord.ui import View

Control = dict[str, Any]

MENU_LENGTH = 25
_ROW, _BUTTON = ComponentType.action_row.value, ComponentType.button.value


class Rows(View):
    """Carries finished rows through discord.py. It is stopped, so the library does not keep it."""

    def __init__(self, rows: Iterable[Sequence[Control]]) -> None:
        super().__init__(timeout=None)
        self._rows = laid_out(rows)
        self.stop()

    def to_components(self) -> list[dict[str, Any]]:
        return self._rows


def laid_out(rows: Iterable[Sequence[Control]]) -> list[dict[str, Any]]:
    return [{"type": _ROW, "components": list(row)} for row in rows if row]


def custom_id(route: str, *values: object) -> str:
    """Everything that a press needs, so that a button outlives the process that made it."""
    return ":".join(map(str, (route, *values)))


def button(label: str, route: str, *values: object, main: bool = False, emoji: str | None = None) -> Control:
    """`main` marks the likely next step, which comes first in its row."""
    style = ButtonStyle.primary if main else ButtonStyle.secondary
    control = {"type": _BUTTON, "style": style.value, "label": label, "custom_id": custom_id(route, *values)}
    return control | {"emoji": {"name": emoji}} if emoji else control


def danger_button(label: str, route: str, *values: object) -> Control:
    return button(label, route, *values) | {"style": ButtonStyle.danger.value}


def menu(press: str, labels: Mapping[str, str], placeholder: str, chosen: str | None = None) -> Control:
    """`labels` are by value."""
    options = [
        {"label": label, "value": value, "default": value == chosen} for value, label in labels.items()
    ]
    return {
        "type": ComponentType.select.value,
        "custom_id": press,
        "placeholder": placeholder,
        "options": options,
    }


def channel_menu(
    press: str, kinds: Iterable[ChannelType], placeholder: str, chosen: Iterable[int]
) -> Control:
    return {
        "type": ComponentType.channel_select.value,
        "custom_id": press,
        "placeholder": placeholder,
        "channel_types": [kind.value for kind in kinds],
        "min_values": 0,
        "max_values": MENU_LENGTH,
        "default_values": [{"id": str(channel), "type": "channel"} for channel in chosen],
    }
