import asyncio
from dataclasses import replace

import pytest

from engines.battle.rules import Move
from engines.common.errors import Refusal
from services.arcade import open_arcade
from services.common.achievements import Achievement
from services.common.dealer import MAX_SEED
from services.race import RaceOptions
from tests.services import clock
from tests.services.playing import PLAYER, RIVAL, Screen, play_best, run_race, shoot

DAY = 20_447
ELSEWHERE = replace(PLAYER, guild_id=101, channel_id=20)


@pytest.fixture(autouse=True)
def set_day(monkeypatch):
    def move_to(day):
        clock.set_day(monkeypatch, day)

    move_to(DAY)
    return move_to


async def give_up_puzzle(arcade):
    await arcade.battles.start_daily(PLAYER)
    return await arcade.battles.play(PLAYER, Move.FORFEIT)


async def test_everyone_gets_the_same_games_and_tomorrow_differs(arcade, database_url, set_day):
    async def games(opened, who):
        race = (await opened.races.start_daily(who, Screen())).race
        return (await opened.battles.start_daily(who)).battle, race.seed, race.words

    await arcade.deck_uploads.upload(PLAYER, "english.txt", "\n".join("ab" * n for n in range(2, 9)).encode())
    mine = await games(arcade, PLAYER)
    async with open_arcade(database_url, seed=99) as other:
        assert await games(other, replace(ELSEWHERE, id=5)) == mine
    set_day(DAY + 1)
    tomorrow = await games(arcade, replace(RIVAL, channel_id=30))
    assert all(today != later for today, later in zip(mine, tomorrow, strict=True))
    assert mine[0].seed > MAX_SEED


async def test_neither_giving_up_nor_a_second_server_gives_a_second_puzzle(arcade):
    await give_up_puzzle(arcade)
    with pytest.raises(Refusal, match="had your try at today's daily puzzle"):
        await arcade.battles.start_daily(ELSEWHERE)


async def test_the_puzzle_is_resumed_and_never_dealt_again(arcade):
    await arcade.battles.start_daily(PLAYER)
    await arcade.battles.play(PLAYER, Move.PICK_2)
    assert (await arcade.battles.start_daily(ELSEWHERE)).battle.moves == "2"
    assert (await arcade.battles.start(PLAYER, seed=3)).day is None
    assert (await arcade.daily.today(PLAYER)).progress()[0] == "Puzzle: under way"


async def test_the_races_try_is_saved_before_its_first_ship(arcade, database_url, pass_time):
    live = await arcade.races.start_daily(PLAYER, Screen())
    await shoot(live, pass_time, [], rounds=1)
    assert live.race.launched
    async with open_arcade(database_url) as restarted:
        with pytest.raises(Refusal, match="had your try at today's daily race"):
            await restarted.races.start_daily(ELSEWHERE, Screen())
        assert len(restarted.races) == 0


async def test_two_starts_at_once_give_one_try(arcade):
    starts = [arcade.races.start_daily(who, Screen()) for who in (PLAYER, ELSEWHERE)]
    await asyncio.gather(*starts, return_exceptions=True)
    assert len(arcade.races) == 1


async def test_a_refused_start_does_not_use_the_try(arcade):
    await arcade.races.start(RIVAL, RaceOptions(), Screen())
    with pytest.raises(Refusal, match="already running"):
        await arcade.races.start_daily(PLAYER, Screen())
    assert (await arcade.daily.today(PLAYER)).progress()[:2] == [
        "Puzzle: not tried yet",
        "Race: not tried yet",
    ]


async def test_the_standings_and_a_line_that_spoils_nothing(arcade, pass_time):
    assert (await arcade.daily.today(PLAYER)).share_line is None
    await play_best(arcade, PLAYER, await arcade.battles.start_daily(PLAYER))
    [placing] = (await run_race(arcade, pass_time, PLAYER, RIVAL, daily=True)).placings
    score = placing.racer.score
    assert (
        await arcade.daily.today(PLAYER)
    ).share_line == f"Tricade 2025-12-25 · 🧩 100/100 · 🚀 {score} · 🔥 1"
    standings = (await arcade.daily.today(RIVAL)).standings
    assert [(page.lines[0].name, page.lines[0].figure) for page in standings[:2]] == [
        ("player", "100 points"),
        ("player", f"{score} points"),
    ]


