"""Checking and showing what an admin asks of the daily post."""

import discord
from discord import ChannelType

from cogs import text
from cogs.card import Card
from cogs.controls import button, channel_menu, menu
from cogs.layout import Divider, Heading, Row, Small, Text
from engines.errors import Refusal
from engines.wording import join, msg
from services.posts import DailyPost, Posts, Stop

_NEEDED = {"view_channel": msg("View Channel"), "send_messages": msg("Send Messages")}
_CANNOT_SEARCH = msg("Give me Read Message History there, or an outage may cost a day's post.")
_STOPPED = {
    Stop.ASKED: msg("Off."),
    Stop.CHANNEL_GONE: msg("Off, because its channel was deleted."),
    Stop.NO_ACCESS: msg("Off, because I lost a permission that I need in {channel}."),
    Stop.REFUSED: msg("Off, because Discord refused a post in {channel}."),
}
_PITCH = msg(
    "Once a day I name yesterday's winners, and show the server's streak and the raid. "
    "I go quiet after a week in which nobody plays."
)


def check_reach(channel: discord.TextChannel, role: discord.Role | None) -> None:
    """Refuse a post that would not arrive, or a ping that would not work."""
    held = channel.permissions_for(channel.guild.me)
    if missing := [title for name, title in _NEEDED.items() if not getattr(held, name)]:
        raise Refusal(
            msg(
                "Nothing was changed. To post in #{channel} I need these permissions there: {missing}.",
                channel=channel.name,
                missing=join(", ", missing),
            )
        )
    if role and (role.is_default() or role.managed):
        raise Refusal(msg("Nothing was changed. Name a role that people can choose to have, or none."))
    if role and not (role.mentionable or held.mention_everyone):
        raise Refusal(
            msg(
                "Nothing was changed. To ping {role}, let anyone mention it in the role's settings, "
                "or give me the Mention Everyone permission in #{channel}.",
                role=role.name,
                channel=channel.name,
            )
        )


def status(post: DailyPost | None, *, is_quiet: bool = False) -> str:
    if post is None:
        return _STOPPED[Stop.ASKED]
    channel = f"<#{post.channel_id}>"
    if post.stopped:
        return _STOPPED[post.stopped].format(channel=channel)
    where = msg(
        "In {channel} at {utc} UTC, which is {local} for you.",
        channel=channel,
        utc=_clock(post.minute),
        local=f"<t:{post.due_at}:t>",
    )
    pings = msg("It pings {role}.", role=f"<@&{post.role_id}>") if post.role_id else None
    return join("\n", [where, pings, msg("Quiet until someone plays.") if is_quiet else None])


async def current_card(posts: Posts, guild_id: int) -> Card:
    post = await posts.of(guild_id)
    return setup_card(post, is_quiet=await posts.is_quiet(guild_id, post))


def setup_card(post: DailyPost | None, *, can_search: bool = True, is_quiet: bool = False) -> Card:
    on = post if post and not post.stopped else None
    hours = {str(minute): f"{_clock(minute)} UTC" for minute in range(0, 24 * 60, 60)}
    places = [ChannelType.text, ChannelType.news]
    picker = channel_menu(
        "settings-post-channel", places, msg("Choose its channel…"), [on.channel_id] if on else []
    )
    return Card.of(
        Heading(msg("Daily post")),
        Text(_PITCH),
        Divider(),
        Text(text.bold(msg("On")) if on else None, status(post, is_quiet=is_quiet)),
        Small(msg("The next one comes {when}.", when=f"<t:{on.due_at}:R>")) if on and not is_quiet else None,
        None if can_search else Small(_CANNOT_SEARCH),
        Small(msg("/settings announce takes any time, and a role to ping.")),
        Row(picker | {"min_values": 1, "max_values": 1}),
        Row(menu("settings-post-time", hours, msg("Another time…"), str(on.minute))) if on else None,
        Row(button(msg("Turn off"), "settings-post-off")) if on else None,
        private=True,
    )


def _clock(minute: int) -> str:
    return f"{minute // 60:02}:{minute % 60:02}"
