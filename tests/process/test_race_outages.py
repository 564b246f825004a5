"""The real process, racing through a rate limit and a kill."""

import asyncio

from loopback import PATIENCE_SECONDS, until
from storage.opening import open_database
from storage.records import race as races
from tests.process.playing import ANN


async def test_a_limited_token_leaves_the_frames_to_the_channel(discord, bot, monkeypatch):
    monkeypatch.setattr("loopback.rest._RETRY_SECONDS", 600)
    exchange = discord.command(ANN, "race start")
    board = await exchange.answer()
    discord.rest.fail("edit", 429)
    await until(lambda: discord.rest.responses["edit", 429])
    by_token, before = len(exchange.shown), board.text
    await until(lambda: board.text != before and board.ships)
    assert len(exchange.shown) == by_token


async def test_the_next_start_closes_a_killed_race_and_ranks_it(discord, start, database_url):
    async def is_drafted():
        async with open_database(database_url) as database, database.reading() as connection:
            return [await races.results_of(connection, race.id) for race in await races.running(connection)]

    bot = await start()
    board = await discord.command(ANN, "race start", difficulty="easy").answer()
    await until(lambda: board.ships)
    discord.say(ANN, board.ships[0])
    async with asyncio.timeout(PATIENCE_SECONDS):
        while not any(await is_drafted()):  # noqa: ASYNC110 - another process raises no events
            await asyncio.sleep(0.5)
    bot.child.kill()
    await bot.exit_code()
    await start()
    await until(lambda: "interrupted" in board.text)
    assert "player1" in board.text
    assert "player1" in (await discord.command(ANN, "leaderboard", game="race").answer()).text
