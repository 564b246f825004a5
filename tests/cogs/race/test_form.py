"""The Fire button, /fire's answers, and the private daily race."""

import discord
import pytest

from engines.race.sprites import WATERMARK
from tests.cogs.discord_server import labels_of, ships_of, text_of
from tests.cogs.phone import walk
from tests.cogs.race.racing import board, saved_scores, shoot, start, start_daily


def form_text(opened):
    texts = (part["content"] for part in walk(opened.modal["components"]) if part["type"] == 10)
    return "\n".join(texts).replace(WATERMARK, "")


def own_board(server, player):
    history = server.channel.history(viewer=player)
    return next(
        shown for shown in reversed(history) if shown.flags.ephemeral and "Daily race" in text_of(shown)
    )


async def test_the_form_lists_the_ships_by_urgency_and_shoots_several_without_a_message(server):
    await start(server)
    words = [ship.word for ship in server.arcade.races.running(server.channel.id).race.most_urgent()]
    opened = await server.click(board(server), "Fire", by=server.rival)
    assert form_text(opened) == " · ".join(f"**{word}**" for word in words)
    await server.submit(opened, f"{words[0]} {words[1].upper()} zzz", by=server.rival)
    await server.wait(1.5)
    assert not {*words[:2]} & {*ships_of(board(server))}
    assert len(server.channel.history(viewer=server.rival)) == 1
    again = form_text(await server.click(board(server), "Fire", by=server.rival))
    assert f"{words[1].upper()}: destroyed" in again
    assert "zzz: no such ship" in again


async def test_a_word_that_the_form_showed_still_earns_points(server):
    word = await start(server)
    opened = await server.click(board(server), "Fire", by=server.rival)
    await shoot(server, word)
    await server.wait(4.5)
    await server.submit(opened, word, by=server.rival)
    await server.slash("race stop")
    assert await saved_scores(server) == {server.player.id: 10 * len(word), server.rival.id: 5 * len(word)}


async def test_a_word_pasted_from_the_form_scores_nothing(server):
    word = await start(server)
    opened = await server.click(board(server), "Fire")
    copied = opened.modal["components"][0]["content"].split("**")[1]
    assert "pasted" in text_of(await server.submit(opened, copied))
    await server.wait(1.5)
    assert word in ships_of(board(server))


async def test_fire_keeps_one_answer_and_tells_a_newcomer_that_a_word_was_late(server):
    word = await start(server)
    await shoot(server, word)
    await server.wait(1.5)
    for typed in ("zzz", word.upper()):
        await server.slash("fire", words=typed, by=server.rival)
    answers = [
        text_of(shown) for shown in server.channel.history(viewer=server.rival) if shown.flags.ephemeral
    ]
    assert answers == [f"{word.upper()}: too late, but your streak stands"]


async def test_the_form_works_where_the_bot_cannot_read(server):
    for role in server.guild.roles.values():
        server.env.backend.get_guild(server.guild.id).roles[role.id].permissions &= ~8
    only_the_player = {
        server.guild.default_role: discord.PermissionOverwrite(view_channel=False),
        server.player: discord.PermissionOverwrite(view_channel=True),
    }
    server.channel = server.guild.create_text_channel("hidden", overwrites=only_the_player)
    word = await start(server)
    assert "View Channel" in text_of(board(server))
    await server.submit(await server.click(board(server), "Fire"), word)
    await server.slash("race stop")
    assert server.player.id in await saved_scores(server)


async def test_accents_can_be_forgiven_on_a_board_of_its_own(server):
    await server.slash("words upload", by=server.manager, file=("fr.txt", "été".encode()))
    for accents, answer in ((True, "no such ship"), (False, "destroyed")):
        await start(server, words="fr", accents=accents)
        assert answer in text_of(await server.slash("fire", words="ete"))
        await server.slash("race stop")
    result = board(server)
    assert "accents optional" in text_of(await server.click(result, "Leaderboard"))
    assert "accents optional" in text_of(await server.click(result, "Restart"))


