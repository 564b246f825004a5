"""Cards as the release posted them, and a reading of answers that suits any message format."""

import unicodedata

from services.common.caller import Caller

_PROSE = {"content", "title", "description", "name", "value", "text", "label", "placeholder"}


def caller(server, member=None):
    member = member or server.player
    return Caller(member.id, member.name, server.channel.id, server.guild.id)


def post(server, control, **options):
    """An embed above one control."""
    backend = server.env.backend
    message = backend.create_message(
        server.channel.id,
        backend.bot_user.id,
        "",
        embeds=[{"description": "An old card"}],
        components=[{"type": 1, "components": [control]}],
        **options,
    )
    return next(shown for shown in server.channel.history() if shown.id == message.id)


def post_button(server, custom_id, **options):
    return post(server, {"type": 2, "style": 2, "label": "Old", "custom_id": custom_id}, **options)


async def press(server, custom_id, by=None):
    """The words of all that the press showed."""
    card = post_button(server, custom_id)
    return words(server, await (by or server.player).click(card, custom_id=custom_id))


async def choose(server, custom_id, value, by=None):
    """Pick text from a menu, or a channel from a channel menu."""
    kind = (
        {"type": 3, "options": [{"label": "Old", "value": value}]} if isinstance(value, str) else {"type": 8}
    )
    card = post(server, {"custom_id": custom_id, **kind})
    return words(server, await (by or server.player).select(card, [value], custom_id=custom_id))


def words(server, answer):
    shown = [message for message in (answer.response, *answer.followups) if message]
    stored = [server.env.backend.get_message(message.channel_id, message.id) for message in shown]
    text = "\n".join(_prose([[{"content": each.content}, each.embeds, each.components] for each in stored]))
    return "".join(c for c in text if unicodedata.category(c) != "Cf" and c not in "*\\")


def _prose(node):
    for key, child in node.items() if isinstance(node, dict) else enumerate(node):
        if isinstance(child, dict | list):
            yield from _prose(child)
        elif key in _PROSE and isinstance(child, str):
            yield child
