"""The REST API: the routes that the bot uses, and the ways in which they fail."""

import json
from collections import Counter, defaultdict, deque
from collections.abc import Awaitable, Callable
from typing import Literal, NamedTuple

from aiohttp import web
from cachetools import FIFOCache
from discord import InteractionResponseType as Callback

from loopback import limits, payloads
from loopback.model import Application, Exchange, Json, Message, snowflake

Route = Literal[
    "user",
    "application",
    "gateway",
    "commands",
    "sync",
    "callback",
    "post",
    "fetch",
    "edit",
    "delete",
    "emojis",
    "add_emoji",
    "delete_emoji",
]
Handler = Callable[[web.Request], Awaitable[object]]

_REMEMBERED, _POSTS_REMEMBERED = 10_000, 100
_RETRY_SECONDS = 0.5


class _Fault(NamedTuple):
    status: int
    applied: bool


class _Refused(Exception):
    def __init__(self, status: int, code: int, message: str) -> None:
        self.response = _json({"code": code, "message": message}, status)


class Rest:
    def __init__(self, app: Application, gateway_url: str, *, rate_limits: bool) -> None:
        self.responses: Counter[tuple[Route, int]] = Counter()
        """How often each route has given each status."""
        self.exchanges: FIFOCache[str, Exchange] = FIFOCache(_REMEMBERED)
        self.messages: FIFOCache[int, Message] = FIFOCache(_REMEMBERED)
        self.posted: defaultdict[int, deque[Message]] = defaultdict(lambda: deque(maxlen=_POSTS_REMEMBERED))
        """Each channel's latest public messages, with any that have been deleted."""
        self.emojis: dict[str, str] = {}
        """The id of each application emoji, by name."""
        self.application_fields: Json = {}
        """Fields of the application's page, in place of the usual ones."""
        self.logins_left = 1000
        self.suggested_shards = 1
        self._app = app
        self._gateway_url = gateway_url
        self._limiter = limits.Limiter() if rate_limits else None
        self._faults: defaultdict[Route, deque[_Fault]] = defaultdict(deque)

    def fail(self, route: Route, status: int, *, times: int = 1, applied: bool = False) -> None:
        """Fail the route's next requests. With `applied` they take effect all the same, as a 5xx may."""
        self._faults[route].extend([_Fault(status, applied)] * times)

    def routes(self) -> list[web.RouteDef]:
        table: list[tuple[str, str, Route, Handler]] = [
            ("GET", "/users/@me", "user", self._user),
            ("GET", "/oauth2/applications/@me", "application", self._application),
            ("GET", "/gateway/bot", "gateway", self._gateway),
            ("GET", "/applications/{app}/commands", "commands", self._commands),
            ("PUT", "/applications/{app}/commands", "sync", self._sync),
            ("GET", "/applications/{app}/emojis", "emojis", self._emojis),
            ("POST", "/applications/{app}/emojis", "add_emoji", self._add_emoji),
            ("DELETE", "/applications/{app}/emojis/{id}", "delete_emoji", self._delete_emoji),
            ("POST", "/interactions/{id}/{token}/callback", "callback", self._callback),
            ("POST", "/webhooks/{app}/{token}", "post", self._post),
            ("POST", "/channels/{channel}/messages", "post", self._post),
        ]
        for parent in ("/webhooks/{app}/{token}", "/channels/{channel}"):
            path = parent + "/messages/{message}"
            table += [
                ("GET", path, "fetch", self._fetch),
                ("PATCH", path, "edit", self._edit),
                ("DELETE", path, "delete", self._delete),
            ]
        return [web.route(verb, f"/api{path}", self._guarded(name, work)) for verb, path, name, work in table]

    def _guarded(self, route: Route, handler: Handler) -> Callable[[web.Request], Awaitable[web.Response]]:
        async def serve(request: web.Request) -> web.Response:
            try:
                response = await self._respond(route, handler, request)
            except _Refused as refused:
                response = refused.response
            self.responses[route, response.status] += 1
            return response

        return serve

    async def _respond(self, route: Route, handler: Handler, request: web.Request) -> web.Response:
        needs_bot_token = "token" not in request.match_info
        if needs_bot_token and request.headers.get("Authorization") != f"Bot {self._app.token}":
            raise _Refused(401, 0, "401: Unauthorized")
        if self._faults[route]:
            fault = self._faults[route].popleft()
            if fault.applied:
                await handler(request)
            if fault.status == 429:
                return _too_many(_RETRY_SECONDS, is_global=False)
            raise _Refused(fault.status, 0, "A fault that was asked for")
        headers: dict[str, str] = {}
        if self._limiter:
            for limit, key in self._limits_on(route, request):
                window = self._limiter.count(limit, key)
                if window.is_exceeded:
                    return _too_many(window.seconds_left, is_global=limit is limits.GLOBAL)
                if limit in (limits.CHANNEL, limits.INTERACTION):  # Discord gives no warning of the others
                    headers = window.headers()
        body = await handler(request)
        return web.Response(status=204, headers=headers) if body is None else _json(body, 200, headers)

    def _limits_on(self, route: Route, request: web.Request) -> list[tuple[limits.Limit, object]]:
        if route == "callback":
            return []
        if exchange := self._exchange(request):
            own = (limits.INTERACTION, exchange.event["id"])
            return [own, (limits.FOLLOW_UPS, exchange.player.guild_id)] if route == "post" else [own]
        if channel := request.match_info.get("channel"):
            return [(limits.GLOBAL, None), (limits.CHANNEL, (route, channel))]
        return [(limits.GLOBAL, None)]

    async def _user(self, _: web.Request) -> Json:
        return payloads.bot_user(self._app)

    async def _application(self, _: web.Request) -> Json:
        return payloads.application(self._app) | self.application_fields

    async def _gateway(self, _: web.Request) -> Json:
        starts = {"total": 1000, "remaining": self.logins_left, "reset_after": 0, "max_concurrency": 1}
        return {"url": self._gateway_url, "shards": self.suggested_shards, "session_start_limit": starts}

    async def _commands(self, _: web.Request) -> list[Json]:
        return self._app.commands

    async def _sync(self, request: web.Request) -> list[Json]:
        commands = await request.json()
        if _entry_points(self._app.commands) - _entry_points(commands):
            raise _Refused(400, 50240, "You cannot remove this app's Entry Point command in a bulk update")
        self._app.commands = [payloads.stored_command(self._app, sent) for sent in commands]
        return self._app.commands

    async def _emojis(self, _: web.Request) -> Json:
        return {"items": [{"id": key, "name": name} for name, key in self.emojis.items()]}

    async def _add_emoji(self, request: web.Request) -> Json:
        name = (await request.json())["name"]
        if name in self.emojis:
            raise _Refused(400, 50035, "Invalid Form Body")
        self.emojis[name] = str(snowflake())
        return {"id": self.emojis[name], "name": name}

    async def _delete_emoji(self, request: web.Request) -> None:
        self.emojis = {name: key for name, key in self.emojis.items() if key != request.match_info["id"]}

    async def _callback(self, request: web.Request) -> Json:
        sent, exchange = await _body(request), self._exchange(request)
        if exchange is None:
            raise _Refused(404, 10062, "Unknown interaction")
        exchange.callbacks += 1
        if exchange.callbacks > 1:
            raise _Refused(400, 40060, "Interaction has already been acknowledged.")
        kind, data = Callback(sent["type"]), sent.get("data") or {}
        exchange.deferred = kind in (Callback.deferred_channel_message, Callback.deferred_message_update)
        if exchange.original and kind in (Callback.message_update, Callback.deferred_message_update):
            message = exchange.original
            message.body |= data
        else:
            message = exchange.original = self._create(exchange.player.channel_id, data)
        if not exchange.deferred:
            exchange.show(message)
        return {
            "interaction": {"id": exchange.event["id"], "response_message_id": str(message.id)},
            "resource": {"type": kind.value, "message": payloads.bot_message(self._app, message)},
        }

    async def _post(self, request: web.Request) -> Json:
        exchange = self._exchange(request)
        channel_id = exchange.player.channel_id if exchange else int(request.match_info["channel"])
        return self._shown(request, self._create(channel_id, await _body(request)))

    async def _fetch(self, request: web.Request) -> Json:
        return payloads.bot_message(self._app, self._message(request))

    async def _edit(self, request: web.Request) -> Json:
        message = self._message(request)
        message.body |= await _body(request)
        return self._shown(request, message)

    async def _delete(self, request: web.Request) -> None:
        del self.messages[self._message(request).id]

    def _create(self, channel_id: int, body: Json) -> Message:
        message = Message(channel_id, body)
        self.messages[message.id] = message
        if not message.private:
            self.posted[channel_id].append(message)
        return message

    def _shown(self, request: web.Request, message: Message) -> Json:
        if exchange := self._exchange(request):
            exchange.show(message)
        return payloads.bot_message(self._app, message)

    def _exchange(self, request: web.Request) -> Exchange | None:
        """None on a route that takes the bot's own token."""
        token = request.match_info.get("token")
        if token and token not in self.exchanges:
            raise _Refused(404, 10015, "Unknown Webhook")
        return self.exchanges[token] if token else None

    def _message(self, request: web.Request) -> Message:
        name, exchange = request.match_info["message"], self._exchange(request)
        if name == "@original":
            name = str(exchange.original.id if exchange and exchange.original else 0)
        if message := self.messages.get(int(name)):
            return message
        raise _Refused(404, 10008, "Unknown Message")


def _entry_points(commands: list[Json]) -> set[str]:
    return {command["name"] for command in commands if command["type"] == 4}


async def _body(request: web.Request) -> Json:
    """The JSON of a request. Attached files are read and dropped."""
    is_form = request.content_type == "multipart/form-data"
    body: Json = json.loads(str((await request.post())["payload_json"]) if is_form else await request.read())
    for part in (body, body.get("data") or {}):
        part.pop("attachments", None)
    return body


def _json(body: object, status: int, headers: dict[str, str] | None = None) -> web.Response:
    # Not json_response: discord.py takes a content type that names a charset for plain text.
    data = json.dumps(body).encode()
    return web.Response(body=data, status=status, headers=headers, content_type="application/json")


def _too_many(seconds: float, *, is_global: bool) -> web.Response:
    # Without Via, discord.py concludes that the host is banned.
    body = {"message": "You are being rate limited.", "retry_after": seconds, "global": is_global}
    return _json(body, 429, {"Via": "1.1 loopback"})
