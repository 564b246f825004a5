from loopback import until
from tests.process.playing import ANN, is_played, move, stop


async def test_it_prints_the_invite_and_plays(discord, bot):
    assert f"https://discord.com/oauth2/authorize?client_id={discord.application.id}" in bot.output
    card = await discord.command(ANN, "battle start").answer()
    assert "Turn 1" in card.text
    assert await discord.click(ANN, card, "Attack").answer() is card
    assert "Turn 2" in card.text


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
