"""Runs the bot as a process: logs in, serves, and stops cleanly on a signal."""

import asyncio
import logging
from contextlib import suppress
from functools import partial
from random import SystemRandom

import discord

from bot.runtime import signals
from bot.runtime.client import Tricade, invite_link
from bot.runtime.duties import Duties
from bot.runtime.findings import application_findings
from bot.runtime.monitor import monitoring
from bot.runtime.portal import TooFewShards, reaching_discord
from bot.settings import NO_TOKEN, BadSetting, HostSettings
from cogs.kit.art import keep_emojis
from cogs.kit.discord_internals import set_addresses
from services.arcade import Arcade
from services.common.dealer import Dealer
from storage.db.connections import parse_url
from storage.db.locks import SharedTask, turn_at
from storage.maintenance.copies import Copies
from storage.opening import open_database
from storage.records.host_secret import host_secret

log = logging.getLogger(__name__)

_SUGGESTS_TOO_FEW = (
    "Discord refuses the number of shards that it suggests; set SHARD_COUNT to one for every 1,000 servers."
)


async def run_bot(settings: HostSettings) -> None:
    token = settings.token
    if token is None:
        raise BadSetting(NO_TOKEN)
    set_addresses(settings.discord_api_url, settings.discord_gateway_url)
    stop = _stop_on_signals()
    copies = Copies(parse_url(settings.database_url), settings.backup_dir)
    async with open_database(settings.database_url, sole=True, backup_folder=settings.backup_dir) as database:
        build = partial(
            Tricade,
            Arcade(database, SystemRandom(), Dealer(await host_secret(database))),
            gateway_url=settings.discord_gateway_url,
            shard_count=settings.shard_count,
            shard_ids=settings.shard_ids,
            turn_to_sync=partial(turn_at, copies.url, SharedTask.SYNC_COMMANDS),
        )

        message_content, refused_shards = None, 0
        while not stop.is_set():
            duties = Duties(copies, settings.backup_keep)
            bot = build(message_content=message_content, take_shards=duties.take)
            try:
                async with monitoring(settings, bot, database, copies), duties:
                    await _serve(bot, token, stop, duties.holding)
                return
            except discord.PrivilegedIntentsRequired:
                if message_content is False:
                    raise
                log.warning("Discord refused the Message Content intent, so the bot runs without it.")
                message_content = False
            except TooFewShards:
                if settings.shard_count:
                    raise
                if (bot.shard_count or 1) <= refused_shards:
                    raise BadSetting(_SUGGESTS_TOO_FEW) from None
                refused_shards = bot.shard_count or 1
                log.warning("The bot has outgrown its shards, so it asks Discord for a new count.")


async def wait_to_be_stopped() -> None:
    await _stop_on_signals().wait()


def _stop_on_signals() -> asyncio.Event:
    stop, loop = asyncio.Event(), asyncio.get_running_loop()

    def handle() -> None:
        with suppress(RuntimeError):  # the loop has closed, and the process is already leaving
            loop.call_soon_threadsafe(stop.set)

    signals.on_stop(handle)
    return stop


async def _serve(bot: Tricade, token: str, stop: asyncio.Event, holding: asyncio.Task[None]) -> None:
    async with bot:
        serving = asyncio.create_task(_connect(bot, token))
        stopping = asyncio.create_task(stop.wait())
        await asyncio.wait([serving, stopping, holding], return_when=asyncio.FIRST_COMPLETED)
        stopping.cancel()
        await bot.wind_down()
        while serving.cancel():  # discord.py swallows a cancellation that finds a shard logging in again
            await asyncio.wait([serving], timeout=0.1)
        with suppress(asyncio.CancelledError):
            await serving
        if holding.done():
            await holding


async def _connect(bot: Tricade, token: str) -> None:
    with reaching_discord():
        await bot.login(token)
        print(f"Invite the bot to a server: {invite_link(bot.application_id or 0)}", flush=True)
        for finding in application_findings(bot.application) if bot.application else ():
            if finding.verdict != "ok" and finding.subject != "Intent":
                log.warning("%s", finding.text)  # the portal can mend these while the bot runs
        if not bot.intents.message_content:
            log.info("Message Content is off, so racers shoot with /fire or by mentioning the bot.")
        bot.arcade.worlds.workers.start()
        uploading = asyncio.create_task(keep_emojis(bot))
        try:
            await bot.connect()
        finally:
            uploading.cancel()
