"""The champion's role on Discord: which roles are safe to hand out, and handing one over."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http import HTTPStatus

import discord

from cogs.kit import locales, sending, text
from cogs.kit.card import Card
from cogs.kit.layout import Small, Text
from cogs.kit.sending import NETWORK_ERRORS, describe
from engines.common.messages import Message, join, msg
from services.season import ChampionRole, RoleFault, RoleRefused

log = logging.getLogger(__name__)

_MODERATING = discord.Permissions.elevated() | discord.Permissions(
    manage_nicknames=True,
    manage_events=True,
    mention_everyone=True,
    view_audit_log=True,
    view_guild_insights=True,
    mute_members=True,
    deafen_members=True,
    move_members=True,
    pin_messages=True,
)
_UNKNOWN_MEMBER, _UNKNOWN_ROLE, _UNKNOWN_USER = 10007, 10011, 10013
_REASON = "Tricade's season champion"
FAULTS = {
    RoleFault.GONE: msg("The role has been deleted."),
    RoleFault.MANAGED: msg("Discord or an app manages that role, so I cannot give it."),
    RoleFault.MODERATES: msg("That role has a moderator's permission, on the server or in a channel."),
    RoleFault.OPENS_A_CHANNEL: msg(
        "That role opens a channel, so only an admin with Manage Roles can name it."
    ),
    RoleFault.NO_PERMISSION: msg("I need the Manage Roles permission."),
    RoleFault.ABOVE_BOT: msg("That role must be below my highest role."),
    RoleFault.ABOVE_ADMIN: msg("That role must be below the highest role of the admin who names it."),
    RoleFault.ADMIN_GONE: msg("The admin who named the role has left, or erased their data."),
    RoleFault.CHAMPION_GONE: msg("The champion has left the server."),
    RoleFault.REFUSED: msg("Discord refused the change."),
    RoleFault.NOT_TAKEN_BACK: msg("The last champion may still have it. Please take it from them."),
}
_TRY_AGAIN = msg("An admin can try again with /settings season.")


def fault_in(role: discord.Role, admin: discord.Member) -> RoleFault | None:
    """Return why the bot must not hand out that role for that admin, if there is a reason."""
    guild = role.guild
    in_channels = [channel.overwrites_for(role).pair()[0] for channel in guild.channels]
    # A new role copies what everyone has, which by default includes mentioning everyone.
    common = guild.default_role.permissions & discord.Permissions(mention_everyone=True)
    granted = [role.permissions & ~common, *in_channels]
    opens_a_channel = any(each.view_channel for each in in_channels)
    faults = {
        RoleFault.MANAGED: role.managed or role.is_default(),
        RoleFault.MODERATES: any(each.value & _MODERATING.value for each in granted),
        RoleFault.OPENS_A_CHANNEL: opens_a_channel and not admin.guild_permissions.manage_roles,
        RoleFault.NO_PERMISSION: not guild.me.guild_permissions.manage_roles,
        RoleFault.ABOVE_BOT: role >= guild.me.top_role,
        RoleFault.ABOVE_ADMIN: role >= admin.top_role and admin.id != guild.owner_id,
    }
    return next((fault for fault, applies in faults.items() if applies), None)


def status(role: ChampionRole | None) -> Message:
    """Say which role the champion gets, who has it, and what stands in its way."""
    trouble = join(" ", ["⚠️", FAULTS[role.fault]]) if role and role.fault else None
    if role is None or role.role_id is None:
        return join("\n", [msg("The champion gets no role."), trouble])
    holder = msg("{name} has it.", name=f"<@{role.holder_id}>") if role.holder_id and not trouble else None
    return join("\n", [msg("The champion gets {role}.", role=f"<@&{role.role_id}>"), holder, trouble])


class DiscordRoleKeeper:
    """The `RoleKeeper` that reaches Discord."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client

    def serves(self, guild_id: int) -> bool:
        guild = self._client.get_guild(guild_id)
        return guild is not None and not guild.unavailable

    async def check(self, guild_id: int, role_id: int, admin_id: int | None) -> None:
        guild = self._client.get_guild(guild_id)
        role = guild.get_role(role_id) if guild else None
        if role is None or admin_id is None:
            raise RoleRefused(RoleFault.ADMIN_GONE if role else RoleFault.GONE)
        with _explained(if_absent=RoleFault.ADMIN_GONE):
            admin = await role.guild.fetch_member(admin_id)
        if fault := fault_in(role, admin):
            raise RoleRefused(fault)

    async def give(self, guild_id: int, role_id: int, player_id: int) -> None:
        with _explained(if_absent=RoleFault.CHAMPION_GONE):
            await self._client.http.add_role(guild_id, player_id, role_id, reason=_REASON)

    async def take(self, guild_id: int, role_id: int, player_id: int) -> None:
        with _explained(if_absent=RoleFault.CHAMPION_GONE), suppress(discord.NotFound):
            await self._client.http.remove_role(guild_id, player_id, role_id, reason=_REASON)

    async def tell_admins(self, guild_id: int, role: ChampionRole) -> None:
        """Post the fault where the role was named. /settings shows it too, in case this does not arrive."""
        headline = text.bold(msg("I could not move the season champion's role."))
        is_stuck = role.fault is RoleFault.NOT_TAKEN_BACK
        mention = f"<@&{role.held_role_id}>:" if is_stuck else None
        card = Card.of(
            Text(headline, join(" ", [mention, FAULTS[role.fault or RoleFault.REFUSED]])),
            Small(None if is_stuck else _TRY_AGAIN),
            shared=True,
        )
        try:
            await sending.post(
                self._client, role.channel_id, card, await locales.of_server(self._client, guild_id)
            )
        except NETWORK_ERRORS as error:
            log.warning("The admins of server %d were not told of its role: %s", guild_id, describe(error))


@contextmanager
def _explained(if_absent: RoleFault) -> Iterator[None]:
    """Turn Discord's refusal into a fault. Any other failure passes, and the request is made again later."""
    try:
        yield
    except discord.HTTPException as error:
        if error.status not in (HTTPStatus.BAD_REQUEST, HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND):
            raise
        known = {_UNKNOWN_MEMBER: if_absent, _UNKNOWN_USER: if_absent, _UNKNOWN_ROLE: RoleFault.GONE}
        raise RoleRefused(known.get(error.code, RoleFault.REFUSED)) from error
