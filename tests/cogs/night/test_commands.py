from dataclasses import replace
from random import Random

import pytest

from engines.common.errors import Refusal
from services.common import days
from services.common.caller import Caller
from services.night import read_start
from tests.cogs.discord_server import answer_to, components_of, labels_of, text_of
from tests.cogs.night.evening import NOON, Evening, buttons_of, follow_the_simulated_clock


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    follow_the_simulated_clock(monkeypatch)


def public_posts(server):
    events = (event for _, name, event in server.env.backend.transcript if name == "MESSAGE_CREATE")
    return [event for event in events if event["author"].get("bot") and not event.get("flags", 0) & 64]


async def test_a_knock_out_is_played_by_taps_and_ends_with_a_cup_and_season_points(server):
    await server.slash("battle start", mode="puzzle", seed=1)
    own_game = text_of(await server.slash("battle status"))
    evening = await Evening.open(server, 5, format="duels")
    await evening.begin()
    assert any(part["type"] == 12 for part in components_of(evening.card))
    assert await evening.play_out(Random(1)) < 3 * (20 + 15), "nobody was left waiting for a card"
    winner = next(
        person for person in evening.people if evening.text.startswith(f"### Night won by {person.name}")
    )
    assert "Place 1 of 5" in text_of(await server.click(evening.card, "My place", by=winner))
    assert "🏆×1" in text_of(await server.slash("profile", by=winner))
    assert f"1\\. **{winner.name}** · 18 points" in text_of(await server.slash("season"))
    assert "🔮 Right predictions" in evening.text
    assert text_of(await server.slash("battle status")) == own_game
    assert len(public_posts(server)) == 4 + 1 + 2 * 3 + 1  # four answers, the lobby, the rounds and the end
    assert "Starts" in text_of(await server.click(evening.card, "Another night", by=winner))


async def test_a_mixed_night_with_teams_and_a_latecomer(server, monkeypatch):
    monkeypatch.setattr("engines.night.pace.RACE", 30)
    monkeypatch.setattr("engines.night.pace.PUZZLE", 20)
    evening = await Evening.open(server, 3, teams=2)
    await evening.begin()
    await evening.until("Ends")
    await evening.wait(5)
    assert "for those who were in" in text_of(await server.slash("fire", by=server.rival, words="word"))
    assert "part of a game night" in text_of(await server.slash("race stop"))
    evening.screens[server.rival] = answer_to(await server.click(evening.card, "Join", by=server.rival))
    assert "from the next round" in text_of(evening.screens[server.rival])
    evening.people.append(server.rival)
    seen = set()

    async def read():
        seen.update(labels_of(evening.screens[server.rival]))

    await evening.play_out(Random(2), each_second=read)
    assert "Next riddle" in seen
    assert "Hint" not in seen
    assert evening.text.count("🔴") > 2 < evening.text.count("🔵")


async def test_a_deleted_card_comes_back_and_play_brings_back_a_game_after_a_restart(server):
    evening = await Evening.open(server, 2, format="duels")
    server.env.backend.delete_message(server.channel.id, evening.card.id)
    await evening.wait(4)
    await evening.begin()
    await evening.until("Ends")
    await evening.tap(evening.host, Random(1))
    await server.env.bot.wind_down()
    await server.wait(600)
    before = evening.card.id
    await server.restart()
    await evening.wait(3)
    assert evening.card.id != before
    assert "✓ Chosen" in text_of(await evening.look(evening.host))
    await evening.until("Night won by player", patience=50)


async def test_only_the_host_or_a_moderator_skips_removes_and_stops(server):
    evening = await Evening.open(server, 3, format="duels")
    _, guest, other = evening.people
    assert "Only the host" in text_of(await server.click(evening.card, "Start", by=guest))
    await evening.begin()
    assert "Only the host" in text_of(await server.click(evening.card, "Host", by=guest))
    await server.click(await server.click(evening.card, "Host"), "Skip the wait")
    assert buttons_of(evening.screens[guest], "night-move")
    tools = answer_to(await server.click(evening.card, "Host", by=server.manager))
    await server.manager.select(tools, [guest], custom_id=buttons_of(tools, "night-ask-remove")[0])
    await server.click(tools, "Remove", by=server.manager)
    assert "You duel **player**" in text_of(evening.screens[other])
    await server.click(await server.slash("night stop"), "Stop the night")
    await evening.until("was stopped", patience=5)


