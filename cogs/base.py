"""What every cog shares: the services, who is calling, and the routing of presses."""

import inspect
from collections.abc import Awaitable, Callable, Iterable, Sequence
from typing import Any, TypeVar

import discord
from discord import Interaction, app_commands
from discord.ext import commands

from cogs.text import shorten
from engines.errors import Refusal
from services.arcade import Arcade
from services.caller import Caller

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[None]])

PUBLIC = {"public": True}
"""The `extras` of a command that usually answers in public, so that a deferral is public too."""
_CHOICES, _CHOICE_LENGTH = 25, 100


def on_press(route: str) -> Callable[[Handler], Handler]:
    """Mark a cog's method as the handler of buttons and menus whose custom_id starts with `route`.

    The id's other parts, then a menu's chosen value, are converted by the method's annotations.
    """

    def mark(handler: Handler) -> Handler:
        handler.route = route  # type: ignore[attr-defined]
        return handler

    return mark


class Press:
    def __init__(self, cog: "ArcadeCog", handler: Callable[..., Awaitable[None]]) -> None:
        self.cog = cog
        self._handler = handler
        parameters = list(inspect.signature(handler).parameters.values())[1:]
        self._converters = [parameter.annotation for parameter in parameters]

    async def __call__(self, interaction: Interaction, parts: Sequence[str]) -> None:
        try:
            values = [convert(part) for convert, part in zip(self._converters, parts, strict=True)]
        except ValueError:
            raise unknown_button() from None
        await self._handler(interaction, *values)


class ArcadeCog(commands.Cog):
    def __init__(self, arcade: Arcade) -> None:
        self.arcade = arcade

    def presses(self) -> dict[str, Press]:
        marked = inspect.getmembers(type(self), lambda member: hasattr(member, "route"))
        return {method.route: Press(self, getattr(self, name)) for name, method in marked}


def unknown_button() -> Refusal:
    return Refusal("I don't know that button. /help lists what I can do.")


def is_guest(interaction: Interaction) -> bool:
    """Whether the command came through a user install, in a place where the bot itself is not."""
    if interaction.context.dm_channel:
        return False
    return interaction.is_user_integration() and not interaction.is_guild_integration()


def caller(interaction: Interaction) -> Caller:
    permissions = interaction.permissions
    return Caller(
        interaction.user.id,
        interaction.user.display_name,
        interaction.channel_id or 0,
        None if is_guest(interaction) else interaction.guild_id,
        interaction.id,
        permissions.manage_messages or permissions.manage_guild or permissions.administrator,
    )


def manager(interaction: Interaction) -> Caller:
    """The caller, who must have Manage Server."""
    who = caller(interaction)
    if who.server and not (interaction.permissions.manage_guild or interaction.permissions.administrator):
        raise Refusal("That needs the Manage Server permission.")
    return who


def choices(candidates: Iterable[str], typed: str) -> list[app_commands.Choice[Any]]:
    """Autocomplete within Discord's limits, which the library does not apply."""
    needle = typed.strip().casefold()
    matching = [text for text in dict.fromkeys(candidates) if needle in text.casefold()]
    matching.sort(key=lambda text: not text.casefold().startswith(needle))
    return [
        app_commands.Choice(name=shorten(text, _CHOICE_LENGTH), value=text[:_CHOICE_LENGTH])
        for text in matching[:_CHOICES]
    ]


def sent_at(snowflake: int) -> float:
    """Discord's own time of an event, in seconds."""
    return discord.utils.snowflake_time(snowflake).timestamp()
