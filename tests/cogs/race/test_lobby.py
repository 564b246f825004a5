import pytest

from tests.cogs.discord_server import labels_of, ships_of, text_of
from tests.cogs.race.racing import board, boards, shoot, start


@pytest.fixture
async def lobby(server):
    await server.slash("race start", lobby=True, seconds=60)
    return board(server)


async def test_people_join_and_leave_and_the_host_starts_it(server, lobby):
    assert "normal · 60 s · english" in text_of(lobby)
    for who, label in ((server.player, "Join"), (server.rival, "Join"), (server.manager, "Leave")):
        await server.click(lobby, "Join", by=who)
        for _ in range(2):
            await server.click(lobby, label, by=who)
    assert "**2 racers**\nplayer, rival" in text_of(board(server))
    assert "Only the host" in text_of(await server.click(lobby, "Start now", by=server.rival))
    assert "not begun yet" in text_of(await server.slash("fire", words="comet"))
    assert "Press Join" in text_of(await server.slash("race start", by=server.rival))
    await server.click(lobby, "Start now")
    await server.wait(6)
    assert len(boards(server)) == 1
    await shoot(server, ships_of(board(server))[0], by=server.manager)
    assert "**manager**" in text_of(board(server))


async def test_the_timer_starts_it(server, lobby):
    await server.wait(44)
    assert not len(server.arcade.races)
    await server.wait(1.5)
    assert "GET READY" in text_of(board(server))


async def test_in_a_quiet_race_the_chat_is_only_talk(server, lobby):
    await server.click(lobby, "Quiet: off")
    await server.click(await server.click(board(server), "Start now"), "Start alone")
    await server.wait(6)
    word = ships_of(board(server))[0]
    await shoot(server, word)
    assert "destroyed" in text_of(await server.slash("fire", words=word))


@pytest.mark.parametrize("way", ["button", "command", "everyone leaves", "shutdown"])
async def test_a_lobby_that_is_called_off_frees_the_channel(server, lobby, way):
    if way == "button":
        await server.click(await server.click(lobby, "Cancel"), "Call it off")
    elif way == "command":
        await server.slash("race stop")
    elif way == "everyone leaves":
        await server.click(lobby, "Leave")
        await server.wait(46)
    else:
        await server.restart()
    assert "called off" in text_of(board(server))
    assert "GET READY" in text_of(await server.slash("race start"))


async def test_tied_racers_share_a_place_and_a_rematch_brings_them_back(server):
    await server.slash("words upload", by=server.manager, file=("sky.txt", b"comet\nlunar\norbit"))
    await start(server, words="sky")
    while len(ships_of(board(server))) < 2:
        await server.wait(1)
    for word, who in zip(ships_of(board(server)), (server.player, server.rival), strict=False):
        await server.slash("fire", words=word, by=who)
    await server.slash("race stop")
    result = board(server)
    assert text_of(result).count("1\\. ") == 2
    assert "personal best on Group race · normal · 90 s · sky" in text_of(result)
    assert labels_of(result)[:2] == ["Rematch", "Restart"]
    rematch = text_of(await server.click(result, "Rematch", by=server.rival))
    assert "rival, player" in rematch
    await server.wait(16)
    assert "90 s · sky" in text_of(board(server))
    assert len(server.arcade.races) == 1


async def test_the_hubs_race_is_fitted_and_in_the_servers_language_unless_it_has_defaults(server):
    await server.slash("settings language", by=server.manager, language="de")
    await server.click(await server.slash("help"), "Race")
    live = server.arcade.races.running(server.channel.id)
    assert (live.race.rules.difficulty, live.vocabulary.name) == ("fitted", "german")
    await server.slash("race stop")
    await server.slash("settings race", by=server.manager, difficulty="hard", words="french")
    await server.click(await server.slash("help"), "Race")
    live = server.arcade.races.running(server.channel.id)
    assert (live.race.rules.difficulty, live.vocabulary.name) == ("hard", "french")


@pytest.mark.parametrize("label", ["Cancel", "Start now"])
async def test_one_tap_neither_calls_off_a_lobby_nor_starts_it_for_a_lone_host(server, lobby, label):
    await server.click(await server.click(lobby, label), "Keep waiting")
    await server.wait(3)
    assert server.arcade.races.lobby(server.channel.id)


async def test_the_result_lists_a_member_who_hit_nothing(server, lobby):
    await server.click(lobby, "Join", by=server.rival)
    await server.click(lobby, "Start now")
    await server.wait(6)
    await shoot(server, ships_of(board(server))[0])
    await server.slash("race stop")
    assert "Place 2, with no hit: rival" in text_of(board(server))


async def test_a_racer_who_is_always_second_strikes_the_raid_and_the_result_says_so(server):
    await server.slash("raid")
    await start(server, difficulty="easy")
    for _ in range(6):
        word = ships_of(board(server))[0]
        for who in (server.player, server.rival):
            await server.slash("fire", words=word, by=who)
        await server.wait(3)
    await server.slash("race stop")
    result = text_of(board(server))
    assert "6 hits · 0 kills" in result
    assert "**player** struck" in result
    assert "**rival** struck" in result
    assert "No raid strike" not in result


@pytest.mark.parametrize("has_raid", [True, False])
async def test_a_racer_who_makes_no_strike_is_told_why_where_there_is_a_raid(server, has_raid):
    if has_raid:
        await server.slash("raid")
    await shoot(server, await start(server))
    await server.slash("race stop")
    assert ("No raid strike for player: it takes 5 hits" in text_of(board(server))) is has_raid


async def test_a_racer_who_has_struck_today_is_told_so(server, monkeypatch):
    monkeypatch.setattr("engines.raid.rules.RACE_MIN_KILLS", 1)
    monkeypatch.setattr("cogs.race.results.RACE_MIN_KILLS", 1)
    await server.slash("raid")
    for has_struck in (False, True):
        await shoot(server, await start(server))
        await server.slash("race stop")
        await server.wait(1)
        assert (
            "No raid strike for player: a race strikes once a day" in text_of(board(server))
        ) is has_struck