async def test_a_try_hinted_after_its_day_is_not_ranked(arcade, set_day):
    turn = await arcade.battles.start_daily(PLAYER)
    set_day(DAY + 1)
    await arcade.battles.hint(PLAYER)
    await play_best(arcade, PLAYER, turn)
    set_day(DAY)
    day = await arcade.daily.today(PLAYER)
    assert (day.puzzle_is_open, day.share_line, day.standings[0].lines) == (False, None, ())


async def test_a_puzzle_finished_after_midnight_counts_for_its_own_day(arcade, set_day):
    turn = await arcade.battles.start_daily(PLAYER)
    set_day(DAY + 1)
    assert "counts for 2025-12-25" in (await play_best(arcade, PLAYER, turn)).note
    day = await arcade.daily.today(PLAYER)
    assert (day.puzzle_is_open, day.standings[0].lines) == (True, ())
    assert day.yesterday_line == "Yesterday: 🧩 100/100"


async def test_a_streak_grows_daily_and_breaks_after_a_missed_day(arcade, set_day):
    for day in range(7):
        set_day(DAY + day)
        assert (await give_up_puzzle(arcade)).earned == ((Achievement.REGULAR,) if day == 6 else ())
    for later, shown in ((7, "Streak: 7 days"), (8, "Streak: 0 days (best 7)")):
        set_day(DAY + later)
        assert (await arcade.daily.today(PLAYER)).progress()[-1] == shown
    await give_up_puzzle(arcade)
    assert (await arcade.daily.today(PLAYER)).progress()[-1] == "Streak: 1 day (best 7)"


async def test_a_profile_does_not_show_the_champion_picked_today(arcade):
    await arcade.battles.start_daily(PLAYER)
    await arcade.battles.play(PLAYER, Move.PICK_1)
    assert (await arcade.profiles.of(PLAYER.id, None)).champion is None


async def test_a_clock_that_was_once_ahead_locks_nothing(arcade, set_day):
    set_day(DAY + 400)
    await give_up_puzzle(arcade)
    set_day(DAY)
    await play_best(arcade, PLAYER, await arcade.battles.start_daily(PLAYER))
    day = await arcade.daily.today(PLAYER)
    assert (day.record.day, day.streak.length, day.standings[0].lines[0].figure) == (DAY, 2, "100 points")
    with pytest.raises(Refusal, match="had your try"):
        await arcade.battles.start_daily(PLAYER)


async def test_a_process_that_is_late_to_midnight_gives_no_second_try(arcade, set_day):
    for day in (DAY - 1, DAY):
        set_day(day)
        await give_up_puzzle(arcade)
    set_day(DAY - 1)
    with pytest.raises(Refusal, match="had your try"):
        await arcade.battles.start_daily(PLAYER)


@pytest.mark.parametrize(("hours_later", "streak"), [(26, 2), (47.9, 2), (48, 1)])
async def test_a_streak_breaks_only_after_48_hours(arcade, monkeypatch, hours_later, streak):
    """23:00 UTC is 15:00 in Los Angeles, and 17:00 there the next day is two UTC days on."""
    for hours in (23, 23 + hours_later):
        clock.set_day(monkeypatch, DAY, hours)
        await give_up_puzzle(arcade)
    assert (await arcade.daily.today(PLAYER)).streak.length == streak


async def test_a_line_is_shared_once_and_again_with_a_new_result(arcade, pass_time, set_day):
    with pytest.raises(Refusal, match="no result"):
        await arcade.daily.share(PLAYER)
    await give_up_puzzle(arcade)
    presses = await asyncio.gather(*(arcade.daily.share(PLAYER) for _ in range(3)), return_exceptions=True)
    assert sorted("already shared" in str(press) for press in presses) == [False, True, True]
    assert not (await arcade.daily.today(PLAYER)).can_share
    await run_race(arcade, pass_time, PLAYER, daily=True)
    assert "🚀" in await arcade.daily.share(PLAYER)
    set_day(DAY + 1)
    await give_up_puzzle(arcade)
    assert (await arcade.daily.today(PLAYER)).can_share
