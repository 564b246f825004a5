"""Sends rendered cards through discord.py's private parts.

Its public methods add `content` to every message, which Discord refuses beside Components V2. They also
ask for the new message back and parse it, button by button.
"""

import json
from io import BytesIO
from typing import Any

import discord
from discord import Interaction, InteractionResponseType
from discord.http import MultipartParameters, Route
from discord.webhook.async_ import async_context

from cogs.card import Rendered
from cogs.layout.renderer import Json

_CALLBACK = "/interactions/{webhook_id}/{webhook_token}/callback"
_WEBHOOK = "/webhooks/{webhook_id}/{webhook_token}"


def parameters(rendered: Rendered) -> MultipartParameters:
    """Return a request's body. A request uses up its files, so make one for each request."""
    message, uploads = rendered
    if not uploads:
        return MultipartParameters(message, None, None)
    files = [discord.File(BytesIO(data), filename) for filename, data in uploads]
    message = message | {"attachments": [file.to_dict(number) for number, file in enumerate(files)]}
    form: list[Json] = [{"name": "payload_json", "value": json.dumps(message)}]
    form += [
        {"name": f"files[{number}]", "value": file.fp, "filename": file.filename}
        for number, file in enumerate(files)
    ]
    return MultipartParameters(None, form, files)


async def call_back(
    interaction: Interaction, kind: InteractionResponseType, data: Json, *, with_id: bool = False
) -> int:
    """Give an interaction its first answer, which has no files. Return the message's id `with_id`, or 0.

    `interaction.response` does not learn of it.
    """
    route = Route("POST", _CALLBACK, webhook_id=interaction.id, webhook_token=interaction.token)
    payload, query = {"type": kind.value, "data": data}, {"with_response": "true"} if with_id else None
    sent = await async_context.get().request(route, interaction._session, payload=payload, params=query)
    return int(sent["resource"]["message"]["id"]) if with_id else 0


async def edit_answer(interaction: Interaction, rendered: Rendered) -> int:
    """Replace an interaction's first answer, or the card that was pressed. Return the message's id."""
    return int((await _by_token(interaction, "PATCH", f"{_WEBHOOK}/messages/@original", rendered))["id"])


async def follow_up(interaction: Interaction, rendered: Rendered) -> int:
    """Post a further answer to an interaction. Return the message's id."""
    return int((await _by_token(interaction, "POST", _WEBHOOK, rendered, {"wait": "true"}))["id"])


async def post_in_channel(client: discord.Client, channel_id: int, rendered: Rendered) -> int:
    """Post with the bot's own token. Return the message's id."""
    return int((await client.http.send_message(channel_id, params=parameters(rendered)))["id"])


async def edit_in_channel(
    client: discord.Client, channel_id: int, message_id: int, rendered: Rendered
) -> None:
    await client.http.edit_message(channel_id, message_id, params=parameters(rendered))


async def _by_token(
    interaction: Interaction, method: str, path: str, rendered: Rendered, query: Json | None = None
) -> Any:
    route = Route(method, path, webhook_id=interaction.application_id, webhook_token=interaction.token)
    payload, form, files = parameters(rendered)
    return await async_context.get().request(
        route, interaction._session, payload=payload, multipart=form, files=files, params=query
    )
