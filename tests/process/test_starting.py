import asyncio
import re

import psutil
import pytest
from discord import Permissions

from loopback import PATIENCE_SECONDS, until
from storage.db.connections import maintaining, parse_url
from storage.records.players.ownership import departure_times
from tests.process.playing import ANN, is_played, move, stop


async def test_it_prints_the_invite_and_plays(discord, bot):
    assert f"https://discord.com/oauth2/authorize?client_id={discord.application.id}" in bot.output
    assert Permissions(int(re.search(r"permissions=(\d+)", bot.output)[1])).read_message_history
    card = await discord.command(ANN, "battle start").answer()
    assert "Turn 1" in card.text
    assert await discord.click(ANN, card, "Attack").answer() is card
    assert "Turn 2" in card.text


async def test_the_workers_start_before_anyone_needs_them(bot):
    commands = [" ".join(child.cmdline()) for child in psutil.Process(bot.child.pid).children()]
    assert sum("spawn_main" in command for command in commands) == 2


async def test_commands_are_synced_only_when_they_differ(discord, start):
    await stop(await start())
    assert {"battle", "race", "go"} <= {command["name"] for command in discord.application.commands}
    await stop(await start())
    assert discord.rest.responses["sync", 200] == 1

    discord.application.commands[0]["description"] = "From an older version"
    await start()
    assert discord.rest.responses["sync", 200] == 2


async def test_a_rejected_token_is_one_sentence_and_exit_code_2(discord, start):
    bot = await start(connect=False, DISCORD_TOKEN="some.other.rejected-token")
    assert await bot.exit_code() == 2
    # What is left beside the log's lines, which begin with the date.
    [sentence] = [line for line in bot.output.splitlines() if not line[:4].isdigit()]
    assert "rejected DISCORD_TOKEN" in sentence
    assert discord.rest.responses == {("user", 401): 1}


async def test_a_token_that_is_reset_later_ends_the_process_the_same_way(discord, bot):
    discord.application.token = "reset.in.the-portal"
    discord.gateway.drop()
    assert await bot.exit_code() == 2
    assert "rejected DISCORD_TOKEN" in bot.output.splitlines()[-1]
    assert "Traceback" not in bot.output


async def test_an_outage_at_the_start_is_worth_a_restart(discord, start):
    discord.rest.fail("user", 503)
    bot = await start(connect=False)
    assert await bot.exit_code() == 1
    assert "could not be reached" in bot.output.splitlines()[-1]


async def test_with_few_logins_left_it_waits_for_more(discord, start):
    discord.rest.logins_left = 50
    bot = await start(connect=False, SHARD_COUNT="1")
    await until(lambda: "Only 50 of the day's 1000 log-ins are left" in bot.output)
    assert not discord.gateway.logins
    discord.rest.logins_left = 51
    await bot.connected()


async def test_a_running_bot_does_not_spend_the_last_logins_and_stops_when_asked(discord, bot):
    discord.rest.logins_left = 5
    discord.gateway.drop(resumable=False)
    await until(lambda: "log-ins are left" in bot.output)
    await stop(bot)
    assert len(discord.gateway.logins) == 1


async def test_a_second_copy_is_refused_and_the_first_plays_on(discord, start, bot):
    second = await start(connect=False)
    await until(lambda: second.child.returncode is not None or len(discord.gateway.logins) > 1)
    assert second.child.returncode == 2
    assert "already" in second.output.splitlines()[-1]
    assert await is_played(move(discord, ANN))


async def test_without_message_content_a_race_says_how_to_shoot(discord, start):
    discord.application.message_content = False
    await start()
    assert "/fire" in (await discord.command(ANN, "race start").answer()).text


async def test_it_carries_on_when_message_content_is_switched_off(discord, bot):
    discord.application.message_content = False
    discord.gateway.drop(resumable=False)
    await bot.connected(logins=2)
    assert "/fire" in (await discord.command(ANN, "race start").answer()).text


async def test_settings_may_keep_their_quotes(discord, start):
    await start(DISCORD_TOKEN=f'"{discord.application.token}"', SHARD_COUNT="'1'", MONITOR_PORT='""')
    assert await is_played(move(discord, ANN))


async def test_an_entry_point_command_is_kept(discord, start):
    launch = {"name": "launch", "type": 4, "handler": 2, "description": "Launch an activity"}
    discord.application.commands = [launch]
    await stop(await start())
    await start()
    assert discord.rest.responses["sync", 200] == 1
    assert launch.items() <= discord.application.commands[-1].items()


@pytest.mark.parametrize(
    ("status", "code", "cause"), [(400, 2, "A fault that was asked"), (503, 1, "HTTP 503")]
)
async def test_only_a_sync_that_may_pass_is_worth_a_restart(discord, start, status, code, cause):
    discord.rest.fail("sync", status)
    bot = await start(connect=False)
    assert await bot.exit_code() == code
    assert cause in bot.output.splitlines()[-1]


async def test_it_warns_of_an_application_that_cannot_be_invited(discord, start):
    discord.rest.application_fields["bot_require_code_grant"] = True
    assert "Switch off Requires OAuth2 Code Grant" in (await start()).output


async def test_a_bot_that_outgrows_its_shards_takes_more(discord, bot):
    discord.gateway.shards_needed = discord.rest.suggested_shards = 2
    discord.gateway.drop(resumable=False)
    await bot.connected(logins=2)
    assert discord.gateway.logins[1]["shard"] == [0, 2]
    assert await is_played(move(discord, ANN))


@pytest.mark.parametrize(("count", "remedy"), [("1", "raise it"), ("", "set SHARD_COUNT")])
async def test_too_few_shards_are_no_restart_loop(discord, start, count, remedy):
    discord.gateway.shards_needed = 2
    bot = await start(connect=False, SHARD_COUNT=count)
    assert await bot.exit_code() == 2
    assert remedy in bot.output.splitlines()[-1]


async def test_a_kick_while_the_gateway_was_down_is_noticed(discord, bot, database_url):
    stays = ANN.guild_id + (1 << 30)
    discord.gateway.join(stays)
    assert await is_played(move(discord, ANN))
    discord.gateway.drop(resumable=False)
    discord.gateway.kick(ANN.guild_id)
    await bot.connected(logins=2)
    departed = {}
    async with asyncio.timeout(PATIENCE_SECONDS):
        while not departed:
            async with maintaining(parse_url(database_url)) as connection:
                departed = await departure_times(connection)
    assert set(departed) == {ANN.guild_id}


async def test_half_an_emoji_in_an_event_harms_nothing(discord, bot):
    discord.say(ANN, "cut short \ud83d")
    named = await discord.command(ANN, "battle name", name="Sir \ud83d \U0001f525").answer()
    assert "Sir \ufffd \U0001f525" in named.text
    assert await is_played(move(discord, ANN))
