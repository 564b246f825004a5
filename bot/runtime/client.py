"""The Discord client: builds the cogs and hands them the services."""

import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AbstractAsyncContextManager, nullcontext, suppress
from typing import Any

import discord
from discord import Interaction, app_commands
from discord.ext import commands, tasks
from yarl import URL

from bot.runtime.logins import SPARE_AT_A_RECONNECTION, SPARE_AT_A_START, wait_for_logins
from bot.runtime.sync import sync_commands
from bot.runtime.translator import Translator
from cogs.catalogue import build_cogs
from cogs.kit.gate import Gate
from cogs.kit.replies import report
from engines.common.errors import EnglishRefusal, Refusal
from engines.common.messages import msg
from services.arcade import Arcade
from storage.maintenance.shard_lock import Shard

log = logging.getLogger(__name__)

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
)
_CHANGED = msg("That command has changed. Reload Discord and try it again.")
_ROUTED_BY_ID = (discord.InteractionType.component, discord.InteractionType.modal_submit)
_UNHEARD = ("socket_event_type", "app_command_completion")


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=PERMISSIONS)


def has_message_content(application: discord.AppInfo) -> bool:
    return application.flags.gateway_message_content or application.flags.gateway_message_content_limited


def _is_unexpected(record: logging.LogRecord) -> bool:
    """Return False for a refused autocomplete, which discord.py would log at every keystroke."""
    return not (record.exc_info and isinstance(record.exc_info[1], Refusal | discord.InteractionResponded))


logging.getLogger("discord.app_commands.tree").addFilter(_is_unexpected)


class Tree(app_commands.CommandTree["Tricade"]):
    async def interaction_check(self, interaction: Interaction["Tricade"], /) -> bool:
        return await self.client.gate.admit(interaction)

    async def on_error(self, interaction: Interaction, error: app_commands.AppCommandError, /) -> None:
        if isinstance(error, app_commands.CommandInvokeError):
            await report(interaction, error.original)
        elif isinstance(error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch):
            await report(interaction, Refusal(_CHANGED))
        else:
            await report(interaction, EnglishRefusal(str(error)))


class Tricade(commands.AutoShardedBot):
    def __init__(
        self,
        arcade: Arcade,
        *,
        gateway_url: str | None = None,
        message_content: bool | None = None,
        shard_count: int | None = None,
        shard_ids: list[int] | None = None,
        turn_to_sync: Callable[[], AbstractAsyncContextManager[None]] = nullcontext,
        take_shards: Callable[[Sequence[Shard]], Awaitable[None]] | None = None,
    ) -> None:
        """Build the client. With `message_content` None, it asks Discord whether that intent is on."""
        self._wanted = discord.Intents(
            guilds=True, guild_messages=True, dm_messages=True, message_content=bool(message_content)
        )
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            tree_cls=Tree,
            intents=self._wanted,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=True
            ),
            member_cache_flags=discord.MemberCacheFlags.none(),
            chunk_guilds_at_startup=False,
            max_messages=None,
            shard_count=shard_count,
            shard_ids=shard_ids,  # type: ignore[arg-type]  # None means all of them
        )
        self.arcade = arcade
        self._gateway_url = gateway_url
        self._turn_to_sync = turn_to_sync
        self._take_shards = take_shards
        self._detects_message_content = message_content is None
        self._arcade_cogs = build_cogs(arcade, self)
        self.gate = Gate(self._arcade_cogs)

    async def setup_hook(self) -> None:
        application = self.application or await self.application_info()
        if self._detects_message_content:
            # Asking for the intent while it is off would close the gateway, which is not yet open.
            self._wanted.message_content = has_message_content(application)
        user_installs = application.user_integration_config is not None
        self.tree.allowed_installs = app_commands.AppInstallationType(guild=True, user=user_installs)
        for cog in self._arcade_cogs:
            await self.add_cog(cog)
        await self.tree.set_translator(Translator())
        async with self._turn_to_sync():  # so that the other processes find nothing to do
            if await sync_commands(self.tree):
                log.info("Synced the slash commands.")
        self._tidy.start()

    async def launch_shard(self, gateway: URL, shard_id: int, *, initial: bool = False) -> None:
        if initial:
            count = self.shard_count or 1
            shards = [Shard(number, count) for number in self.shard_ids or range(count)]
            if self._take_shards:
                await self._take_shards(shards)
            await wait_for_logins(self, len(shards) + SPARE_AT_A_START)
        # Left alone, discord.py would prefer the address that the REST API suggests to the host's proxy.
        await super().launch_shard(URL(self._gateway_url or gateway), shard_id, initial=initial)

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        await super().before_identify_hook(shard_id, initial=initial)
        if not initial:
            with suppress(discord.GatewayNotFound):  # the gateway may be well while the REST API is not
                await wait_for_logins(self, 1 + SPARE_AT_A_RECONNECTION)

    def dispatch(self, event: str, /, *args: Any, **kwargs: Any) -> None:
        # The tree has a task for each command already, so `on_interaction` need not cost another.
        is_command = event == "interaction" and args[0].type not in _ROUTED_BY_ID
        if not is_command and event not in _UNHEARD:
            super().dispatch(event, *args, **kwargs)

    async def on_interaction(self, press: Interaction) -> None:
        await self.gate.press(press)

    async def on_message(self, _: discord.Message, /) -> None:
        """Do nothing: there are no prefix commands, and races read the gateway's own events."""

    async def wind_down(self) -> None:
        """Finish what is under way, while Discord can still be told."""
        self._tidy.cancel()
        await self.gate.close()
        await self.arcade.races.close()
        for cog in self._arcade_cogs:
            await cog.wind_down()

    @tasks.loop(minutes=10)
    async def _tidy(self) -> None:
        with suppress(Refusal):  # the database is down; the next round will do
            await self.arcade.tidy()