async def test_daily_races_are_private_and_run_side_by_side_with_the_channels(server):
    players = (server.player, server.rival)
    for player in players:
        await start_daily(server, player)
    assert not server.channel.history(viewer=server.manager)
    await start(server, by=server.manager)
    word = ships_of(own_board(server, server.player))[0]
    assert ships_of(own_board(server, server.rival))[0] == word
    await server.submit(await server.click(own_board(server, server.player), "Fire"), word)
    assert "destroyed" in text_of(await server.slash("fire", words=word, by=server.rival))
    for player in players:
        await server.slash("race stop", by=player)
    assert await saved_scores(server) == dict.fromkeys((player.id for player in players), 10 * len(word))
    assert labels_of(own_board(server, server.player)) == ["Daily standings", "More games"]
    assert len(server.arcade.races) == 1


async def test_no_line_can_break_inside_a_word_of_the_form(server):
    word = await start(server)
    shown = (await server.click(board(server), "Fire")).modal["components"][0]["content"]
    assert f"{word[0]}\N{WORD JOINER}{word[1:]}" in shown


async def test_each_opening_of_the_form_has_a_new_id(server):
    await start(server)
    first, second = [await server.click(board(server), "Fire") for _ in range(2)]
    assert first.modal["custom_id"] != second.modal["custom_id"]


async def test_a_shot_counts_and_is_answered_when_its_board_has_been_posted_again(server, monkeypatch):
    word = await start(server)
    old = board(server)
    opened = await server.click(old, "Fire")
    backend = server.env.backend
    stored, get_message = backend.get_message(old.channel.id, old.id), backend.get_message
    for _ in range(5):
        await server.rival.send(server.channel, "good luck")
    await server.wait(3)
    assert old.id not in [message.id for message in server.channel.history()]
    # SimCord will not submit a form whose message has gone.
    monkeypatch.setattr(backend, "get_message", lambda *ids: stored if old.id in ids else get_message(*ids))
    answer = await server.submit(opened, word)
    assert (text_of(answer), answer.ephemeral) == (f"{word}: destroyed", True)


async def test_a_shot_is_answered_in_private_if_discord_refuses_the_silent_answer(server):
    word = await start(server)
    opened = await server.click(board(server), "Fire")
    server.env.inject_error("POST", "/interactions/*/*/callback", status=404, code=10008)
    assert text_of(await server.submit(opened, word)) == f"{word}: destroyed"


async def test_the_daily_race_asks_first_and_not_now_keeps_the_try(server):
    question = await server.click(await server.slash("daily"), "Race · 1 try")
    assert "one try" in text_of(question)
    await server.click(question, "Not now")
    await server.wait(6)
    assert not len(server.arcade.races)
    assert "not tried yet" in text_of(await server.slash("daily")).split("Race")[1].splitlines()[0]


@pytest.mark.parametrize(("seconds", "is_kept"), [(1.5, True), (4.5, False)])
async def test_a_restart_spends_the_daily_try_only_once_ships_have_shown(server, seconds, is_kept):
    await start_daily(server)
    await server.wait(seconds)
    assert bool(ships_of(own_board(server, server.player))) is not is_kept
    await server.restart()
    assert ("still have today's try" in text_of(own_board(server, server.player))) is is_kept
    assert ("Race · 1 try" in labels_of(await server.slash("daily"))) is is_kept


async def test_the_daily_result_gives_the_place_of_the_day(server):
    for player, kills in ((server.rival, 2), (server.player, 1)):
        await start_daily(server, player)
        await server.wait(6)
        await server.slash("fire", words=" ".join(ships_of(own_board(server, player))[:kills]), by=player)
        await server.slash("race stop", by=player)
    result = text_of(own_board(server, server.player))
    assert "Place **2** of 2" in result
    assert "1\\." not in result
