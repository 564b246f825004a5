"""The gateway: a session for each shard, which outlives its socket so that it can be resumed."""

import asyncio
import json
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field

from aiohttp import WSMsgType, web
from discord import Intents
from discord.gateway import DiscordWebSocket as Op

from loopback import payloads
from loopback.model import HOME_GUILD, Application, Json, snowflake

_AUTHENTICATION_FAILED, _SHARDING_REQUIRED, _DISALLOWED_INTENTS = 4004, 4011, 4014


@dataclass(slots=True)
class _Session:
    shard: int
    shards: int
    intents: Intents
    outbox: asyncio.Queue[str]
    id: str = field(default_factory=lambda: str(snowflake()))
    sequence: int = 0
    sent: deque[tuple[int, str]] = field(default_factory=lambda: deque(maxlen=1000))

    def serves(self, guild_id: int) -> bool:
        return (guild_id >> 22) % self.shards == self.shard

    def dispatch(self, name: str, data: Json) -> None:
        self.sequence += 1
        text = json.dumps({"op": Op.DISPATCH, "t": name, "s": self.sequence, "d": data})
        self.sent.append((self.sequence, text))
        self.outbox.put_nowait(text)


class Gateway:
    def __init__(self, app: Application, url: str) -> None:
        self.url = url
        self.logins: list[Json] = []
        """Every IDENTIFY that was accepted."""
        self.resumes = 0
        self.shards_needed = 1
        self._app = app
        self._guilds = [HOME_GUILD]
        self._sessions: dict[int, _Session] = {}
        self._transports: set[asyncio.Transport] = set()

    def dispatch(self, guild_id: int, name: str, data: Json) -> None:
        """Like Discord, lose the event if its shard has no session."""
        for session in self._sessions.values():
            if session.serves(guild_id):
                is_hidden = name == "MESSAGE_CREATE" and not self._may_read(session, data["content"])
                session.dispatch(name, data | {"content": ""} if is_hidden else data)

    def join(self, guild_id: int) -> None:
        """Add the bot to a server."""
        self._guilds.append(guild_id)
        self.dispatch(guild_id, "GUILD_CREATE", payloads.guild(guild_id))

    def kick(self, guild_id: int) -> None:
        """Take the bot out of a server."""
        self._guilds.remove(guild_id)
        self.dispatch(guild_id, "GUILD_DELETE", {"id": str(guild_id)})

    def drop(self, *, resumable: bool = True) -> None:
        """Cut every connection without a goodbye."""
        if not resumable:
            self._sessions.clear()
        for transport in list(self._transports):
            transport.abort()

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        socket, transport = web.WebSocketResponse(compress=False), request.transport
        if transport is None:
            raise web.HTTPGone
        await socket.prepare(request)
        outbox: asyncio.Queue[str] = asyncio.Queue()
        outbox.put_nowait(json.dumps({"op": Op.HELLO, "d": {"heartbeat_interval": 41_250}}))
        sending = asyncio.create_task(_send_all(outbox, socket))
        self._transports.add(transport)
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT and (code := self._receive(frame.json(), outbox)):
                    await socket.close(code=code)
        finally:
            self._transports.discard(transport)
            sending.cancel()
        return socket

    def _receive(self, frame: Json, outbox: asyncio.Queue[str]) -> int | None:
        """Return the close code, if the frame earns one."""
        op, data = frame["op"], frame["d"]
        if op in (Op.IDENTIFY, Op.RESUME) and data["token"] != self._app.token:
            return _AUTHENTICATION_FAILED
        if op == Op.HEARTBEAT:
            outbox.put_nowait(json.dumps({"op": Op.HEARTBEAT_ACK}))
        elif op == Op.RESUME:
            self._resume(data, outbox)
        elif op == Op.IDENTIFY:
            intents = Intents._from_value(data["intents"])
            if intents.message_content and not self._app.message_content:
                return _DISALLOWED_INTENTS
            shard, shards = data.get("shard", (0, 1))
            if shards < self.shards_needed:
                return _SHARDING_REQUIRED
            self._begin(_Session(shard, shards, intents, outbox))
            self.logins.append(data)
        return None

    def _begin(self, session: _Session) -> None:
        self._sessions[session.shard] = session
        guilds = list(filter(session.serves, self._guilds))
        ready = {
            "user": payloads.bot_user(self._app),
            "application": payloads.application(self._app),
            "guilds": [{"id": str(guild_id), "unavailable": True} for guild_id in guilds],
            "session_id": session.id,
            "resume_gateway_url": self.url,
            "shard": [session.shard, session.shards],
        }
        session.dispatch("READY", ready)
        for guild_id in guilds:
            session.dispatch("GUILD_CREATE", payloads.guild(guild_id))

    def _resume(self, data: Json, outbox: asyncio.Queue[str]) -> None:
        session = next((known for known in self._sessions.values() if known.id == data["session_id"]), None)
        if session is None:
            outbox.put_nowait(json.dumps({"op": Op.INVALIDATE_SESSION, "d": False}))
            return
        session.outbox = outbox
        for sequence, text in session.sent:
            if sequence > data["seq"]:
                outbox.put_nowait(text)
        session.dispatch("RESUMED", {})
        self.resumes += 1

    def _may_read(self, session: _Session, content: str) -> bool:
        return session.intents.message_content or f"<@{self._app.id}>" in content


async def _send_all(outbox: asyncio.Queue[str], socket: web.WebSocketResponse) -> None:
    with suppress(ConnectionError):
        while True:
            await socket.send_str(await outbox.get())
