"""Every use of discord.py's private parts. docs/hosts/performance.md says what each saves.

Its public methods add `content` to every message, which Discord refuses beside Components V2. They also
parse each message that Discord sends back, and sleep through a rate limit, so that an old frame arrives late.
"""

import json
from collections.abc import Callable
from functools import lru_cache
from io import BytesIO
from typing import Any, cast

import aiohttp
import discord
from discord import Interaction, InteractionResponseType
from discord.gateway import DiscordWebSocket
from discord.http import MultipartParameters, Route
from discord.webhook.async_ import async_context
from yarl import URL

from cogs.kit.card import Rendered
from cogs.kit.layout.renderer import Json

_CALLBACK = "/interactions/{webhook_id}/{webhook_token}/callback"
_WEBHOOK = "/webhooks/{webhook_id}/{webhook_token}"
_COMMANDS = "/applications/{application_id}/commands"

parse_json: Callable[[str], Any] = discord.utils._from_json
"""orjson's where that is installed, and otherwise the standard library's."""


class RateLimited(Exception):
    """Discord asks for a pause of that many seconds."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds


class ImpatientSession:
    """Stands for an interaction's HTTP session, and raises `RateLimited` where discord.py would wait."""

    def __init__(self, interaction: Interaction) -> None:
        self._session = interaction._session
        self._parsed = lru_cache(maxsize=2)(URL)  # yarl's own cache is too small for hundreds of races

    def request(self, method: str, url: str, **options: Any) -> Any:
        return self._session.request(method, self._parsed(url), raise_for_status=_raise_if_limited, **options)


async def _raise_if_limited(response: aiohttp.ClientResponse) -> None:
    if response.status == 429 and "Via" in response.headers:  # without Via it is a ban, with no JSON
        raise RateLimited((await response.json())["retry_after"])


def set_addresses(api_url: str | None, gateway_url: str | None) -> None:
    if api_url:
        Route.BASE = api_url.rstrip("/")
    if gateway_url:
        DiscordWebSocket.DEFAULT_GATEWAY = URL(gateway_url)


def set_json_parser(parse: Callable[[str], Any]) -> None:
    discord.utils._from_json = parse  # type: ignore[assignment]  # discord.py passes only text


def gateway_handlers(client: discord.Client) -> dict[str, Callable[[Any], None]]:
    """Return the client's own table of what handles each raw gateway event."""
    return client._connection.parsers


async def fetch_commands(client: discord.Client) -> list[Json]:
    """Return the slash commands as Discord has them. The library's own model drops some fields."""
    route = Route("GET", _COMMANDS, application_id=client.application_id)
    return list(await client.http.request(route, params={"with_localizations": "true"}))


async def upload_commands(client: discord.Client, commands: list[Json]) -> None:
    await client.http.request(Route("PUT", _COMMANDS, application_id=client.application_id), json=commands)


def _body(rendered: Rendered | None) -> MultipartParameters:
    """Return a request's body. A request uses up its files, so make one for each request."""
    if rendered is None:
        return MultipartParameters(None, None, None)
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


async def request_by_token(
    interaction: Interaction,
    method: str,
    message_id: int | None,
    rendered: Rendered | None,
    session: ImpatientSession | None = None,
) -> int:
    """POST a further answer, or PATCH or DELETE one (with no id, the first), and return its id."""
    path = _WEBHOOK if method == "POST" else f"{_WEBHOOK}/messages/{message_id or '@original'}"
    route = Route(method, path, webhook_id=interaction.application_id, webhook_token=interaction.token)
    payload, form, files = _body(rendered)
    sent = await async_context.get().request(
        route,
        cast("aiohttp.ClientSession", session or interaction._session),
        payload=payload,
        multipart=form,
        files=files,
        params={"wait": "true"} if method == "POST" else None,
    )
    return int(sent["id"]) if sent else 0


async def request_in_channel(
    client: discord.Client, channel_id: int, message_id: int | None, rendered: Rendered | None
) -> int:
    """Post with the bot's own token or, given an id, edit or with no card delete. Return the message's id."""
    if message_id is None:
        return int((await client.http.send_message(channel_id, params=_body(rendered)))["id"])
    if rendered is None:
        await client.http.delete_message(channel_id, message_id)
    else:
        await client.http.edit_message(channel_id, message_id, params=_body(rendered))
    return message_id
