"""Buttons and menus, as the JSON that Discord takes.

Presses are routed by their id, so discord.py's objects, which carry callbacks, would only cost time.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from discord import ButtonStyle, ChannelType, ComponentType

from engines.common.messages import Message

Control = dict[str, Any]

MENU_LENGTH = 25
_ROW, _BUTTON = ComponentType.action_row.value, ComponentType.button.value
_MAIN, _PLAIN = ButtonStyle.primary.value, ButtonStyle.secondary.value


def laid_out(rows: Iterable[Sequence[Control]]) -> list[dict[str, Any]]:
    return [{"type": _ROW, "components": list(row)} for row in rows if row]


def custom_id(route: str, *values: object) -> str:
    """Return everything that a press needs, so that a button outlives the process that made it."""
    return ":".join(map(str, (route, *values)))


def button(
    label: Message,
    route: str,
    *values: object,
    main: bool = False,
    emoji: str | None = None,
    disabled: bool = False,
) -> Control:
    """Make a button. `main` marks the likely next step, and `disabled` keeps the others in their places.

    `emoji` is Unicode: Discord now and then refuses a whole card for an application's emoji on a control.
    """
    control: Control = {"type": _BUTTON, "style": _MAIN if main else _PLAIN, "label": label}
    control["custom_id"] = ":".join([route, *map(str, values)])
    if emoji:
        control["emoji"] = {"name": emoji}
    if disabled:
        control["disabled"] = True
    return control


def danger_button(label: Message, route: str, *values: object) -> Control:
    """Make the button that confirms what cannot be taken back. See `cogs.kit.questions`."""
    return button(label, route, *values) | {"style": ButtonStyle.danger.value}


def menu(
    press: str,
    labels: Mapping[str, Message],
    placeholder: Message,
    chosen: str | None = None,
    *,
    descriptions: Mapping[str, Message] | None = None,
) -> Control:
    """Make a menu. `labels` and `descriptions` are keyed by each option's value."""
    options = [
        {"label": label, "value": value, "default": value == chosen} for value, label in labels.items()
    ]
    if descriptions:
        for value, option in zip(labels, options, strict=True):
            option |= {"description": descriptions[value]} if value in descriptions else {}
    return {
        "type": ComponentType.select.value,
        "custom_id": press,
        "placeholder": placeholder,
        "options": options,
    }


def user_menu(press: str, placeholder: Message) -> Control:
    return {"type": ComponentType.user_select.value, "custom_id": press, "placeholder": placeholder}


def channel_menu(
    press: str, kinds: Iterable[ChannelType], placeholder: Message, chosen: Iterable[int]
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
