"""The running stand-in, and what players can do on it."""

import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web

from loopback import payloads
from loopback.gateway import Gateway
from loopback.model import Application, Exchange, Json, Message, Player
from loopback.rest import Rest


class Discord:
    def __init__(self, port: int, *, rate_limits: bool) -> None:
        self.application = Application()
        self.api_url = f"http://127.0.0.1:{port}/api"
        self.gateway = Gateway(self.application, f"ws://127.0.0.1:{port}/gateway")
        self.rest = Rest(self.application, self.gateway.url, rate_limits=rate_limits)

    @property
    def environment(self) -> dict[str, str]:
        """The settings that point a bot here."""
        return {
            "DISCORD_TOKEN": self.application.token,
            "DISCORD_API_URL": self.api_url,
            "DISCORD_GATEWAY_URL": self.gateway.url,
        }

    def command(self, player: Player, path: str, /, **options: payloads.Option) -> Exchange:
        """Send a slash command, such as `battle start`."""
        return self._open(player, payloads.slash_command(self.application, player, path, options))

    def click(self, player: Player, message: Message, label: str) -> Exchange:
        event = payloads.press(self.application, player, message, message.buttons[label])
        return self._open(player, event, message)

    def say(self, player: Player, text: str) -> None:
        self.gateway.dispatch(player.guild_id, "MESSAGE_CREATE", payloads.chat_message(player, text))

    def deliver(self, exchange: Exchange) -> None:
        """Send the interaction's event. Calling this from outside repeats it."""
        self.gateway.dispatch(exchange.player.guild_id, "INTERACTION_CREATE", exchange.event)

    def _open(self, player: Player, event: Json, pressed: Message | None = None) -> Exchange:
        exchange = self.rest.exchanges[event["token"]] = Exchange(player, event, pressed)
        self.deliver(exchange)
        return exchange


@asynccontextmanager
async def open_discord(*, rate_limits: bool = False) -> AsyncIterator[Discord]:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        discord = Discord(listener.getsockname()[1], rate_limits=rate_limits)
        site = web.Application(client_max_size=10 << 20)
        site.add_routes([web.get("/gateway", discord.gateway.serve), *discord.rest.routes()])
        runner = web.AppRunner(site, access_log=None, shutdown_timeout=1)
        await runner.setup()
        await web.SockSite(runner, listener, backlog=1024).start()
        try:
            yield discord
        finally:
            discord.gateway.drop()
            await runner.cleanup()
