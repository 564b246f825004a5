import asyncio
from unittest.mock import Mock

from engines.errors import Refusal
from engines.race.scoring import Verdict
from services.caller import Caller
from services.races import Ending, RaceOptions
from storage import races
from tests.services.playing import Screen, run_race

STARTER = Caller(1, "starter", channel_id=10, guild_id=100)


async def test_two_simultaneous_starts_give_one_race(arcade):
    starts = [arcade.races.start(STARTER, RaceOptions(), Screen()) for _ in range(2)]
    outcomes = await asyncio.gather(*starts, return_exceptions=True)
    assert sum(isinstance(outcome, Refusal) for outcome in outcomes) == 1
    assert len(arcade.races) == 1


async def test_two_simultaneous_restarts_give_one_race(arcade, pass_time):
    result = await run_race(arcade, pass_time, STARTER)
    presses = [arcade.races.restart(STARTER, result.saved_as, Screen()) for _ in range(2)]
    outcomes = await asyncio.gather(*presses, return_exceptions=True)
    assert sum(isinstance(outcome, Refusal) for outcome in outcomes) == 1
    assert len(arcade.races) == 1


async def test_the_result_is_shown_even_if_saving_it_breaks(arcade, pass_time, monkeypatch):
    monkeypatch.setattr(races, "save", Mock(side_effect=RuntimeError))
    result = await asyncio.wait_for(run_race(arcade, pass_time, STARTER), 10)
    assert result.fate == "The database would not take these scores."
    assert result.placings[0].racer.kills == 1


async def test_a_stuck_frame_holds_the_race_and_nothing_queues_behind_it(arcade, pass_time):
    screen = Screen()
    race = await arcade.races.start(STARTER, RaceOptions(), screen)
    await pass_time(5)
    screen.open.clear()
    requests = screen.requests
    await pass_time(40)
    assert screen.requests <= requests + 1
    assert race.race.now <= 6
    assert race.race.outcome is None
    screen.open.set()


async def test_the_result_waits_for_the_last_frame_but_the_channel_does_not(arcade, pass_time):
    screen = Screen()
    screen.open.clear()
    await arcade.races.start(STARTER, RaceOptions(), screen)
    await pass_time(61)
    assert arcade.races.running(10) is None
    assert not screen.shown
    screen.open.set()
    assert (await screen.result).ending is Ending.CUT_OFF
    assert [type(shown).__name__ for shown in screen.shown] == ["Frame", "Result"]


async def test_shots_are_judged_by_the_senders_clock_however_far_out_the_hosts_is(arcade, pass_time):
    race = await arcade.races.start(STARTER, RaceOptions(), Screen(), stamp=5000)
    await pass_time(8)
    word = race.race.ships[0].word
    assert race.fire(1, "first to arrive", word, stamp=5007.9)[0].verdict is Verdict.KILL
    assert race.fire(2, "first to send", word, stamp=5005)[0].verdict is Verdict.KILL
    assert [race.race.racers[racer].score for racer in (1, 2)] == [0, 10 * len(word)]


async def test_a_run_at_inhuman_speed_is_not_ranked(arcade, pass_time):
    screen = Screen()
    race = await arcade.races.start(STARTER, RaceOptions(), screen)
    for _ in range(15):
        await pass_time(1)
        race.fire(1, "script", " ".join(ship.word for ship in race.race.ships))
    arcade.races.stop(STARTER)
    assert (await screen.result).placings[0].remarks == ("not ranked: faster than people type",)
    assert not await arcade.leaderboards.boards(STARTER)