async def test_a_host_cannot_win_by_removing_a_rival_and_loses_their_powers_if_removed(server):
    evening = await Evening.open(server, 3, format="duels")
    host, rival, _ = (Caller(each.id, "", server.channel.id, server.guild.id) for each in evening.people)
    await evening.begin()
    await evening.until("Ends")
    await evening.tap(evening.people[1], Random(1))
    await evening.until("The final")
    nights = server.arcade.nights
    night_id = (await nights.in_channel(host)).saved.id
    with pytest.raises(Refusal, match="your own rival"):
        await nights.remove(host, night_id, rival.id)
    await nights.remove(replace(rival, moderator=True), night_id, host.id)
    assert "You were removed" in text_of(await evening.look(evening.host))
    with pytest.raises(Refusal, match="Only the host"):
        await nights.stop(host, night_id)


async def test_an_erased_player_forfeits_and_is_named_no_more(server):
    evening = await Evening.open(server, 2, format="duels")
    await evening.begin()
    await evening.until("Ends")
    await evening.tap(evening.people[1], Random(1))
    await server.click(await server.slash("privacy delete"), "Delete")
    await evening.until("Night won by guest 1", patience=8)
    assert "**Someone**" in evening.text
    assert "Nothing is stored" in text_of(await server.slash("privacy delete"))


async def test_a_lobby_starts_by_itself_or_is_called_off(server):
    evening = await Evening.open(server, 1)
    assert "at least two" in text_of(await server.click(evening.card, "Start"))
    assert "already has a game night" in text_of(await server.slash("night start", by=server.rival))
    await evening.wait(3)
    await server.wait(297)
    await evening.until("too few players", patience=5)
    evening = await Evening.open(server, 2, format="duels")
    await evening.wait(4)
    await server.wait(296)
    await evening.until("The final", patience=5)


async def test_a_server_has_a_limit(server):
    for number in range(6):
        shown = await server.slash("night start", where=server.guild.create_text_channel(f"room{number}"))
    assert "5 nights on or scheduled, which is its limit" in text_of(shown)


async def test_a_weekly_night_pings_its_role_once_and_gives_up_after_three_empty_weeks(server, monkeypatch):
    role = server.guild.create_role("Gamers", mentionable=True)
    assert "Manage Server" in text_of(await server.slash("night start", at="20:00"))
    lobby = await server.slash("night start", by=server.manager, at="friday 8pm", weekly=True, role=role)
    friday = NOON + 4 * days.DAY_SECONDS + 8 * 3600
    assert "Start" not in labels_of(lobby)
    assert f"<t:{friday}:F> · every week" in text_of(lobby)
    assert "Join" in labels_of(await server.slash("night start")), "the channel is free until then"
    await server.click(await server.slash("night stop"), "Stop the night")
    pings = []
    for week in range(4):
        for ahead in (700, 590, 300, 0):
            now = friday + 7 * week * days.DAY_SECONDS - ahead
            monkeypatch.setattr(days, "now", lambda now=now: now)
            for seconds in (600, 2, 2):
                await server.wait(seconds)
            pings.append(sum(role.mention in post["content"] for post in public_posts(server)))
    assert pings == [0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3]


@pytest.mark.parametrize(
    ("typed", "days_ahead", "minute"),
    [
        ("20:00", 0, 1200),
        ("9am", 1, 540),
        ("Mon 11:00", 7, 660),
        ("freitag, 20.30", 4, 1230),
        ("sábado 21h00", 5, 1260),
    ],
)
def test_a_start_is_read_as_people_write_it(typed, days_ahead, minute):
    assert read_start(typed, days.UTC) == (NOON // days.DAY_SECONDS + days_ahead, minute)


@pytest.mark.parametrize("typed", ["soon", "s 20:00", "friday", "25:00", "friday 20:00 UTC"])
def test_an_unclear_start_is_refused(typed):
    with pytest.raises(Refusal, match="friday 20:00"):
        read_start(typed, days.UTC)
