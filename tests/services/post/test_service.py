import asyncio
from dataclasses import replace

import pytest

from engines.battle.rules import Move
from engines.common.errors import Refusal
from services.arcade import open_arcade
from services.common import days
from services.post import Refused, Stop, Undelivered, read_time
from tests.services.playing import PLAYER
from tests.services.raid.raiding import Channels, calendar

GUILD, CHANNEL, NINE = PLAYER.guild_id, 55, 9 * 60


@pytest.fixture(autouse=True)
def move_to():
    with calendar() as moves_the_clock:
        yield moves_the_clock


@pytest.fixture
def channels():
    return Channels()


@pytest.fixture
def round_at(arcade, channels, move_to):
    async def go(day, hour):
        move_to(day, hour)
        await arcade.posts.send_due(channels)
        return channels.days_of(GUILD)

    return go


async def play(arcade):
    await arcade.battles.start(PLAYER)
    await arcade.battles.play(PLAYER, Move.FORFEIT)


@pytest.mark.parametrize(
    ("text", "minute"),
    [
        ("09:00", 540),
        (" 9:05 UTC", 545),
        ("9", 540),
        ("0930", 570),
        ("21.30", 1290),
        ("12 am", 0),
        ("9pm", 1260),
    ],
)
def test_a_time_is_read_as_people_write_it(text, minute):
    assert read_time(text, days.UTC) == minute


@pytest.mark.parametrize("text", ["", "24:00", "9:60", "13pm", "noon", "9:00 CET", "-1", "9:5"])
def test_what_is_no_time_is_refused(text):
    with pytest.raises(Refusal, match="HH:MM"):
        read_time(text, days.UTC)


async def test_it_is_off_until_asked_for_and_can_be_turned_off(arcade, channels, round_at):
    await play(arcade)
    assert await round_at(1, 8) == []
    await arcade.posts.turn_on(PLAYER, CHANNEL, NINE, None)
    assert await arcade.posts.send_due(channels) == 3600
    assert await round_at(1, 9) == [1]
    await arcade.posts.turn_off(PLAYER)
    assert await round_at(2, 9) == [1]


async def test_changing_the_time_gives_no_second_post(arcade, round_at):
    await arcade.posts.turn_on(PLAYER, CHANNEL, NINE, None)
    await round_at(1, 9)
    await arcade.posts.turn_off(PLAYER)
    await arcade.posts.turn_on(PLAYER, CHANNEL, 18 * 60, None)
    assert await round_at(1, 18) == [1]
    assert await round_at(2, 18) == [1, 2]


@pytest.mark.parametrize(("back_at", "at_once"), [(8, []), (20, [4])])
async def test_after_downtime_comes_one_post(arcade, round_at, back_at, at_once):
    await arcade.posts.turn_on(PLAYER, CHANNEL, NINE, None)
    assert await round_at(4, back_at) == at_once
    assert await round_at(4, 21) == [4]


async def test_a_post_that_runs_past_midnight_is_still_sent(arcade, round_at):
    await arcade.posts.turn_on(PLAYER, CHANNEL, 24 * 60 - 1, None)
    assert await round_at(1, 0.1) == [0]
    assert await round_at(1, 23.99) == [0, 1]


async def test_a_clock_that_was_once_ahead_stops_no_posts(arcade, round_at):
    await arcade.posts.turn_on(PLAYER, CHANNEL, NINE, None)
    await round_at(400, 9)
    assert await round_at(1, 9) == [1]


@pytest.mark.parametrize("arrives", [True, False])
async def test_a_post_with_no_answer_is_looked_for_before_it_is_sent_again(
    arcade, channels, round_at, arrives
):
    await arcade.posts.turn_on(PLAYER, CHANNEL, NINE, None)
    channels.faults[GUILD] = (Undelivered(), arrives)
    await round_at(1, 9)
    assert await round_at(1, 9.01) == [1] * arrives
    assert await round_at(1, 15) == [1]
    assert await arcade.posts.send_due(channels) == 18 * 3600


async def test_two_processes_on_one_shard_post_once(arcade, channels, database_url, move_to):
    guilds = range(1, 21)
    for guild_id in guilds:
        await arcade.posts.turn_on(replace(PLAYER, guild_id=guild_id), CHANNEL, NINE, None)
    move_to(1, 9)
    async with open_arcade(database_url) as other:
        await asyncio.gather(arcade.posts.send_due(channels), other.posts.send_due(channels))
    assert sorted(post.guild_id for post in channels.posts) == list(guilds)


async def test_another_shards_server_is_left_to_it(arcade, channels, round_at):
    await arcade.posts.turn_on(PLAYER, CHANNEL, NINE, None)
    channels.serves = lambda _: False
    assert await round_at(1, 9) == []
    del channels.serves
    assert await round_at(1, 10) == [1]


async def test_it_goes_quiet_after_seven_empty_days_and_returns_with_a_player(arcade, round_at):
    await arcade.posts.turn_on(PLAYER, CHANNEL, NINE, None)
    for day in range(1, 11):
        await round_at(day, 9)
    await play(arcade)
    assert await round_at(11, 9) == [1, 2, 3, 4, 5, 6, 7, 11]


async def test_a_refused_post_goes_again_after_a_minute(arcade, channels, round_at, caplog):
    await arcade.posts.turn_on(PLAYER, CHANNEL, NINE, None)
    channels.faults[GUILD] = (Refused("HTTP 403, code 40333"), False)
    assert await round_at(1, 9) == []
    assert "code 40333" in caplog.text
    assert await arcade.posts.send_due(channels) == 60
    assert await round_at(1, 9 + 1 / 60) == [1]
    assert await round_at(2, 9) == [1, 2]


@pytest.mark.parametrize(("hour", "tries"), [(9, 6), (23, 4)])
async def test_a_post_that_is_refused_all_day_is_tried_a_few_times_and_stays_on(
    arcade, channels, round_at, hour, tries
):
    await arcade.posts.turn_on(PLAYER, CHANNEL, hour * 60, None)
    await round_at(0, 23)
    refused = 0
    for tenths in range(200):
        channels.faults[GUILD] = (Refused(), False)
        await round_at(1, hour + tenths / 10)
        refused += channels.faults.pop(GUILD, None) is None
    assert refused == tries
    assert (await round_at(2, hour))[-1] == 2


async def test_a_refused_search_sends_no_second_post(arcade, channels, round_at):
    async def refuse(_bulletin):
        raise Refused

    await arcade.posts.turn_on(PLAYER, CHANNEL, NINE, None)
    channels.faults[GUILD] = (Undelivered(), True)
    await round_at(1, 9)
    channels.has_arrived = refuse
    await round_at(1, 10)
    del channels.has_arrived
    assert await round_at(1, 11) == [1]


async def test_a_lost_channel_turns_it_off_with_the_reason(arcade, channels, round_at):
    await arcade.posts.turn_on(PLAYER, CHANNEL, NINE, None)
    channels.lost[CHANNEL] = Stop.CHANNEL_GONE
    await round_at(1, 9)
    assert (await arcade.posts.of(GUILD)).stopped is Stop.CHANNEL_GONE
    await arcade.posts.turn_on(PLAYER, CHANNEL + 1, NINE + 60, None)
    assert await round_at(1, 10) == [1]
