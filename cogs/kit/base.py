"""What every cog shares: the services, who is calling, and the routing of presses."""

import inspect
from collections import deque
from collections.abc import Awaitable, Callable, Iterable, Sequence
from typing import Any, ClassVar, TypeVar

import discord
from discord import Interaction, app_commands
from discord.ext import commands

from cogs.kit.controls import MENU_LENGTH
from cogs.kit.delegation import may_manage
from cogs.kit.inputs import whole_number
from cogs.kit.replies import MarkedUpRefusal
from cogs.kit.text import shorten
from engines.common.errors import Refusal
from engines.common.messages import Wording, join, msg
from services.arcade import Arcade
from services.common.caller import Caller
from services.leaderboard.boards import GameKind
from services.modes import GAMES

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[None]])

PUBLIC = {"public": True}
"""The `extras` of a command that usually answers in public, so that a deferral is public too."""
ANYWHERE = {"anywhere": True}
"""The `extras` of a command that ends or serves a running game, which a new channel limit must not strand."""
_CHOICE_LENGTH = 100
_NOWHERE = msg("On this server, that game is kept to channels that no longer exist.")


def on_press(route: str) -> Callable[[Handler], Handler]:
    """Mark a cog's method as the handler of buttons and menus whose custom_id starts with `route`.

    The id's other parts, then a menu's chosen values, are converted by the method's annotations.
    """

    def mark(handler: Handler) -> Handler:
        handler.route = route  # type: ignore[attr-defined]
        return handler

    return mark


def on_submit(route: str) -> Callable[[Handler], Handler]:
    """Like `on_press`, for a form. What was typed into its fields follows the id's parts."""
    return on_press(route)


class Press:
    """A handler, with the means to turn the parts of an id into its arguments."""

    def __init__(self, cog: "ArcadeCog", handler: Callable[..., Awaitable[None]]) -> None:
        self.cog = cog
        self._handler = handler
        parameters = list(inspect.signature(handler).parameters.values())[1:]
        self._readers = [_reader(parameter) for parameter in parameters]

    async def __call__(self, interaction: Interaction, parts: Sequence[str]) -> None:
        left = deque(parts)
        try:
            values = [value for read in self._readers for value in read(left)]
        except (ValueError, IndexError):
            raise unknown_button() from None
        if left:
            raise unknown_button()
        await self.cog.check_channel(interaction)
        await self._handler(interaction, *values)


def _reader(parameter: inspect.Parameter) -> Callable[[deque[str]], list[object]]:
    """Return a function that takes the parts for one parameter, and makes its arguments of them."""
    kind = parameter.annotation
    convert = whole_number if kind is int else kind
    if parameter.kind is parameter.VAR_POSITIONAL:
        return lambda left: [convert(left.popleft()) for _ in range(len(left))]
    if issubclass(kind, tuple):  # a ticket, whose fields are numbers
        return lambda left: [kind(*(whole_number(left.popleft()) for _ in kind.__annotations__))]
    return lambda left: [convert(left.popleft())]


class ArcadeCog(commands.Cog):
    """A cog with the services at hand, whose marked methods handle presses and forms."""

    game: ClassVar[GameKind | None] = None
    """The game whose channel limit binds this cog's commands and presses."""

    def __init__(self, arcade: Arcade) -> None:
        self.arcade = arcade

    def presses(self) -> dict[str, Press]:
        marked = inspect.getmembers(type(self), lambda member: hasattr(member, "route"))
        return by_route((method.route, Press(self, getattr(self, name))) for name, method in marked)

    async def wind_down(self) -> None:
        """Finish what the cog has under way, while Discord can still be told."""

    async def interaction_check(self, interaction: Interaction, /) -> bool:
        command = interaction.command
        if command and not command.extras.get("anywhere"):
            try:
                await self.check_channel(interaction)
            except Exception as error:
                # discord.py hands nothing else from a check to the tree's error handler.
                raise app_commands.CommandInvokeError(command, error) from error
        return True

    async def check_channel(self, interaction: Interaction, game: GameKind | None = None) -> None:
        """Refuse if the server keeps `game`, or else this cog's own, to other channels."""
        game = game or self.game
        if game is None or is_guest(interaction):
            return
        allowed = (await self.arcade.settings.of(interaction.guild_id)).channels.get(game)
        if not allowed:
            return
        if interaction.channel_id in allowed or getattr(interaction.channel, "parent_id", None) in allowed:
            return
        # A mention shows a private channel's name only to those who may see it.
        mentions = ", ".join(f"<#{place}>" for place in allowed if interaction.client.get_channel(place))
        played_in = GAMES[game].played_in
        where = played_in.format(places=mentions) if played_in and mentions else _NOWHERE
        raise MarkedUpRefusal(join(" ", [where, msg("An admin can change that with /settings channels.")]))


def by_route(presses: Iterable[tuple[str, Press]]) -> dict[str, Press]:
    table: dict[str, Press] = {}
    for route, press in presses:
        if table.setdefault(route, press) is not press:
            raise ValueError(f"Two handlers claim the route {route!r}.")
    return table


def unknown_button() -> Refusal:
    return Refusal(msg("I don't know that button. /help lists what I can do."))


def is_guest(interaction: Interaction) -> bool:
    """Return whether the command came from a place where the app is installed but the bot itself is not."""
    if interaction.guild_id and interaction.client.get_guild(interaction.guild_id) is None:
        return True
    return interaction.is_user_integration() and not (
        interaction.context.dm_channel or interaction.is_guild_integration()
    )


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
    """Return the caller, who must have Manage Server or have been given the command under Integrations."""
    who = caller(interaction)
    if who.server and not may_manage(interaction):
        raise Refusal(msg("That needs the Manage Server permission."))
    return who


def one_of(values: Iterable[str]) -> list[app_commands.Choice[str]]:
    return [choice(value, str(value)) for value in values]


def choice(name: Wording, value: str) -> app_commands.Choice[str]:
    """Make a choice for an option. Discord translates those of a command by their English."""
    return app_commands.Choice(name=str(shorten(name, _CHOICE_LENGTH)) or value, value=value)


def choices(candidates: Iterable[str], typed: str) -> list[app_commands.Choice[Any]]:
    """Return an autocomplete's choices, within Discord's limits, which the library does not apply."""
    needle = typed.strip().casefold()
    matching = [text for text in dict.fromkeys(candidates) if needle in text.casefold()]
    matching.sort(key=lambda text: not text.casefold().startswith(needle))
    return [choice(text, text[:_CHOICE_LENGTH]) for text in matching[:MENU_LENGTH]]


def sent_at(snowflake: int) -> float:
    """Return Discord's own time of an event, in seconds."""
    return ((snowflake >> 22) + discord.utils.DISCORD_EPOCH) / 1000
