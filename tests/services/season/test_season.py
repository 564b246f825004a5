import asyncio
import json
from collections import Counter
from dataclasses import replace

import pytest

from engines.battle.rules import Move
from engines.common.errors import Refusal
from engines.season.points import Pursuit
from services.arcade import open_arcade
from services.common import days
from services.common.achievements import Achievement
from services.season import closing
from tests.services.clock import set_time
from tests.services.playing import PLAYER, RIVAL, erase, win_classic
from tests.services.raid.raiding import Channels, solve_riddle
from tests.services.test_fortnight import kill_in_mid_post
from tests.services.test_zones import CHICAGO, KIRITIMATI, PAGO_PAGO, moment

MEMBERS = [replace(PLAYER, id=number, name=f"member {number}") for number in range(1, 6)]
"""The first plays every day, the second every other day, and so on."""
MARCH = 12 * 2026 + 2


@pytest.fixture
def at(monkeypatch):
    return lambda text, zone=CHICAGO: set_time(monkeypatch, moment(f"2026-{text}", zone))


async def try_the_puzzle(arcade, who):
    await arcade.battles.start_daily(who)
    await arcade.battles.play(who, Move.FORFEIT)


async def die_while_crowning(database_url, monkeypatch):
    crown = closing._crown

    async def crown_and_die(*args, **kwargs):
        await crown(*args, **kwargs)
        raise SystemError

    with monkeypatch.context() as dying:
        dying.setattr(closing, "_crown", crown_and_die)
        async with open_arcade(database_url) as arcade:
            with pytest.raises(SystemError):
                await arcade.seasons.close_due()


async def test_five_members_play_through_march_in_chicago(database_url, at, monkeypatch):
    """The clocks go forward on the 8th. Play is at 23:30, which is the next day in UTC."""
    channels, points, times = Channels(), Counter(), []
    async with open_arcade(database_url) as arcade:
        at("03-01T08:00")
        await arcade.settings.set_zone(PLAYER, CHICAGO)
        await arcade.posts.turn_on(PLAYER, 10, 9 * 60, None)
        for date in range(1, 32):
            for time in ("08:59", "09:00", "10:00"):
                at(f"03-{date:02}T{time}")
                await arcade.posts.send_due(channels)
                times += [time] * (len(channels.posts) - len(times))
            assert channels.posts[-1].raid.hp
            at(f"03-{date:02}T23:30")
            for who in (who for who in MEMBERS if date % who.id == 0):
                await try_the_puzzle(arcade, who)
                assert days.date_of((await solve_riddle(arcade, who)).day).day == date
                points[who.name] += 10 + 10
            await arcade.seasons.close_due()
        table = (await arcade.seasons.look(MEMBERS[0])).table
    assert times == ["09:00"] * 31
    assert [post.streak for post in channels.posts] == list(range(31))
    assert [(line.name, line.figure) for line in table.lines] == [
        (name, f"{total} points") for name, total in points.most_common()
    ]

    at("04-01T00:01")
    await die_while_crowning(database_url, monkeypatch)
    at("04-01T09:00")
    await kill_in_mid_post(database_url, channels, PLAYER.guild_id, arrives=True)
    async with open_arcade(database_url) as arcade:
        for time in ("04-01T09:05", "04-02T09:00"):
            at(time)
            await arcade.posts.send_due(channels)
        [crowning] = [post for post in channels.posts if post.podium]
        assert (len(channels.posts), days.date_of(crowning.day).day) == (33, 1)
        assert [(each.name, each.points) for each in crowning.podium] == points.most_common(3)
        assert (await arcade.seasons.hall_of_fame(PLAYER)).laureates == crowning.podium
        profiles = [await arcade.profiles.of(who.id, None) for who in MEMBERS]
        assert [profile.podiums for profile in profiles] == [[(MARCH, 1)], [(MARCH, 2)], [(MARCH, 3)], [], []]
        assert {Achievement.CROWNED, Achievement.REGULAR} <= set(profiles[0].earned)
        assert profiles[0].streak.best == 31
        assert (await arcade.seasons.look(MEMBERS[0])).table.players == 0


async def test_one_days_round_of_games_beats_grinding_one(arcade):
    for _ in range(5):
        await win_classic(arcade, RIVAL)
    await try_the_puzzle(arcade, PLAYER)
    await solve_riddle(arcade, PLAYER)
    season = await arcade.seasons.look(RIVAL)
    assert season.tally == {Pursuit.BATTLE: 15}
    assert [line.name for line in season.table.lines] == ["player", "rival"]


async def test_of_two_with_equal_points_the_first_to_reach_them_wins(arcade, at):
    for time, who in (("03-01T09:00", RIVAL), ("03-01T10:00", PLAYER)):
        at(time)
        await try_the_puzzle(arcade, who)
    at("04-02T00:00")
    assert [each.name for each in (await arcade.seasons.hall_of_fame(PLAYER)).laureates] == [
        "rival",
        "player",
    ]


async def test_two_processes_and_months_of_downtime_crown_once(arcade, database_url, at):
    at("03-20T08:00")
    await arcade.posts.turn_on(PLAYER, 10, 9 * 60, None)
    await try_the_puzzle(arcade, PLAYER)
    channels = Channels()
    async with open_arcade(database_url) as other:
        for time in ("07-10T12:00", "07-11T12:00"):
            at(time)
            await arcade.tidy()
            await asyncio.gather(arcade.posts.send_due(channels), other.posts.send_due(channels))
    assert [[(each.month, each.points) for each in post.podium] for post in channels.posts] == [[(MARCH, 10)]]


async def test_going_back_into_a_closed_month_adds_to_the_next(arcade, at):
    at("03-31T12:00", KIRITIMATI)
    await arcade.settings.set_zone(PLAYER, KIRITIMATI)
    await try_the_puzzle(arcade, PLAYER)
    at("04-01T01:00", KIRITIMATI)
    await arcade.seasons.close_due()
    await arcade.settings.set_zone(PLAYER, PAGO_PAGO)
    await try_the_puzzle(arcade, RIVAL)
    season = await arcade.seasons.look(RIVAL)
    assert (season.month, [line.name for line in season.table.lines]) == (MARCH + 1, ["rival"])


@pytest.mark.parametrize("how", ["erased", "struck off"])
async def test_a_winner_can_leave_the_hall_of_fame(arcade, at, how):
    at("03-20T08:00")
    await try_the_puzzle(arcade, PLAYER)
    at("04-02T08:00")
    await arcade.seasons.close_due()
    assert json.loads((await arcade.privacy.export(PLAYER)).data)["tables"]["podiums"][0]["points"] == 10
    await (erase(arcade, PLAYER) if how == "erased" else arcade.leaderboards.strike_off(RIVAL, PLAYER.id))
    assert (await arcade.seasons.hall_of_fame(RIVAL)).laureates == []


async def test_no_change_of_zone_ends_a_season_early(arcade, at):
    at("03-31T06:00")
    await try_the_puzzle(arcade, PLAYER)
    with pytest.raises(Refusal, match="would end early"):
        await arcade.settings.set_zone(PLAYER, KIRITIMATI)
    assert (await arcade.seasons.look(PLAYER)).month == MARCH
