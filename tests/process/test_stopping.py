import asyncio
import signal
import sqlite3
from collections import Counter
from contextlib import closing

import pytest
from sqlalchemy import make_url

from loopback import TRICADE, Player, launch, until
from storage.opening import open_database
from tests.process.playing import ANN, is_played, move, moves_made, stop

either_signal = pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT], ids=["SIGTERM", "Ctrl-C"])


@either_signal
@pytest.mark.parametrize(("arguments", "code"), [([], 0), (["run"], 0), (["backup", "saved.db"], 130)])
async def test_a_signal_while_it_loads_ends_it_quietly(discord, tmp_path, number, arguments, code):
    (tmp_path / "typer.py").write_text("print('Loading', flush=True); input()")  # an import that takes long
    async with launch(discord, tmp_path, TRICADE, *arguments, PYTHONPATH=str(tmp_path)) as process:
        await until(lambda: process.output)
        process.child.send_signal(number)
        assert (await process.exit_code(), process.output) == (code, "Loading\n")


@either_signal
async def test_a_restore_that_is_stopped_leaves_nothing_behind(discord, tmp_path, database_url, number):
    async with open_database(database_url):
        pass
    backup, target = make_url(database_url).database, tmp_path / "tricade.db"
    with closing(sqlite3.connect(target)) as intruder:
        intruder.execute("BEGIN EXCLUSIVE")  # holds the restore up, with its draft made
        async with launch(discord, tmp_path, TRICADE, "restore", backup) as process:
            await until(lambda: any(tmp_path.glob("*.partial")))
            process.child.send_signal(number)
            await asyncio.sleep(0.2)
            intruder.rollback()
            assert (await process.exit_code(), process.output) == (130, "")
    assert not any(tmp_path.glob("*.partial*"))
    assert target.stat().st_size == 0


@either_signal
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
