import asyncio
import sqlite3
from contextlib import closing

from sqlalchemy import make_url

from loopback import until
from tests.process.playing import ANN, BEN, is_played, move, moves_made, stop


async def test_a_reply_that_is_retried_counts_once(discord, bot):
    for made, status in enumerate((429, 500, 503), 1):
        discord.rest.fail("callback", status)
        assert await is_played(move(discord, ANN))
        assert discord.rest.responses["callback", status] == 1
        assert await moves_made(discord, ANN) == made


async def test_a_reply_that_arrived_despite_its_error_counts_once(discord, bot):
    discord.rest.fail("callback", 502, applied=True)
    exchange = move(discord, ANN)
    await until(lambda: "did not reach Discord" in bot.output)
    assert len(exchange.shown) == 1
    assert await moves_made(discord, ANN) == 1


async def test_a_reply_that_never_arrives_counts_once(discord, bot):
    discord.rest.fail("callback", 429, times=5)
    exchange = move(discord, ANN)
    await until(lambda: "did not reach Discord" in bot.output)
    assert not exchange.shown
    assert await moves_made(discord, ANN) == 1


async def test_a_dropped_gateway_is_resumed_with_what_was_missed(discord, bot):
    assert await is_played(move(discord, ANN))
    discord.gateway.drop()
    assert await is_played(move(discord, ANN))
    assert (discord.gateway.resumes, len(discord.gateway.logins)) == (1, 1)
    assert await moves_made(discord, ANN) == 2


async def test_a_lost_session_is_replaced_and_old_buttons_still_work(discord, bot):
    card = await discord.command(ANN, "battle start").answer()
    discord.gateway.drop(resumable=False)
    await until(lambda: len(discord.gateway.logins) == 2)
    assert "Turn 2" in (await discord.click(ANN, card, "Attack").answer()).text
    assert discord.rest.responses["commands", 200] == 1


async def test_a_repeated_event_counts_once_even_after_a_restart(discord, start):
    bot = await start()
    exchange = move(discord, ANN)
    discord.deliver(exchange)
    assert await is_played(exchange)
    discord.deliver(exchange)
    assert await moves_made(discord, ANN) == 1
    await stop(bot)

    bot = await start()
    discord.deliver(exchange)
    assert await moves_made(discord, ANN) == 1
    await stop(bot)
    assert len(exchange.shown) == 1


async def test_a_locked_database_is_acknowledged_and_the_bot_recovers(discord, bot, database_url):
    assert await is_played(move(discord, ANN))
    with closing(sqlite3.connect(make_url(database_url).database, timeout=30)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        refused = [move(discord, player) for player in (ANN, BEN)]
        for exchange in refused:
            assert "nothing was changed, try again" in (await exchange.answer()).text
            assert exchange.deferred
    assert await is_played(move(discord, ANN))
    assert [await moves_made(discord, player) for player in (ANN, BEN)] == [2, 0]


async def test_every_move_of_a_flood_is_either_played_or_refused(discord, bot):
    flood = [move(discord, ANN) for _ in range(100)]
    assert await is_played(move(discord, BEN))
    played = sum(await asyncio.gather(*map(is_played, flood)))
    refused = sum("nothing was changed" in exchange.original.text for exchange in flood)
    assert refused > 0
    assert played + refused == len(flood)


async def test_a_deferral_that_arrived_despite_its_error_is_still_answered(discord, bot, database_url):
    assert await is_played(move(discord, ANN))
    discord.rest.fail("callback", 502, applied=True)
    with closing(sqlite3.connect(make_url(database_url).database, timeout=30)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        exchange = move(discord, ANN)
        answer = await exchange.answer()
    assert "nothing was changed" in answer.text
    assert answer is exchange.original
