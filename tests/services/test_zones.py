"""Days in real time zones: what no change of zone or of server may do."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from itertools import pairwise
from random import Random
from zoneinfo import ZoneInfo

import pytest

from engines.battle.rules import Move
from engines.common.errors import Refusal
from engines.common.streaks import Streak
from services.admin.zone_search import zones_like, zones_named
from services.common import days
from services.post import Schedule, read_time
from storage.records import servers
from tests.services.clock import set_time
from tests.services.playing import PLAYER
from tests.services.raid.raiding import HOUR, Channels, solve_riddle

ZONES = [
    ZoneInfo(name)
    for name in [
        "UTC",
        "America/Chicago",
        "Australia/Lord_Howe",
        "Pacific/Kiritimati",
        "Pacific/Pago_Pago",
        "Asia/Kathmandu",
        "America/Santiago",
        "America/Havana",
        "Europe/Berlin",
        "Pacific/Chatham",
    ]
]
CHICAGO, KIRITIMATI, PAGO_PAGO = ZONES[1], ZONES[3], ZONES[4]
ELSEWHERE = replace(PLAYER, guild_id=101, channel_id=20)


def moment(text, zone):
    return int(datetime.fromisoformat(text).replace(tzinfo=zone).timestamp())


@pytest.mark.parametrize("zone", ZONES, ids=str)
@pytest.mark.parametrize("minute", [0, 30, 90, 135, 150, 540, 1439])
def test_a_year_has_one_post_on_each_date_at_its_local_time(zone, minute):
    schedule, now, day = Schedule(minute, zone), moment("2025-12-31T23:59:30", zone), None
    dates, off_the_minute = [], 0
    for _ in range(365):
        now = schedule.next_time(now, day)
        dates.append(day := schedule.day_owed(now))
        off_the_minute += days.minute_at(now, zone) != minute
    assert {later - earlier for earlier, later in pairwise(dates)} == {1}
    assert off_the_minute <= 1  # the one that the clocks skip


@pytest.mark.parametrize("seed", range(6))
async def test_no_change_of_zone_or_server_repeats_a_try_a_strike_or_a_post_or_breaks_a_streak(
    arcade, monkeypatch, seed
):
    rng, channels, tries, strikes = Random(seed), Channels(), Counter(), Counter()
    now = moment(rng.choice(["2026-03-05", "2026-04-01", "2026-10-01"]), days.UTC)
    set_time(monkeypatch, now)
    await arcade.posts.turn_on(PLAYER, 10, rng.choice([0, 135, 540, 1439]), None)
    streaks = []
    for _ in range(24):
        set_time(monkeypatch, now := now + rng.randrange(HOUR, 14 * HOUR))
        who = rng.choice([PLAYER, ELSEWHERE, replace(PLAYER, guild_id=None)])
        if who.guild_id and rng.random() < 0.5:
            with suppress(Refusal):  # on a season's last day
                await arcade.settings.set_zone(who, rng.choice(ZONES))
        await arcade.posts.send_due(channels)
        day = (await arcade.daily.today(who)).record.day
        with suppress(Refusal):
            await arcade.battles.start_daily(who)
            await arcade.battles.play(who, Move.FORFEIT)
            tries[day] += 1
        with suppress(Refusal):
            strikes[who.guild_id, (await solve_riddle(arcade, who)).day] += 1
        assert tries[day] == 1
        streaks.append((await arcade.daily.today(who)).streak.length)
    assert set(strikes.values()) == set(Counter(channels.days_of(PLAYER.guild_id)).values()) == {1}
    assert streaks == sorted(streaks)
    assert 4 < streaks[-1] <= len(tries)


async def test_a_server_keeps_its_streak_by_the_same_rule_as_a_player(arcade):
    rng, streak, now = Random(1), Streak(), moment("2026-01-01", days.UTC)
    lengths = set()
    for _ in range(60):
        now += rng.choice([1, 20, 30, 47, 49, 80]) * HOUR
        day = days.day_at(now, rng.choice(ZONES))
        streak = streak.extended(day, now)

        async def attend(transaction, day=day, now=now):
            servers.attend(transaction, 1, PLAYER.id, day, now)

        await arcade._database.change(attend, players=[PLAYER.id])
        async with arcade._database.reading() as connection:
            saved = await servers.streak_of(connection, 1)
        assert (saved.day, saved.length) == (streak.day, streak.length)
        lengths.add(streak.length)
    assert {1, 2, 3} <= lengths


async def test_outside_a_server_the_date_is_that_of_the_last_one_played_in(arcade, monkeypatch):
    set_time(monkeypatch, moment("2026-03-06T20:00", CHICAGO))
    alone = replace(PLAYER, guild_id=None)
    await arcade.settings.set_zone(PLAYER, CHICAGO)
    assert days.date_of((await arcade.daily.today(alone)).record.day).day == 7
    await solve_riddle(arcade, PLAYER)
    today = await arcade.daily.today(alone)
    assert (days.date_of(today.record.day).day, today.ends_at) == (6, moment("2026-03-07", CHICAGO))


async def test_another_servers_date_does_not_cost_the_daily_expedition_under_way(arcade):
    await arcade.settings.set_zone(PLAYER, PAGO_PAGO)
    await arcade.settings.set_zone(ELSEWHERE, KIRITIMATI)
    begun = await arcade.expeditions.start_daily(PLAYER)
    await arcade.battles.start_daily(ELSEWHERE)
    again = await arcade.expeditions.start_daily(ELSEWHERE)
    assert (again.ticket, str(again.note)[:21]) == (begun.ticket, "Finish this one first")


async def test_setting_a_zone_moves_no_post(arcade):
    before = await arcade.posts.turn_on(PLAYER, 10, 15 * 60, None)
    await arcade.settings.set_zone(PLAYER, KIRITIMATI)
    after = await arcade.posts.of(PLAYER.guild_id)
    assert (after.due_at, after.minute) == (before.due_at, 5 * 60)
    assert [read_time(text, KIRITIMATI) for text in ("15:00", "15:00 UTC")] == [15 * 60, 5 * 60]


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("america/chicago", "America/Chicago"),
        (" Sao Paulo", "America/Sao_Paulo"),
        ("Wien", "Europe/Vienna"),
        ("Kalkutta", "Asia/Kolkata"),
        ("EST", "America/New_York"),
        ("Germany", "Europe/Berlin"),
        ("Kyiv", "Europe/Kyiv"),
        ("Japan", "Japan"),
        ("Seattle", "America/Los_Angeles"),
        ("lord howe", "Australia/Lord_Howe"),
    ],
)
def test_a_zone_is_found_as_people_name_it(typed, zone):
    assert zones_named(typed) == [ZoneInfo(zone)]


def test_a_half_typed_city_is_completed_and_a_path_is_no_zone():
    assert zones_like("chic", 1) == [CHICAGO]
    assert zones_named("../../etc/localtime") == zones_named("localtime") == []
