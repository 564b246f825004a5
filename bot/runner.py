"""Runs the bot as a process: logs in, serves, and stops cleanly on a signal."""

import asyncio
import logging
import signal

import aiohttp
import discord
from discord.gateway import DiscordWebSocket
from yarl import URL

from bot.client import Tricade, invite_link
from bot.settings import BadSetting, Settings
from cogs.responses import describe
from services.arcade import open_arcade

log = logging.getLogger(__name__)

NO_TOKEN = "DISCORD_TOKEN is not set; put your bot's token in .env or in the environment."
REJECTED_TOKEN = (
    "Discord rejected DISCORD_TOKEN; reset the token in the developer portal and set the new one."
)
_AUTHENTICATION_FAILED = 4004


class Unreachable(Exception):
    """Discord did not answer. Unlike a bad setting, this is worth a restart."""


def point_at_proxies(settings: Settings) -> None:
    """discord.py keeps both addresses in class attributes."""
    if settings.discord_api_url:
        discord.http.Route.BASE = settings.discord_api_url.rstrip("/")
    if settings.discord_gateway_url:
        DiscordWebSocket.DEFAULT_GATEWAY = URL(settings.discord_gateway_url)


async def run_bot(settings: Settings) -> None:
    if settings.discord_token is None:
        raise BadSetting(NO_TOKEN)
    token = settings.discord_token.get_secret_value()
    point_at_proxies(settings)
    stop = _stop_on_signals()
    async with open_arcade(settings.database_url) as arcade:
        try:
            await _serve(Tricade(arcade, gateway_url=settings.discord_gateway_url), token, stop)
        except discord.PrivilegedIntentsRequired:
            log.warning("Discord refused the Message Content intent, so the bot runs without it.")
            without = Tricade(arcade, gateway_url=settings.discord_gateway_url, message_content=False)
            await _serve(without, token, stop)


def _stop_on_signals() -> asyncio.Event:
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        # Not loop.add_signal_handler, which Windows lacks.
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    return stop


async def _serve(bot: Tricade, token: str, stop: asyncio.Event) -> None:
    async with bot:
        serving = asyncio.create_task(_connect(bot, token))
        stopping = asyncio.create_task(stop.wait())
        await asyncio.wait([serving, stopping], return_when=asyncio.FIRST_COMPLETED)
        stopping.cancel()
        await bot.wind_down()
        if serving.done():
            serving.result()
        serving.cancel()


async def _connect(bot: Tricade, token: str) -> None:
    try:
        await bot.login(token)
        print(f"Invite the bot to a server: {invite_link(bot.application_id or 0)}", flush=True)
        if not bot.intents.message_content:
            log.info("Message Content is off, so racers shoot with /fire or by mentioning the bot.")
        await bot.connect()
    except discord.LoginFailure:
        raise BadSetting(REJECTED_TOKEN) from None
    except discord.ConnectionClosed as error:
        if error.code == _AUTHENTICATION_FAILED:
            raise BadSetting(REJECTED_TOKEN) from None
        raise Unreachable(f"Discord closed the gateway with code {error.code}.") from None
    except (discord.HTTPException, discord.GatewayNotFound, aiohttp.ClientError, OSError) as error:
        cause = describe(error)
        raise Unreachable(
            f"Discord could not be reached ({cause}); check the network and any proxy."
        ) from None
