"""A simulated server with the real bot in it, and ways to read what the bot showed."""

import asyncio
import re
import unicodedata
from contextlib import asynccontextmanager
from types import SimpleNamespace
from unittest.mock import patch

import discord
import simcord

from bot.runtime.client import Tricade
from cogs.kit import replies
from engines.common.errors import Refusal
from services.race import live
from storage.db.database import Database
from tests.cogs.phone import walk

SETTLE_SECONDS = 30


def text_of(shown):
    """What a person reads in a message, or in the answer to a command."""
    return "".join(character for character in markdown_of(shown) if unicodedata.category(character) != "Cf")


def markdown_of(shown):
    message = answer_to(shown)
    parts = [message.content]
    for embed in message.embeds:
        parts += [embed.author.name, embed.title, embed.description]
        parts += [text for field in embed.fields for text in (field.name, field.value)]
        parts.append(embed.footer.text)
    parts += [part["content"] for part in components_of(message) if part["type"] == 10]
    return "\n".join(filter(None, parts))


def answer_to(shown):
    if hasattr(shown, "followups"):
        return shown.followups[-1] if shown.followups else shown.response
    return shown


def components_of(shown):
    """Every component as JSON, from top to bottom."""
    message = answer_to(shown)
    return list(walk([part if isinstance(part, dict) else part.to_dict() for part in message.components]))


def controls_of(shown):
    controls = (part for part in components_of(shown) if "custom_id" in part)
    return [discord.components._component_factory(control) for control in controls]


def labels_of(shown):
    """Of the buttons that can be pressed."""
    buttons = (control for control in controls_of(shown) if isinstance(control, discord.Button))
    return [button.label for button in buttons if not button.disabled]


def ships_of(message):
    """The words on a race's board, lowest first."""
    block = re.search(r"```\n(.*)```", text_of(message), re.DOTALL)
    return re.findall(r"[<(=]([^\W\d_]+)[>)=]", block[1])[::-1] if block else []


class Server:
    def __init__(self, env, arcade, message_content):
        self.env, self.arcade, self._message_content = env, arcade, message_content
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("games")
        self.player, self.rival = self.member("player"), self.member("rival")
        managers = self.guild.create_role("Managers", permissions=discord.Permissions(manage_guild=True))
        self.manager = self.member("manager", roles=[managers])

    def member(self, name, **options):
        return self.guild.add_member(self.env.create_user(name), **options)

    async def slash(self, name, /, by=None, where=None, **options):
        return await (by or self.player).slash(where or self.channel, name, **options)

    async def click(self, shown, label, by=None):
        return await (by or self.player).click(answer_to(shown), label=label)

    async def submit(self, opened, *typed, by=None):
        """Fill in the form that a press has opened."""
        fields = [part["custom_id"] for part in walk(opened.modal["components"]) if part["type"] == 4]
        return await (by or self.player).submit_modal(opened, dict(zip(fields, typed, strict=True)))

    async def replay_click(self, shown, custom_id, by=None):
        """Press a button from a screen that has not caught up: the card may no longer have it."""
        message = answer_to(shown)
        stored = self.env.backend.get_message(message.channel_id, message.id)
        current = stored.components
        stale = [{"type": 1, "components": [{"type": 2, "style": 2, "label": "Old", "custom_id": custom_id}]}]
        stored.components = stale
        result = await (by or self.player).click(message, custom_id=custom_id)
        if stored.components is stale:
            stored.components = current
        return result

    async def deliver_again(self, *, restart):
        """Repeat the last interaction, and give the messages that it added or changed."""
        transcript = reversed(self.env.backend.transcript)
        event = next(event for _, name, event in transcript if name == "INTERACTION_CREATE")
        if restart:
            await self.restart()
        before = [(shown.id, markdown_of(shown)) for shown in self.channel.history(viewer=self.player)]
        self.env.backend.emit("INTERACTION_CREATE", event)
        await self.wait(3)
        after = self.channel.history(viewer=self.player)
        return [shown for shown in after if (shown.id, markdown_of(shown)) not in before]

    def slow_the_database(self, monkeypatch):
        """Each change takes 5 s, and is deferred."""
        quick = Database.change

        async def slow(*args, **kwargs):
            await self.sleep(5)
            return await quick(*args, **kwargs)

        monkeypatch.setattr(Database, "change", slow)
        monkeypatch.setattr(replies, "DEFER_AFTER_SECONDS", 0.05)

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    async def sleep(self, seconds):
        """For the bot: a sleep that only `wait` ends. SimCord would sit through a plain one in real time."""
        await self.env.external_wait(asyncio.sleep(seconds), reason="simulated time")

    async def restart(self):
        await self.env.bot.wind_down()
        await self.env.restart_bot(Tricade(self.arcade, message_content=self._message_content))


@asynccontextmanager
async def run_server(arcade, *, message_content=True):
    bot = Tricade(arcade, message_content=message_content)
    # Not simcord.run, which must be left in the context that entered it; a fixture is not.
    env = simcord.Env(bot, shard_count=1, check_errors=False, settle_timeout=SETTLE_SECONDS)
    await env.start()
    try:
        server = Server(env, arcade, message_content)
        await env.settle()
        with patch.object(live, "asyncio", SimpleNamespace(**vars(asyncio) | {"sleep": server.sleep})):
            yield server
            await env.bot.wind_down()
        server.errors = [e for e in env.errors if not isinstance(getattr(e, "original", e), Refusal)]
    finally:
        await env.shutdown()
