"""The real process as a supervisor sees it: shards, endpoints and exit codes."""

import asyncio
import os
import re
import socket
import time
from contextlib import AsyncExitStack
from functools import partial

import aiohttp
import pytest

from loopback import PATIENCE_SECONDS, TRICADE, Player, launch, open_discord, until


@pytest.fixture
async def discord():
    async with open_discord() as opened:
        yield opened


@pytest.fixture
def listener():
    with socket.create_server(("127.0.0.1", 0)) as listening:
        yield listening


async def get(port, path):
    async with aiohttp.request("GET", f"http://127.0.0.1:{port}/{path}") as response:
        return response.status, await response.text()


async def test_of_shards_that_start_together_one_migrates_and_one_syncs(discord, tmp_path, postgres_url):
    shared = {"DATABASE_URL": postgres_url, "SHARD_COUNT": "2"}
    async with AsyncExitStack() as stack:
        bots = [
            await stack.enter_async_context(launch(discord, tmp_path, TRICADE, "run", SHARD_IDS=n, **shared))
            for n in "01"
        ]
        await bots[0].connected(logins=2)
        assert sorted(login["shard"] for login in discord.gateway.logins) == [[0, 2], [1, 2]]
        assert discord.rest.responses["sync", 200] == 1
        assert sum("Migrated" in bot.output for bot in bots) == 1


async def test_a_second_process_on_a_shard_leaves_its_race_alone_until_the_first_is_killed(
    discord, tmp_path, postgres_url
):
    run = partial(launch, discord, tmp_path, TRICADE, "run", DATABASE_URL=postgres_url)
    async with run() as first:
        await first.connected()
        board = await discord.command(Player(1), "race start", difficulty="easy").answer()
        await until(lambda: board.ships)
        discord.say(Player(1), board.ships[0])
        async with run(SHARD_COUNT="2", SHARD_IDS="0") as second:
            await until(lambda: "Another process runs shard 0 of 1" in second.output)
            await until(lambda: "Backed up" in first.output)
            assert len(discord.gateway.logins) == 1
            assert "interrupted" not in board.text
            first.child.kill()
            await until(lambda: "interrupted" in board.text)


async def test_a_running_bot_backs_up_and_metrics_give_the_age(discord, tmp_path, listener):
    port = listener.getsockname()[1]
    listener.close()
    async with launch(
        discord, tmp_path, TRICADE, "run", MONITOR_PORT=str(port), BACKUP_DIR="far/away"
    ) as bot:
        await until(lambda: "Backed up" in bot.output)
        [backup] = (tmp_path / "far" / "away").iterdir()
        os.utime(backup, (time.time() - 5000,) * 2)
        age = re.search(r"^tricade_backup_age_seconds (.*)", (await get(port, "metrics"))[1], re.MULTILINE)
        assert float(age[1]) == pytest.approx(5000, abs=PATIENCE_SECONDS)


async def test_health_follows_the_database_and_metrics_count_moves(discord, tmp_path, listener):
    port = listener.getsockname()[1]
    listener.close()
    async with launch(discord, tmp_path, TRICADE, "run", MONITOR_PORT=str(port)) as bot:
        await bot.connected()
        await discord.command(Player(1), "go", direction="north").answer()
        assert "tricade_interactions_total 1.0" in (await get(port, "metrics"))[1]
        async with asyncio.timeout(PATIENCE_SECONDS):
            while (await get(port, "health"))[0] != 200:  # noqa: ASYNC110
                await asyncio.sleep(0.1)
        (tmp_path / "tricade.db").unlink()
        assert await get(port, "health") == (503, '{"gateway": true, "database": false}')
        assert "tricade_database_refusals_total 1.0" in (await get(port, "metrics"))[1]


async def test_a_bad_setting_can_wait_to_be_stopped_instead_of_looping(discord, tmp_path, listener):
    taken = str(listener.getsockname()[1])
    async with launch(discord, tmp_path, TRICADE, "run", "--idle-on-bad-setting", MONITOR_PORT=taken) as bot:
        await until(lambda: "MONITOR_PORT" in bot.output)
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(bot.child.wait(), 1)
        bot.child.terminate()
        assert await bot.exit_code() == 2


async def test_a_database_that_is_down_at_the_start_is_worth_a_restart(discord, tmp_path, listener):
    url = f"postgresql://127.0.0.1:{listener.getsockname()[1]}/games"
    listener.close()
    async with launch(discord, tmp_path, TRICADE, "run", "--idle-on-bad-setting", DATABASE_URL=url) as bot:
        assert await bot.exit_code() == 1
        assert bot.output.count("\n") == 1
        assert "is not answering" in bot.output
