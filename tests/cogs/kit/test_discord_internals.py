"""Fails when discord.py changes a private part that `discord_internals` relies on."""

import inspect

import discord
import pytest
from discord.gateway import DiscordWebSocket
from discord.http import HTTPClient, MultipartParameters, Route
from discord.webhook.async_ import AsyncWebhookAdapter

from cogs.kit.discord_internals import gateway_handlers


@pytest.mark.parametrize(
    ("function", "parameters"),
    [
        (AsyncWebhookAdapter.request, "route session payload multipart files params"),
        (HTTPClient.send_message, "channel_id params"),
        (HTTPClient.edit_message, "channel_id message_id params"),
        (HTTPClient.delete_message, "channel_id message_id"),
        (MultipartParameters, "payload multipart files"),
    ],
)
def test_a_function_takes_what_it_is_given(function, parameters):
    wanted = parameters.split()
    assert [name for name in inspect.signature(function).parameters if name in wanted] == wanted


@pytest.mark.parametrize(
    ("reader", "use"),
    [
        (DiscordWebSocket.received_message, "utils._from_json("),
        (DiscordWebSocket.from_client, "cls.DEFAULT_GATEWAY"),
        (DiscordWebSocket.from_client, "client._connection.parsers"),
        (Route.__init__, "self.BASE"),
        (AsyncWebhookAdapter.request, "session.request("),
        (discord.Interaction.__init__, "self._session"),
    ],
)
def test_the_library_reads_what_is_replaced(reader, use):
    assert use in inspect.getsource(reader)


def test_the_replaced_events_have_handlers():
    handlers = gateway_handlers(discord.Client(intents=discord.Intents.none()))
    assert {"READY", "GUILD_DELETE", "MESSAGE_CREATE", "MESSAGE_UPDATE"} <= handlers.keys()
