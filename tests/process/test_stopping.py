import asyncio
import signal
from collections import Counter

import pytest

from loopback import Player, until
from tests.process.playing import ANN, is_played, move, moves_made, stop


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT], ids=["SIGTERM", "Ctrl-C"])
async def test_a_signal_lets_the_moves_under_way_finish(discord, bot, number):
    # The 429s keep the move under way: its answer gets through only if the bot stays to retry.
    discord.rest.fail("callback", 429, times=3)
    under_way = move(discord, ANN)
    await until(lambda: discord.rest.responses["callback", 429])
    bot.child.send_signal(number)
    assert await bot.exit_code() == 0
    assert under_way.shown
    assert await is_played(under_way)
    assert "Traceback" not in bot.output


async def test_a_race_ends_with_its_scores_saved(discord, bot):
    board = await discord.command(ANN, "race start", difficulty="easy").answer()
    await until(lambda: board.ships)
    discord.say(ANN, board.ships[0])
    await until(lambda: "player1" in board.text)
    await stop(bot)
    assert "shutting down" in board.text
    assert "Scores are saved" in board.text


async def test_a_kill_under_load_loses_no_answered_move(discord, start):
    answered = Counter()
    crowd = [Player(number) for number in range(1, 51)]

    async def keep_moving(player):
        while True:
            if await is_played(move(discord, player)):
                answered[player] += 1

    bot = await start()
    async with asyncio.TaskGroup() as group:
        load = [group.create_task(keep_moving(player)) for player in crowd]
        await until(lambda: answered.total() >= 200)
        bot.child.kill()
        await bot.exit_code()
        await start()
        for task in load:
            task.cancel()

    saved = await asyncio.gather(*(moves_made(discord, player) for player in crowd))
    for player, moves in zip(crowd, saved, strict=True):
        # The move that was under way may have been saved without being shown.
        assert moves - answered[player] in (0, 1)


async def test_after_a_crash_the_channel_is_free(discord, start):
    bot = await start()
    await discord.command(ANN, "race start").answer()
    bot.child.kill()
    await bot.exit_code()
    await start()
    board = await discord.command(ANN, "race start").answer()
    await until(lambda: board.ships)
