"""A race through a database that is down, and through the end of its process."""

from unittest.mock import Mock

import pytest

from engines.race.waves import Difficulty
from loopback import until
from services.caller import Caller
from services.races import Ending, RaceOptions, Races, drafts, registry, scorekeeper
from storage.database import Database
from storage.errors import Unavailable
from storage.rankings import Span
from tests.services.playing import Screen, run_race, shoot

ANN = Caller(1, "ann", channel_id=10, guild_id=100)


class RemoteScreen(Screen):
    connected, message_id = True, 77

    async def show_result(self, result):
        if result.is_saving:
            self.shown.append(result)
        else:
            await super().show_result(result)


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    monkeypatch.setattr(drafts, "DRAFT_SECONDS", 0)
    monkeypatch.setattr(scorekeeper, "_RETRY_SECONDS", 0.01)
    monkeypatch.setattr(registry, "_PROMPT_SAVE_SECONDS", 0.01)


async def scored(arcade, pass_time, *, daily=False):
    """A running race with one kill, of which there is a draft."""
    screen, races = RemoteScreen(), arcade.races
    live = await (
        races.start_daily(ANN, screen, private=True) if daily else races.start(ANN, RaceOptions(), screen)
    )
    await shoot(live, pass_time, [ANN], rounds=1)
    await until(lambda: not (races._drafts._kept[live.id][1].draft_is_due(live)))
    return live, screen


async def recovered(arcade, serves=lambda _: True):
    """What another process finds."""
    successor = Races(arcade._database, arcade.word_lists, None, arcade.dealer)
    return [found async for found in successor.recover(serves)]


async def test_a_database_that_is_down_delays_the_scores(arcade, pass_time, monkeypatch):
    _, screen = await scored(arcade, pass_time)
    with monkeypatch.context() as outage:
        outage.setattr(Database, "change", change := Mock(side_effect=Unavailable))
        arcade.races.stop(ANN)
        await until(lambda: change.call_count >= 10)
        assert "keep trying" in screen.shown[-1].fate
    result = await screen.result
    assert (result.fate, result.placings[0].is_best) == ("Scores are saved.", True)
    assert not await recovered(arcade)


async def test_the_next_process_ranks_a_race_left_open_once_and_only_on_its_own_shards(arcade, pass_time):
    live, _ = await scored(arcade, pass_time)
    assert not await arcade.leaderboards.boards(ANN)
    assert not await recovered(arcade, serves=lambda guild_id: guild_id != 100)
    [found] = await recovered(arcade)
    assert (found.race.channel_id, found.race.message_id) == (10, 77)
    assert found.standings() == [("ann", str(live.race.racers[1].score))]
    assert await arcade.leaderboards.boards(ANN)
    assert not await recovered(arcade)
    assert (await arcade.races.interrupted(live.id)).race.ending == Ending.INTERRUPTED


async def test_a_racer_who_joined_while_the_database_was_down_is_drafted_once_it_is_back(
    arcade, pass_time, monkeypatch
):
    with monkeypatch.context() as outage:
        outage.setattr(Database, "change", change := Mock(side_effect=Unavailable))
        live = await arcade.races.start(ANN, RaceOptions(), RemoteScreen())
        await shoot(live, pass_time, [ANN], rounds=1)
        await until(lambda: change.called)
    await until(lambda: not (arcade.races._drafts._kept[live.id][1].draft_is_due(live)))
    [found] = await recovered(arcade)
    assert [result.player_id for result in found.results] == [ANN.id]


async def test_an_interrupted_daily_race_counts_for_its_day(arcade, pass_time):
    live, _ = await scored(arcade, pass_time, daily=True)
    await recovered(arcade)
    assert (await arcade.daily.today(ANN)).record.race_points == live.race.racers[1].score


async def test_a_draft_does_not_bring_back_an_erased_racer(arcade, pass_time):
    live, _ = await scored(arcade, pass_time)
    await arcade.privacy.erase(ANN, await arcade.privacy.stored_since(ANN))
    await shoot(live, pass_time, [ANN], rounds=1)
    [found] = await recovered(arcade)
    assert (found.results, found.race.starter_id) == ([], None)


async def test_a_racer_erased_before_the_first_draft_is_not_brought_back(arcade, pass_time, monkeypatch):
    monkeypatch.setattr(drafts, "DRAFT_SECONDS", 3600)
    live = await arcade.races.start_daily(ANN, screen := RemoteScreen(), private=True)
    await shoot(live, pass_time, [ANN], rounds=1)
    await arcade.privacy.erase(ANN, await arcade.privacy.stored_since(ANN))
    arcade.races.stop(ANN)
    assert (await screen.result).fate.startswith("Nothing is saved")
    assert b'"tables": {}' in await arcade.privacy.export(ANN)


async def test_a_fitted_race_starts_from_recent_speed_and_is_ranked_by_wpm(arcade, pass_time):
    first = await run_race(arcade, pass_time, ANN, rounds=16, difficulty=Difficulty.FITTED)
    wpm = first.race.wpm(first.placings[0].racer)
    page = await arcade.leaderboards.page(ANN, first.board, Span.ALL)
    assert page.lines[0].figure == f"{wpm:.0f} WPM"
    live = await arcade.races.start(ANN, RaceOptions(Difficulty.FITTED), Screen())
    await until(lambda: live.race.speeds)
    assert live.race.speeds == {ANN.id: wpm}
