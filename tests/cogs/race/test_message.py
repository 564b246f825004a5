import discord
import pytest

from cogs.kit import discord_internals
from cogs.race import routes
from cogs.race.cards import frame_card
from cogs.race.message import RaceMessage
from cogs.race.results import result_card
from services.i18n import catalogue_for
from services.race import Ending, Frame, Placing, Result
from tests.cogs.discord_server import ships_of, text_of
from tests.cogs.phone import lines_of
from tests.cogs.race.racing import board, boards, saved_scores, shoot, start
from tests.engines.race import sky

TOKEN_ROUTE = "/webhooks/*/*/messages/*"


def requests_since(server, mark):
    return [request for request in server.env.http_requests[mark:] if request.method != "GET"]


@pytest.mark.parametrize(("messages", "moves"), [(4, False), (5, True)])
async def test_a_board_scrolled_away_moves_to_the_bottom(server, messages, moves):
    await start(server)
    old = board(server)
    for _ in range(messages):
        await server.rival.send(server.channel, "good luck")
    await server.wait(3)
    assert len(boards(server)) == 1
    assert (board(server).id != old.id) is moves
    assert (server.channel.last_message.id == board(server).id) is moves


async def test_a_servers_races_share_a_budget_of_reposts_and_then_edit_in_place(server, monkeypatch):
    monkeypatch.setattr("cogs.race.commands.SERVER_REPOSTS_A_MINUTE", 1)
    moved = []
    for name in ("first", "second"):
        server.channel = server.guild.create_text_channel(name)
        await start(server, difficulty="easy")
        old_id, old_text = board(server).id, text_of(board(server))
        for _ in range(6):
            await server.rival.send(server.channel, "good luck")
        await server.wait(3)
        assert text_of(board(server)) != old_text
        moved.append(board(server).id != old_id)
    assert moved == [True, False]
    await server.slash("race stop")
    assert board(server).id != old_id


async def test_a_result_that_does_not_get_through_is_sent_again(server):
    await start(server)
    server.env.inject_error("PATCH", TOKEN_ROUTE, status=503)
    await server.slash("race stop")
    assert ships_of(board(server))
    await server.wait(1.5)
    assert "stopped" in text_of(board(server))


async def test_a_deleted_board_is_posted_again(server):
    await start(server)
    server.env.backend.delete_message(server.channel.id, board(server).id)
    await server.wait(1.5)
    assert ships_of(board(server))


async def test_a_spent_token_falls_back_to_the_channel(server):
    await start(server)
    before = text_of(board(server))
    server.env.inject_error("PATCH", TOKEN_ROUTE, status=401, code=50027, times=None)
    await server.wait(3)
    assert text_of(board(server)) != before
    assert server.env.http_requests[-1].path.startswith("/channels/")


async def test_the_race_waits_while_frames_fail(server):
    await start(server)
    server.env.inject_error("PATCH", TOKEN_ROUTE, status=503, times=20)
    await server.wait(33)
    assert ships_of(board(server))
    assert "1:2" in text_of(board(server))


@pytest.mark.parametrize(("status", "code"), [(403, 50013), (404, 10003), (400, 50083)])
async def test_a_permanent_error_stops_the_race_saves_it_and_frees_the_channel(server, status, code):
    await shoot(server, await start(server))
    mark = len(server.env.http_requests)
    server.env.inject_error("PATCH", TOKEN_ROUTE, status=status, code=code)
    await server.wait(6)
    assert len(requests_since(server, mark)) == 1
    assert server.player.id in await saved_scores(server)
    assert not (await server.slash("race start")).ephemeral


async def test_a_shutdown_says_so_and_saves_the_scores(server):
    await shoot(server, await start(server))
    await server.restart()
    assert "shutting down" in text_of(board(server))
    assert server.player.id in await saved_scores(server)


