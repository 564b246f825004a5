"""Checking and showing what an admin asks of the daily post."""

from zoneinfo import ZoneInfo

import discord
from discord import ChannelType

from cogs.kit import text
from cogs.kit.base import manager
from cogs.kit.card import Card
from cogs.kit.controls import button, channel_menu, menu
from cogs.kit.layout import Divider, Heading, Row, Small, Text
from cogs.kit.replies import MarkedUpRefusal
from cogs.post.zones import clock, label, zone_card
from engines.common.errors import Refusal
from engines.common.messages import Message, join, msg, verbatim
from services.arcade import Arcade
from services.common import days
from services.common.zones import zone_of
from services.post import DailyPost, Stop

_NEEDED = {"view_channel": msg("View Channel"), "send_messages": msg("Send Messages")}
_CANNOT_SEARCH = msg("Give me Read Message History there, or an outage may cost a day's post.")
_MEND_PING = msg(
    "To ping {role}, let anyone mention it in the role's settings, "
    "or give me the Mention Everyone permission in {channel}."
)
_STOPPED = {
    Stop.ASKED: msg("Off."),
    Stop.CHANNEL_GONE: msg("Off, because its channel was deleted."),
    Stop.NO_ACCESS: msg("Off, because I lost a permission that I need in {channel}."),
}
_PITCH = msg(
    "Once a day I name yesterday's winners, and show the server's streak and the raid. "
    "I go quiet after a week in which nobody plays."
)


def missing_permissions(channel: discord.TextChannel) -> list[Message]:
    """Return the names of those that the post needs and the bot lacks."""
    held = channel.permissions_for(channel.guild.me)
    return [title for name, title in _NEEDED.items() if not getattr(held, name)]


def can_search(channel: discord.TextChannel) -> bool:
    """Return whether the bot may read old messages. If not, Discord answers as if there were none."""
    return channel.permissions_for(channel.guild.me).read_message_history


def check_reach(channel: discord.TextChannel, role: discord.Role | None) -> None:
    """Refuse a post that would not arrive, or a ping that would not work."""
    if missing := missing_permissions(channel):
        raise MarkedUpRefusal(
            msg(
                "Nothing was changed. To post in {channel} I need these permissions there: {missing}.",
                channel=channel.mention,
                missing=join(", ", missing),
            )
        )
    if role and (role.is_default() or role.managed):
        raise Refusal(msg("Nothing was changed. Name a role that people can choose to have, or none."))
    if role and not _can_ping(channel, role):
        remedy = _MEND_PING.format(role=role.mention, channel=channel.mention)
        raise MarkedUpRefusal(join(" ", [msg("Nothing was changed."), remedy]))


def status(post: DailyPost | None, zone: ZoneInfo, guild: discord.Guild | None, *, is_quiet: bool) -> Message:
    """Say where and when the post comes, and what stands in its way."""
    if post is None:
        return _STOPPED[Stop.ASKED]
    mention = f"<#{post.channel_id}>"
    if post.stopped:
        return _STOPPED[post.stopped].format(channel=mention)
    usual_time = days.time_on(days.day_at(post.due_at, zone), zone, post.minute)
    where = msg(
        "In {channel} at {time} {zone}, which is {local} for you.",
        channel=mention,
        time=clock(post.minute),
        zone=text.plain(zone.key),
        local=f"<t:{usual_time}:t>",
    )
    lines: list[Message | None] = [where, msg("Quiet until someone plays.") if is_quiet else None]
    if post.refusals:
        lines.append(msg("Discord refused the latest post, so I will try it again."))
    channel = guild and guild.get_channel(post.channel_id)
    if isinstance(channel, discord.TextChannel):
        lines.append(_ping_status(channel, post.role_id) if post.role_id else None)
        lines.append(None if can_search(channel) else text.small(_CANNOT_SEARCH))
    return join("\n", lines)


async def current_card(arcade: Arcade, interaction: discord.Interaction) -> Card:
    """Return the card on which an admin sets the post up, as it now stands. It first asks for the zone."""
    guild_id = manager(interaction).server
    post, settings = await arcade.posts.of(guild_id), await arcade.settings.of(guild_id)
    if post is None and settings.timezone is None:
        return zone_card()
    return _setup_card(
        post, zone_of(settings), interaction.guild, is_quiet=await arcade.posts.is_quiet(guild_id, post)
    )


def _setup_card(
    post: DailyPost | None, zone: ZoneInfo, guild: discord.Guild | None, *, is_quiet: bool
) -> Card:
    on = post if post and not post.stopped else None
    hours = {str(minute): verbatim(clock(minute)) for minute in range(0, 24 * 60, 60)}
    places = [ChannelType.text, ChannelType.news]
    picker = channel_menu(
        "settings-post-channel", places, msg("Choose its channel…"), [on.channel_id] if on else []
    )
    return Card.of(
        Heading(msg("Daily post")),
        Text(_PITCH),
        Divider(),
        Text(text.bold(msg("On")) if on else None, status(post, zone, guild, is_quiet=is_quiet)),
        Small(msg("The next one comes {when}.", when=f"<t:{on.due_at}:R>")) if on and not is_quiet else None,
        Text(msg("{label}: {value}", label=msg("Time zone"), value=label(zone))),
        Small(msg("/settings announce takes any time, and a role to ping.")),
        Row(picker | {"min_values": 1, "max_values": 1}),
        Row(menu("settings-post-time", hours, msg("Another time…"), str(on.minute))) if on else None,
        Row(
            button(msg("Time zone"), "settings-post-zones"),
            button(msg("Turn off"), "settings-post-off") if on else None,
        ),
        private=True,
    )


def _can_ping(channel: discord.TextChannel, role: discord.Role) -> bool:
    return role.mentionable or channel.permissions_for(channel.guild.me).mention_everyone


def _ping_status(channel: discord.TextChannel, role_id: int) -> Message:
    role = channel.guild.get_role(role_id)
    if role is None:
        return msg("It pings nobody, because its role was deleted.")
    if _can_ping(channel, role):
        return msg("It pings {role}.", role=role.mention)
    remedy = _MEND_PING.format(role=role.mention, channel=channel.mention)
    return join(" ", [msg("Its role can no longer be pinged."), remedy])
