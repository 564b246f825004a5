import logging

import pytest

from tests.cogs.discord_server import run_server


@pytest.fixture
async def server(arcade, caplog):
    """Fails the test if the bot raised or logged anything but a refusal."""
    async with run_server(arcade) as running:
        yield running
    assert not running.errors
    assert not [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
