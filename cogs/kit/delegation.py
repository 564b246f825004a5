"""Whom a server's admins have given an admin's command to, under Integrations."""

from typing import Any

import discord
from cachetools import TTLCache
from discord import AppCommandPermissionType, Interaction

from cogs.kit.sending import NETWORK_ERRORS

_COMMANDS = ("settings", "words", "world")
_FOR_EVERYONE = "list"
_TRUSTED_SECONDS = 10
_Overrides = dict[tuple[AppCommandPermissionType, int], bool]
"""By the kind of target and its id."""


def may_manage(interaction: Interaction) -> bool:
    permissions = interaction.permissions
    return permissions.manage_guild or permissions.administrator or "delegate" in interaction.extras


class Delegation:
    """Asks Discord, since an interaction does not say why its sender was let through."""

    def __init__(self) -> None:
        self._commands: dict[str, discord.app_commands.AppCommand] = {}
        self._overrides: TTLCache[tuple[int, str], _Overrides] = TTLCache(1000, _TRUSTED_SECONDS)

    async def look_up(self, interaction: Interaction) -> None:
        """Note on the interaction, for `may_manage`, if its sender or one of their roles has its command."""
        member, command = interaction.user, _command_of(interaction)
        if command is None or may_manage(interaction) or not isinstance(member, discord.Member):
            return
        key = (member.guild.id, command)
        if (overrides := self._overrides.get(key)) is None:
            overrides = self._overrides[key] = await self._fetch(interaction, *key)
        by_role = any(
            allowed and kind == AppCommandPermissionType.role and member.get_role(target)
            for (kind, target), allowed in overrides.items()
            if target != member.guild.id  # @everyone, who has /words and /world from the start
        )
        if overrides.get((AppCommandPermissionType.user, member.id), by_role):
            interaction.extras["delegate"] = True

    async def _fetch(self, interaction: Interaction[Any], guild_id: int, command: str) -> _Overrides:
        try:
            if command not in self._commands:
                self._commands = {each.name: each for each in await interaction.client.tree.fetch_commands()}
            found = await self._commands[command].fetch_permissions(discord.Object(guild_id))
        except NETWORK_ERRORS:  # also the 404 for a command that no admin has changed
            return {}
        return {(each.type, each.id): each.permission for each in found.permissions}


def _command_of(interaction: Interaction) -> str | None:
    """Return the admin's command that was used. A button belongs to the one that its route starts with."""
    data: dict[str, Any] = dict(interaction.data or {})
    name = data.get("name") or data.get("custom_id", "").partition("-")[0]
    if name not in _COMMANDS or any(option["name"] == _FOR_EVERYONE for option in data.get("options", ())):
        return None
    return str(name)
