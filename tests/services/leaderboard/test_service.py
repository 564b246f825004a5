from dataclasses import replace

import pytest

from engines.adventure.moves import Typed
from engines.battle.rules import Mode, Move
from engines.common.errors import Refusal
from engines.race.waves import Difficulty
from engines.season.points import Earning, Pursuit
from services.adventure import PartyMode
from services.common import days
from services.leaderboard.boards import CLASSIC, DUELS, PUZZLES, Leaderboard, adventure_board
from services.leaderboard.entries import rank
from services.leaderboard.service import Span
from storage.records.leaderboard import Standing
from tests.services import clock
from tests.services.playing import CLOAK_WIN, PLAYER, RIVAL, play_best, run_race, win_classic, win_duel

RACE = Leaderboard("race/solo/normal/90/english/")
SUNDAY = 20_450


async def enter(arcade, board, *results, day=None):
    async def work(transaction):
        for result in results:
            await rank(transaction, PLAYER.guild_id, board, Standing(*result), Earning(Pursuit.RACE, 0), day)

    await arcade._database.change(work, players=[result[0] for result in results])


async def figures(arcade, board, span=Span.ALL, who=PLAYER):
    return [(line.name, line.figure) for line in (await arcade.leaderboards.page(who, board, span)).lines]


async def titles(arcade, who=PLAYER):
    return {board.title for board in await arcade.leaderboards.boards(who)}


async def test_classic_battles_count_wins_on_their_own_server(arcade):
    _, battles = await win_classic(arcade, PLAYER)
    [(name, figure)] = await figures(arcade, CLASSIC, who=RIVAL)
    assert (name, str(figure).split()[:4]) == ("player", ["1", "win", "in", str(battles)])
    assert await figures(arcade, CLASSIC, who=replace(PLAYER, guild_id=101)) == []


async def test_hinted_and_seeded_battles_are_left_off(arcade):
    turn = await arcade.battles.start(PLAYER, mode=Mode.PUZZLE)
    await arcade.battles.hint(PLAYER)
    await play_best(arcade, PLAYER, turn)
    await play_best(arcade, PLAYER, await arcade.battles.start(PLAYER, seed=5))
    assert await titles(arcade) == set()
    await play_best(arcade, PLAYER, await arcade.battles.start(PLAYER, mode=Mode.PUZZLE))
    assert await figures(arcade, PUZZLES) == [("player", "100 points in 1 puzzle")]


async def test_duels_rank_by_rating_and_by_the_weeks_gain(arcade):
    await win_duel(arcade, RIVAL, PLAYER)
    assert await figures(arcade, DUELS) == [
        ("rival", "rating 1016 after 1 duel"),
        ("player", "rating 984 after 1 duel"),
    ]
    assert (await figures(arcade, DUELS, Span.WEEK))[1] == ("player", "-16 rating after 1 duel")


async def test_races_rank_only_like_with_like(arcade, pass_time):
    await run_race(arcade, pass_time, PLAYER)
    await run_race(arcade, pass_time, PLAYER, RIVAL)
    await run_race(arcade, pass_time, PLAYER, difficulty=Difficulty.EASY)
    await run_race(arcade, pass_time, PLAYER, seconds=60)
    for last in ("grebe", "eagle"):
        words = f"wren robin finch heron raven swift crane stork egret {last}".replace(" ", "\n")
        await arcade.deck_uploads.upload(PLAYER, "english.txt", words.encode())
        await run_race(arcade, pass_time, PLAYER)
    assert len(await titles(arcade)) == 6
    assert len(await figures(arcade, RACE)) == 1


async def test_an_adventure_ranks_by_points_then_moves_and_a_party_is_left_off(arcade):
    await arcade.adventures.start(replace(PLAYER, channel_id=11), "cloak", party=PartyMode.FREE)
    await arcade.parties.submit(replace(PLAYER, channel_id=11), Typed(CLOAK_WIN))
    assert await titles(arcade) == set()
    for who, detour in ((PLAYER, "w. e. "), (RIVAL, "")):
        await arcade.adventures.start(who, "cloak")
        await arcade.adventures.play(who, Typed(detour + CLOAK_WIN))
    assert [name for name, _ in await figures(arcade, adventure_board("cloak"))] == ["rival", "player"]


async def test_a_week_ends_on_sunday_night_and_all_time_goes_on(arcade, monkeypatch):
    assert days.date_of(SUNDAY).strftime("%A") == "Sunday"
    clock.set_day(monkeypatch, SUNDAY)
    for board in (RACE, PUZZLES):
        await enter(arcade, board, (PLAYER.id, 90, 1), (PLAYER.id, 50, 1), (RIVAL.id, 70, 1))
    assert (await figures(arcade, RACE, Span.WEEK))[0] == ("player", "90 points")
    clock.set_day(monkeypatch, SUNDAY + 1)
    for board in (RACE, PUZZLES):
        await enter(arcade, board, (PLAYER.id, 10, 1))
        await enter(arcade, board, (PLAYER.id, 20, 1), day=SUNDAY)
    assert await figures(arcade, RACE, Span.WEEK) == [("player", "10 points")]
    assert await figures(arcade, PUZZLES, Span.WEEK) == [("player", "10 points in 1 puzzle")]
    assert (await figures(arcade, RACE))[0] == ("player", "90 points")
    assert (await figures(arcade, PUZZLES))[0] == ("player", "170 points in 4 puzzles")


async def test_equal_results_share_a_place_across_pages_and_the_caller_finds_their_own(arcade):
    await enter(arcade, RACE, *((n, 100 - n, 0) for n in range(1, 8)), *((n, 50, 0) for n in range(8, 25)))
    await enter(arcade, RACE, (PLAYER.id, 50, 0), (30, 1, 0))
    first, last = [await arcade.leaderboards.page(PLAYER, RACE, Span.ALL, number) for number in (1, 99)]
    assert [line.place for line in first.lines] == [1, 2, 3, 4, 5, 6, 7, 8, 8, 8]
    assert (first.own.place, first.own_page, first.pages, first.players) == (8, 3, 3, 26)
    assert (last.number, [line.place for line in last.lines]) == (3, [8, 8, 8, 8, 8, 26])
    assert last.own in last.lines


async def test_a_cheat_leaves_this_servers_boards_alone(arcade, pass_time):
    elsewhere = replace(PLAYER, guild_id=101)
    await win_duel(arcade, PLAYER, RIVAL)
    await run_race(arcade, pass_time, PLAYER)
    await run_race(arcade, pass_time, elsewhere)
    assert await arcade.leaderboards.strike_off(RIVAL, PLAYER.id) == 3
    assert [line.name for line in (await arcade.seasons.look(RIVAL)).table.lines] == ["rival"]
    assert await figures(arcade, RACE) == []
    assert [name for name, _ in await figures(arcade, DUELS)] == ["rival"]
    assert len(await figures(arcade, RACE, who=elsewhere)) == 1
    profile = await arcade.profiles.of(PLAYER.id, PLAYER.guild_id)
    assert (profile.rating, profile.racing.races) == (None, 1)


async def test_a_game_outside_a_server_reaches_the_profile_and_no_leaderboard(arcade):
    alone = replace(PLAYER, guild_id=None)
    await arcade.battles.start(alone)
    await arcade.battles.play(alone, Move.FORFEIT)
    assert (await arcade.profiles.of(PLAYER.id, 100)).sections()["Battle"] == ["Classic: 0 wins in 1 battle"]
    assert await titles(arcade) == set()
    with pytest.raises(Refusal, match="only in a server"):
        await titles(arcade, alone)
