import discord
import pytest

from cogs.kit.art import emojis
from loopback import open_discord


@pytest.fixture
async def stand_in(monkeypatch):
    async with open_discord() as opened:
        monkeypatch.setattr(discord.http.Route, "BASE", opened.api_url)
        yield opened
    emojis.use({})


@pytest.fixture
async def client(stand_in):
    async with discord.Client(intents=discord.Intents.none()) as logged_in:
        await logged_in.login(stand_in.application.token)
        yield logged_in


@pytest.fixture
def rest(stand_in):
    return stand_in.rest
