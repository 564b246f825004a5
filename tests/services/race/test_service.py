import asyncio
from unittest.mock import Mock

import pytest

from engines.common.errors import Refusal
from engines.race.scoring import Verdict
from services.common.caller import Caller
from services.race import Ending, RaceOptions, venues
from services.race import live as live_races
from storage.records import race as races
from tests.services.playing import Screen, run_race, shoot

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


def defer_shot(live, word):
    live.defer(lambda waited: live.fire(1, "racer", word, waited=waited))


async def test_a_deferred_shot_counts_when_the_race_is_stopped_at_once(arcade, pass_time):
    screen = Screen()
    live = await arcade.races.start(STARTER, RaceOptions(), screen)
    await pass_time(6)
    defer_shot(live, live.race.ships[0].word)
    assert not live.race.racers
    arcade.races.stop(STARTER)
    assert (await screen.result).placings[0].racer.kills == 1


async def test_a_deferred_shot_saves_the_base_if_it_arrived_before_the_landing(arcade, pass_time):
    live = await arcade.races.start(STARTER, RaceOptions(), Screen())
    await pass_time(6)
    ship = live.race.most_urgent()[0]
    await pass_time(int(ship.lands - live._clock.now()) - 1)
    live_races.time.now += ship.lands - live._clock.now() - 0.1
    defer_shot(live, ship.word)
    live_races.time.now += 0.2 + live.race.rules.grace
    live.aim(2)
    assert live.race.now > ship.lands
    assert (live.race.racers[1].kills, live.ending) == (1, None)


async def test_a_deferred_shot_that_breaks_spoils_no_other(arcade, pass_time, caplog):
    live = await arcade.races.start(STARTER, RaceOptions(), Screen())
    await pass_time(6)
    live.defer(Mock(side_effect=KeyError))
    defer_shot(live, live.race.ships[0].word)
    live.aim(2)
    assert live.race.racers[1].kills == 1
    assert "A shot could not be judged" in caplog.text


async def test_a_run_at_inhuman_speed_is_not_ranked(arcade, pass_time):
    screen = Screen()
    race = await arcade.races.start(STARTER, RaceOptions(), screen)
    for _ in range(15):
        await pass_time(1)
        race.fire(1, "script", " ".join(ship.word for ship in race.race.ships))
    arcade.races.stop(STARTER)
    assert (await screen.result).placings[0].remarks == ("not ranked: faster than people type",)
    assert not await arcade.leaderboards.boards(STARTER)


async def test_a_server_and_a_process_each_have_a_limit_on_races(arcade, monkeypatch):
    monkeypatch.setattr(venues, "MAX_SERVER_RACES", 2)
    monkeypatch.setattr(venues, "MAX_RACES", 3)

    async def start(channel, server):
        await arcade.races.start(Caller(1, "starter", channel, server), RaceOptions(), Screen())

    await start(1, server=100)
    await start(2, server=100)
    with pytest.raises(Refusal, match="This server has 2 races running"):
        await start(3, server=100)
    await start(3, server=200)
    with pytest.raises(Refusal, match="as many races as I can"):
        await start(4, server=300)


async def test_races_that_end_together_share_their_commits(arcade, pass_time):
    screens = {Caller(n, "racer", channel_id=n, guild_id=n): Screen() for n in range(1, 101)}
    running = [await arcade.races.start(who, RaceOptions(), screen) for who, screen in screens.items()]
    await pass_time(6)
    for live in running:
        live.fire(live.starter.id, "racer", live.race.ships[0].word)
    tally = arcade.races._database.writer.tally
    before = tally.commits
    await arcade.races.close()
    assert {screen.shown[-1].fate for screen in screens.values()} == {"Scores are saved."}
    assert tally.commits - before < 10


@pytest.mark.parametrize(("racers", "fate"), [(1, "Nothing is saved"), (2, "Scores are saved, except")])
async def test_the_result_does_not_claim_to_have_saved_an_erased_racer(arcade, pass_time, racers, fate):
    screen = Screen()
    live = await arcade.races.start(STARTER, RaceOptions(), screen)
    await shoot(live, pass_time, [STARTER, Caller(2, "rival", 10, 100)][:racers], rounds=1)
    await arcade.privacy.erase(STARTER, await arcade.privacy.stored_since(STARTER))
    arcade.races.stop(STARTER)
    assert str((await screen.result).fate).startswith(fate)


async def test_a_servers_private_races_have_a_limit_that_spends_no_try(arcade, monkeypatch):
    monkeypatch.setattr(venues, "MAX_SERVER_PRIVATE_RACES", 1)
    rival, screen = Caller(2, "rival", 10, 100), Screen()
    await arcade.races.start_daily(STARTER, screen, private=True)
    with pytest.raises(Refusal, match="Your try is kept"):
        await arcade.races.start_daily(rival, Screen(), private=True)
    arcade.races.stop(STARTER)
    await screen.result
    assert await arcade.races.start_daily(rival, Screen(), private=True)


async def test_a_shot_that_finds_the_race_lost_is_told_that_it_is_late(arcade):
    live = await arcade.races.start(STARTER, RaceOptions(), Screen())
    live._clock = Mock(now=Mock(return_value=60), held_for=0)
    assert [judgement.verdict for judgement in live.fire(1, "starter", "comet")] == [Verdict.LATE]
    assert live.ending is Ending.LOST
