from contextlib import AsyncExitStack

import pytest

from loopback import TRICADE, launch, open_discord


@pytest.fixture
async def discord():
    async with open_discord() as opened:
        yield opened


@pytest.fixture
async def start(discord, tmp_path, database_url):
    """Starts `tricade run`. Whatever a test puts it through, no secret may reach its output."""
    started = []
    async with AsyncExitStack() as stack:

        async def start(*, connect=True, **settings):
            bot = await stack.enter_async_context(
                launch(discord, tmp_path, TRICADE, "run", DATABASE_URL=database_url, **settings)
            )
            started.append((bot, settings.get("DISCORD_TOKEN", discord.application.token)))
            if connect:
                await bot.connected()
            return bot

        yield start
    for bot, token in started:
        print(bot.output)  # pytest shows it beside a failure
        assert not [secret for secret in (token, *discord.rest.exchanges) if secret in bot.output]


@pytest.fixture
async def bot(start):
    return await start()
