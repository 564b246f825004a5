import pytest
from discord import ChannelType, Permissions

from engines.race.sprites import WATERMARK
from tests.cogs.discord_server import labels_of, run_server, ships_of, text_of
from tests.cogs.race.racing import board, saved_scores, shoot, start


async def test_a_race_counts_down_then_edits_one_message(server):
    await server.slash("race start")
    first = board(server)
    assert "GET READY" in first.content
    assert not ships_of(first)
    await server.wait(4.5)
    assert board(server).id == first.id
    assert ships_of(board(server))
    assert "1:29 left" in text_of(board(server))


async def test_a_word_in_chat_destroys_its_ship_and_joins_the_race(server):
    word = await start(server)
    await server.rival.send(server.channel, f"{word.title()}.")
    await server.wait(1.5)
    assert word not in ships_of(board(server))
    assert f"**rival** {10 * len(word)} ×2" in text_of(board(server))


async def test_among_many_races_chat_is_judged_within_a_quarter_second(server, monkeypatch):
    monkeypatch.setattr("services.race.service._MANY_RACES", 1)
    word = await start(server)
    live = server.env.bot.arcade.races.running(server.channel.id)
    await server.rival.send(server.channel, word)
    await server.wait(0.26)
    assert [racer.kills for racer in live.race.racers.values()] == [1]


async def test_chat_is_noted_as_the_channels_newest_message(server):
    sent = await server.rival.send(server.channel, "hello")
    assert server.env.bot.get_channel(server.channel.id).last_message_id == sent.id


async def test_edits_bots_webhooks_other_channels_and_talk_change_nothing(server):
    word = await start(server)
    await server.rival.edit(await server.rival.send(server.channel, "hello"), word)
    await server.guild.add_member(server.env.create_user("robot", bot=True)).send(server.channel, word)
    await server.guild.create_webhook(server.channel).send(word)
    await server.rival.send(server.guild.create_text_channel("elsewhere"), word)
    await server.rival.send(server.channel, f"is {word} really a word")
    await server.wait(1.5)
    assert word in ships_of(board(server))
    assert "rival" not in text_of(board(server))


async def test_a_typo_delivered_twice_counts_once(server):
    await shoot(server, await start(server))
    typo = await server.player.send(server.channel, "zzz")
    event = next(e for kind, name, e in reversed(server.env.backend.transcript) if name == "MESSAGE_CREATE")
    assert int(event["id"]) == typo.id
    server.env.backend.emit("MESSAGE_CREATE", event)
    await server.slash("race stop")
    assert "50% accuracy" in text_of(board(server))


async def test_a_pasted_word_scores_nothing_and_is_explained_once(server):
    word = await start(server)
    for _ in range(2):
        await server.rival.send(server.channel, f"{word[0]}{WATERMARK}{word[1:]}")
        await server.wait(1.5)
    assert word in ships_of(board(server))
    assert sum("pasted from the board" in message.content for message in server.channel.history()) == 1


async def test_a_word_pasted_into_fire_is_explained_once(server):
    word = await start(server)
    answers = [text_of(await server.slash("fire", words=f"{word[0]}{WATERMARK}{word[1:]}")) for _ in range(2)]
    assert answers == ["A word pasted from the board scores nothing. Type it yourself.", "No score."]


@pytest.mark.parametrize(("behind", "points_a_letter"), [(1, 5), (2, None)])
async def test_a_close_second_in_chat_gets_half(server, behind, points_a_letter):
    word = await start(server)
    await server.player.send(server.channel, word)
    await server.wait(behind)
    await server.rival.send(server.channel, word)
    await server.slash("race stop")
    assert (await saved_scores(server)).get(server.rival.id) == (
        points_a_letter and points_a_letter * len(word)
    )


async def test_a_refused_restart_does_not_spend_the_button(server):
    await server.slash("words upload", by=server.manager, file=("sky.txt", b"comet"))
    await start(server, words="sky")
    await server.slash("race stop")
    result = board(server)
    await server.slash("words remove", by=server.manager, name="sky")
    assert "no word list" in text_of(await server.click(result, "Restart"))
    await server.slash("words upload", by=server.manager, file=("sky.txt", b"comet"))
    assert "GET READY" in text_of(await server.click(result, "Restart"))


async def test_a_landing_loses_and_the_result_is_saved_with_a_restart_button(server):
    word = await start(server, difficulty="hard", seconds=45, words="english")
    await shoot(server, word)
    await server.wait(21)
    result = board(server)
    for expected in ("You lost", "1 kill", "best streak 1", "100% accuracy", "WPM", "personal best"):
        assert expected in text_of(result)
    assert await saved_scores(server) == {server.player.id: 10 * len(word)}

    await server.restart()
    assert (await server.click(result, "Restart", by=server.rival)).ephemeral
    await server.click(result, "Restart")
    assert "hard · 45 s" in text_of(board(server))
    assert board(server).id != result.id
    await server.slash("race stop")
    assert "restarted already" in text_of(await server.click(result, "Restart"))


async def test_a_base_that_stands_wins(server):
    await start(server, seconds=30, difficulty="easy")
    await shoot(server, " ".join(ships_of(board(server))))
    await server.wait(33)
    assert "You won" in text_of(board(server))
    assert labels_of(board(server)) == ["Restart", "Leaderboard", "More games"]


async def test_only_a_better_score_is_a_personal_best(server):
    for kills, is_best in [(2, True), (1, False)]:
        await start(server)
        await shoot(server, " ".join(ships_of(board(server))[:kills]))
        await server.slash("race stop")
        assert ("personal best" in text_of(board(server))) is is_best


async def test_one_race_a_channel(server):
    await start(server)
    second = await server.slash("race start", by=server.rival)
    assert second.ephemeral
    assert "already running" in text_of(second)


@pytest.mark.parametrize("permission", ["manage_messages", "manage_guild"])
async def test_only_the_starter_or_a_moderator_can_stop_it(server, permission):
    role = server.guild.create_role("Moderators", permissions=Permissions(**{permission: True}))
    await start(server)
    assert "Only the player who started" in text_of(await server.slash("race stop", by=server.rival))
    assert ships_of(board(server))
    await server.slash("race stop", by=server.member("moderator", roles=[role]))
    assert "stopped" in text_of(board(server))
    assert "No race is running" in text_of(await server.slash("race stop"))


async def test_an_unknown_word_list_names_the_choices(server):
    assert "english, spanish" in text_of(await server.slash("race start", words="klingon"))


async def test_a_race_works_in_a_dm(server):
    user = server.player.user
    await user.slash("race start")
    await server.wait(4.5)
    word = ships_of(user.dm_channel.last_message)[0]
    await user.send_dm(word)
    await user.slash("race stop")
    assert await saved_scores(server) == {user.id: 10 * len(word)}


async def test_a_race_works_in_a_thread(server):
    await server.env.bot.get_channel(server.channel.id).create_thread(
        name="heat", type=ChannelType.public_thread
    )
    server.channel = server.channel.threads[0]
    await shoot(server, await start(server))
    assert "**player**" in text_of(board(server))


@pytest.mark.parametrize("way", ["fire", "mention"])
async def test_without_message_content_the_board_says_how_to_shoot(arcade, way):
    async with run_server(arcade, message_content=None) as server:
        assert not server.env.bot.intents.message_content
        word = await start(server)
        assert "/fire" in text_of(board(server))
        if way == "fire":
            assert "destroyed" in text_of(await server.slash("fire", words=word))
        else:
            await server.player.send(server.channel, f"{server.env.bot.user.mention} {word}")
        await server.wait(1.5)
        assert word not in ships_of(board(server))
