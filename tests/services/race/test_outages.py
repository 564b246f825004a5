"""A race through a database that is down, and through the end of its process."""

from unittest.mock import AsyncMock, Mock

import pytest

from engines.common.errors import Refusal
from engines.race.waves import Difficulty
from loopback import until
from services.common.achievements import Achievement
from services.common.caller import Caller
from services.common.dealer import Dealer
from services.race import Ending, RaceOptions, Races, drafts, scorekeeper, service
from storage.db.database import Database
from storage.db.errors import Overloaded, Unavailable
from storage.records.leaderboard import Span
from tests.services.playing import Screen, run_race, shoot

ANN = Caller(1, "ann", channel_id=10, guild_id=100)


class RemoteScreen(Screen):
    connected, message_id = True, 77
    on_move = None

    async def show_lobby(self, lobby):
        pass

    async def show_result(self, result):
        if result.is_saving:
            self.shown.append(result)
        else:
            await super().show_result(result)


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    monkeypatch.setattr(drafts, "DRAFT_SECONDS", 0)
    monkeypatch.setattr(scorekeeper, "_RETRY_SECONDS", 0.01)
    monkeypatch.setattr(service, "_PROMPT_SAVE_SECONDS", 0.01)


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
    successor = Races(arcade._database, arcade.word_lists, None, arcade.dealer, arcade.raids)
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
    assert found.standings() == [("ann", f"{live.race.racers[1].score} points")]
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
    assert str((await screen.result).fate).startswith("Nothing is saved")
    with pytest.raises(Refusal, match="Nothing is stored"):
        await arcade.privacy.stored_since(ANN)


async def test_a_fitted_race_starts_from_recent_speed_and_is_ranked_by_wpm(arcade, pass_time):
    first = await run_race(arcade, pass_time, ANN, rounds=16, difficulty=Difficulty.FITTED)
    wpm = first.race.wpm(first.placings[0].racer)
    page = await arcade.leaderboards.page(ANN, first.board, Span.ALL)
    assert page.lines[0].figure == f"{wpm:.0f} WPM"
    live = await arcade.races.start(ANN, RaceOptions(Difficulty.FITTED), Screen())
    await until(lambda: live.race.speeds)
    assert live.race.speeds == {ANN.id: wpm}


async def test_a_board_that_moves_is_saved_without_waiting_for_the_next_draft(arcade, pass_time, monkeypatch):
    live, screen = await scored(arcade, pass_time)
    monkeypatch.setattr(drafts, "DRAFT_SECONDS", 3600)
    screen.message_id = 78
    screen.on_move()
    await until(lambda: not (arcade.races._drafts._kept[live.id][1].draft_is_due(live)))
    [found] = await recovered(arcade)
    assert found.race.message_id == 78


async def test_a_recovered_race_gets_its_achievements_and_its_strike(arcade, pass_time):
    await arcade.raids.look(ANN)
    live = await arcade.races.start(ANN, RaceOptions(Difficulty.EASY, words="french"), RemoteScreen())
    await shoot(live, pass_time, [ANN], rounds=12)
    await until(lambda: not (arcade.races._drafts._kept[live.id][1].draft_is_due(live)))
    [found] = await recovered(arcade)
    assert found.earned == {ANN.id: (Achievement.POLYGLOT,)}
    [blow] = found.blows
    assert list((await arcade.raids.look(ANN)).landed.values()) == [blow.damage]


async def test_the_daily_race_is_dealt_from_the_hosts_secret(arcade):
    async def seed_under(secret):
        host = Races(arcade._database, arcade.word_lists, None, Dealer(secret), arcade.raids)
        live = await host.start_daily(ANN, Screen())
        await host.close()
        return live.race.seed

    assert await seed_under(b"one") == await seed_under(b"one") != await seed_under(b"other")


async def test_a_kill_during_the_countdown_leaves_the_daily_try(arcade, pass_time):
    await arcade.races.start_daily(ANN, RemoteScreen(), private=True)
    await pass_time(2)
    await recovered(arcade)
    assert not (await arcade.daily.today(ANN)).record.race_tried


@pytest.mark.parametrize(("error", "said"), [(Unavailable, "reach my saves"), (Overloaded, "too busy")])
async def test_a_daily_race_whose_try_cannot_be_saved_says_why(arcade, pass_time, monkeypatch, error, said):
    monkeypatch.setattr("services.daily.claim_try", Mock(side_effect=error))
    live = await arcade.races.start_daily(ANN, screen := RemoteScreen(), private=True)
    await pass_time(6)
    assert said in (await screen.result).note
    assert not live.race.launched


@pytest.mark.parametrize("who", [ANN, Caller(2, "bob", 10, 100)], ids=["host", "member"])
async def test_someone_erased_during_a_lobby_is_not_stored_again(arcade, pass_time, who):
    lobby = await arcade.races.gather(ANN, RaceOptions(), screen := RemoteScreen())
    lobby.join(who)
    await arcade._database.change(AsyncMock())
    await arcade.privacy.erase(who, await arcade.privacy.stored_since(who))
    lobby.start(ANN)
    await until(lambda: arcade.races.running(10))
    await shoot(arcade.races.running(10), pass_time, [who], rounds=1)
    arcade.races.stop(ANN)
    await screen.result
    with pytest.raises(Refusal, match="Nothing is stored"):
        await arcade.privacy.stored_since(who)


async def test_someone_erased_during_a_daily_countdown_is_not_stored_again(arcade, pass_time):
    await arcade.races.start_daily(ANN, screen := RemoteScreen(), private=True)
    await arcade._database.change(AsyncMock())
    await arcade.privacy.erase(ANN, await arcade.privacy.stored_since(ANN))
    await pass_time(6)
    assert "erased" in (await screen.result).note
    with pytest.raises(Refusal, match="Nothing is stored"):
        await arcade.privacy.stored_since(ANN)
