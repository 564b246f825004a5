"""/help, /daily, /leaderboard, /profile and /privacy."""

import json
from io import BytesIO

import pytest
from PIL import Image

from cogs.players.chart import draw_speeds
from engines.season.points import Earning, Pursuit
from services.common import days
from services.leaderboard.boards import CLASSIC
from services.leaderboard.entries import rank
from storage.records.leaderboard import Standing, save_nickname
from tests.cogs.battle.battling import begin_daily_puzzle, give_up
from tests.cogs.discord_server import answer_to, controls_of, labels_of, markdown_of, ships_of, text_of
from tests.cogs.race.racing import board, shoot, start
from tests.services import clock
from tests.services.playing import CLOAK_WIN


def attached(server, shown):
    [attachment] = answer_to(shown).attachments
    return server.env.backend.cdn.get(attachment.url)


async def crowd(server, name="Player"):
    async def work(transaction):
        for n in range(1, 26):
            await rank(transaction, server.guild.id, CLASSIC, Standing(n, n, 30), Earning(Pursuit.BATTLE, 0))
            save_nickname(transaction, server.guild.id, n, f"{name} {n}")

    await server.arcade._database.change(work, players=range(1, 26))


@pytest.mark.parametrize(
    ("label", "shown", "private"),
    [
        ("Battle", "Pick your calling", False),
        ("Race", "GET READY", False),
        ("Adventure", "Foyer", True),
        ("Daily", "Streak", True),
    ],
)
async def test_help_starts_each_game(server, label, shown, private):
    answer = await server.click(await server.slash("help"), label)
    assert shown in text_of(answer)
    assert answer_to(answer).ephemeral is private


async def test_every_ending_offers_a_next_step(server):
    await server.slash("battle start")
    await server.slash("adventure start", world="cloak")
    endings = [await server.slash("battle forfeit"), await server.slash("do", command=CLOAK_WIN)]
    await shoot(server, await start(server))
    await server.slash("race stop")
    for ending, title in zip(
        [*endings, board(server)], ("Classic battles", "Cloak of Darkness", "Solo race"), strict=True
    ):
        assert labels_of(ending)[-2:] == ["Leaderboard", "More games"]
        standings = await server.click(ending, "Leaderboard")
        assert title in text_of(standings)
        assert standings.ephemeral
    assert "Achievement: Curtain Call" in text_of(endings[1])
    assert "Battle" in labels_of(await server.click(endings[0], "More games", by=server.rival))


async def test_the_daily_puzzle_is_private_and_its_line_can_be_shared(server, monkeypatch):
    daily = await server.slash("daily")
    puzzle = await begin_daily_puzzle(server)
    assert puzzle.ephemeral
    assert "Hint" not in labels_of(puzzle)
    ending = await give_up(server)
    assert ending.ephemeral
    assert "had your try" in text_of(await server.click(daily, "Puzzle · 1 try"))
    after = await server.click(ending, "Daily standings")
    assert labels_of(after) == ["Race · 1 try", "Expedition · 1 try", "Share", "Boards", "Season", "Games"]
    shared = await server.click(after, "Share")
    assert not shared.ephemeral
    assert text_of(shared).endswith("🧩 0/100 · 🔥 1")
    assert "already shared" in text_of(await server.click(after, "Share"))
    assert "Share" not in labels_of(await server.slash("daily"))
    tomorrow = days.today(days.UTC) + 1
    clock.set_day(monkeypatch, tomorrow)
    assert "Yesterday: 🧩 0/100" in text_of(await server.slash("daily"))


async def test_a_slow_answer_never_shows_the_daily_puzzle_in_public(server, monkeypatch):
    await begin_daily_puzzle(server)
    server.slow_the_database(monkeypatch)
    answer = await server.slash("battle pick", number=1)
    assert answer.deferred
    await server.wait(6)
    assert "Daily puzzle" in text_of(answer)
    assert server.channel.history(viewer=server.rival) == []


async def test_a_leaderboard_has_pages_and_the_callers_place(server):
    assert "Nobody is ranked" in text_of(await server.slash("leaderboard", game="battle"))
    await crowd(server)
    await server.slash("battle start")
    await server.slash("battle forfeit")
    first = await server.slash("leaderboard", game="battle", period="all")
    assert "1\\. **Player 25** · 25 wins in 30 battles" in text_of(first)
    assert "Page 1 of 3 · 26 players · Your place: 26" in text_of(first)
    assert labels_of(first) == ["Next", "My place", "This week"]

    theirs = await server.click(first, "Next", by=server.rival)
    assert theirs.ephemeral
    assert "Page 2 of 3" in text_of(theirs)
    await server.restart()
    assert labels_of(await server.click(first, "My place")) == ["Previous", "My place", "This week"]


async def test_a_leaderboard_moves_between_boards(server):
    await crowd(server, name="@everyone **x")
    await shoot(server, await start(server))
    await server.slash("race stop")
    race = await server.slash("leaderboard", game="race")
    menu = controls_of(race)[0]
    classic = await server.player.select(answer_to(race), [menu.options[0].value])
    assert "\\*\\*x 25" in text_of(classic)
    assert "@everyone" not in markdown_of(classic)
    [offered] = await server.player.autocomplete(server.channel, "leaderboard", "board", "solo 90")
    assert "Solo race" in text_of(await server.slash("leaderboard", board=offered["value"]))
    assert "Solo race" in text_of(await server.slash("leaderboard", board=offered["name"].upper()))
    assert "no such board" in text_of(await server.slash("leaderboard", board="chess"))


async def test_a_profile_shows_another_players_records_and_speed(server):
    assert "No ranked race yet" in text_of(await server.slash("profile"))
    await server.slash("battle name", name="Sir *Soot*")
    await start(server, difficulty="easy")
    for _ in range(7):
        await server.wait(1.5)
        await shoot(server, ships_of(board(server))[0])
    await server.slash("race stop")
    profile = await server.slash("profile", user=server.player, by=server.rival)
    for expected in (
        "Profile · player",
        "Sir \\*Soot\\*",
        "1 race",
        "WPM",
        "Achievements: 1 of 28",
        "Namesake",
    ):
        assert expected in text_of(profile)
    assert Image.open(BytesIO(attached(server, profile))).format == "PNG"
    assert "Achievements: 0 of 28" in text_of(await server.click(profile, "My achievements", by=server.rival))


@pytest.mark.parametrize("wpms", [[0.0], [31.0, 31.0], [3.0, 249.0] * 20])
def test_the_speed_chart_shows_a_change_in_any_one_race(wpms):
    speeds = [(at, wpm, 1) for at, wpm in enumerate(wpms)]
    assert draw_speeds(speeds) != draw_speeds([(0, wpms[0] + 20, 1), *speeds[1:]])


async def test_export_then_delete(server):
    assert "Nothing is stored" in text_of(await server.slash("privacy delete"))
    old = await server.slash("go", direction="east")
    export = await server.slash("privacy export")
    assert export.ephemeral
    assert len(json.loads(attached(server, export))["tables"]["adventures"]) == 1

    assert "Nothing was changed" in text_of(
        await server.click(await server.slash("privacy delete"), "Cancel")
    )
    assert "Deleted" in text_of(await server.click(await server.slash("privacy delete"), "Delete"))
    assert "no longer saved" in text_of(await server.click(old, "West"))
    assert json.loads(attached(server, await server.slash("privacy export")))["tables"] == {}