async def test_a_missing_permission_is_named_before_the_race(server):
    denied = {server.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    for role in server.guild.roles.values():
        server.env.backend.get_guild(server.guild.id).roles[role.id].permissions &= ~8
    answer = await server.slash(
        "race start", where=server.guild.create_text_channel("bare", overwrites=denied)
    )
    assert answer.ephemeral
    assert "without Send Messages" in text_of(answer)
    assert not len(server.arcade.races)


async def test_slowmode_gets_a_warning(server):
    await server.env.bot.get_channel(server.channel.id).edit(slowmode_delay=5)
    assert "Slowmode is on" in text_of(await server.slash("race start"))


def test_a_hundred_racers_with_hostile_names_fit():
    race = sky.sky_with("comet", "sun")
    for racer in range(100):
        race = sky.shoot(race, "comet", racer)
    names = {racer: f"{racer:02}" + "*_`@|" * 6 for racer in race.racers}
    placings = tuple(Placing(names[n], racer, ("personal best",)) for n, racer in race.standings())
    frame = frame_card(Frame(race, names, "english", 0), ["advice"])
    result = result_card(Result(race, "english", Ending.WON, placings, 1), can_attach=True)
    assert "+98" in frame.content
    assert len(str(frame.content).splitlines()) == 15
    assert "and 90 more" in lines_of(result.rendered().message["components"])
    assert len(result.rendered()[1][0][1].splitlines()) == 100
    assert "beste Serie" in result.rendered(catalogue_for("de"))[1][0][1].decode()


async def test_the_board_keeps_its_height_and_repeats_the_most_urgent_word_last(server):
    await server.slash("race start", difficulty="easy")
    heights = set()
    for _ in range(20):
        lines = text_of(board(server)).splitlines()
        heights.add(len(lines))
        assert lines[lines.index("```") + 1].strip(), "Discord would drop a blank first row"
        if ships := server.arcade.races.running(server.channel.id).race.most_urgent():
            assert lines[-1].startswith(f"🔻 **{ships[0].word}**")
            await server.slash("fire", words=ships[-1].word)
        await server.wait(1.5)
    assert heights == {15}


async def test_when_the_token_takes_no_more_posts_it_still_edits(server):
    await start(server)
    server.env.inject_error("POST", "/webhooks/*/*", status=400, code=40094, times=None)
    server.env.inject_error("POST", "/channels/*/messages", status=403, code=50013, times=None)
    for _ in range(5):
        await server.rival.send(server.channel, "good luck")
    await server.wait(3)
    mark, before = len(server.env.http_requests), text_of(board(server))
    await server.wait(3)
    assert text_of(board(server)) != before
    assert {(r.method, r.path.split("/")[1]) for r in requests_since(server, mark)} == {("PATCH", "webhooks")}


async def test_a_race_pauses_while_the_gateway_is_down_and_counts_down_after(server, monkeypatch):
    await start(server)
    with monkeypatch.context() as outage:
        outage.setattr(RaceMessage, "connected", False)
        await server.wait(60)
        assert "Paused" in text_of(board(server))
    await server.wait(1.5)
    assert "GET READY" in text_of(board(server))
    await server.wait(4.5)
    assert "1:2" in text_of(board(server))
    assert "GET READY" not in text_of(board(server))


async def test_a_thread_needs_its_own_permission(server):
    for role in server.guild.roles.values():
        server.env.backend.get_guild(server.guild.id).roles[role.id].permissions &= ~8
    denied = {server.guild.default_role: discord.PermissionOverwrite(send_messages_in_threads=False)}
    channel = server.guild.create_text_channel("quiet", overwrites=denied)
    await server.wait(0)
    await server.env.bot.get_channel(channel.id).create_thread(
        name="t", type=discord.ChannelType.public_thread
    )
    assert "without Send Messages in Threads" in text_of(
        await server.slash("race start", where=channel.threads[0])
    )


async def test_a_result_that_is_refused_as_invalid_is_sent_once_more_at_once(server, caplog):
    await start(server)
    server.env.inject_error("PATCH", TOKEN_ROUTE, status=400, code=50035)
    await server.slash("race stop")
    assert "stopped" in text_of(board(server))
    assert "without art" in caplog.text


async def race_in_a_crowd(server):
    """Eleven racers hit two ships, and the rival is twelfth with one assist."""
    await server.slash("words upload", by=server.manager, file=("sky.txt", b"comet\nlunar\norbit"))
    await start(server, words="sky")
    live = server.arcade.races.running(server.channel.id)
    first = live.race.ships[0].word
    for racer in range(11):
        live.fire(racer + 1, f"racer{racer}", first)
    await server.wait(3)
    second = live.race.ships[0].word
    for racer in range(11):
        live.fire(racer + 1, f"racer{racer}", second)
    live.fire(server.rival.id, "rival", second)


async def test_a_racer_beyond_tenth_place_can_see_their_own(server):
    await race_in_a_crowd(server)
    await server.slash("race stop")
    own = await server.click(board(server), "My place", by=server.rival)
    assert text_of(own) == "**Place 12 of 12**\n25 points · 1 hit"
    assert "come after all" in text_of(await server.click(board(server), "My place", by=server.manager))


async def test_the_full_results_arrive_whole_after_the_token_was_rate_limited(server, monkeypatch):
    async def read_and_refuse(_interaction, _method, _message_id, rendered, session):
        for file in discord_internals._body(rendered).files or ():
            file.fp.read()
        raise discord_internals.RateLimited(60)

    await race_in_a_crowd(server)
    monkeypatch.setattr(routes, "request_by_token", read_and_refuse)
    await server.slash("race stop")
    [attached] = board(server).attachments
    assert len((await attached.read()).splitlines()) == 12


async def test_recovery_searches_no_channel_that_has_been_silent_since_its_board(server, monkeypatch):
    await start(server)
    await server.wait(4.5)
    monkeypatch.setattr(server.arcade.races._drafts, "_kept", {})
    monkeypatch.setattr("discord.abc.Messageable.history", lambda *_, **__: pytest.fail("it searched"))
    await server.env.bot.get_cog("RecoveryCog").recover()
    assert "interrupted" in text_of(board(server))


async def test_recovery_closes_a_board_that_moved_too_late_to_be_saved(server, monkeypatch):
    await shoot(server, await start(server))
    await server.wait(4.5)
    races, old = server.arcade.races, board(server)
    monkeypatch.setattr(races._drafts, "_kept", {})
    for _ in range(5):
        await server.rival.send(server.channel, "good luck")
    await server.wait(3)
    assert board(server).id != old.id
    await server.env.bot.get_cog("RecoveryCog").recover()
    assert "interrupted" in text_of(board(server))
