import asyncio
from dataclasses import replace

import pytest

from engines.battle.rules import Move, Outcome
from engines.common.errors import Refusal
from engines.expedition import Calling, FightAction, Route, RunStage, advice, best_move
from engines.expedition.growth import experience_for
from services.battle.service import BattleView
from services.common import days
from services.common.achievements import Achievement
from services.expedition import Outing
from services.leaderboard.boards import DAILY_EXPEDITION, EXPEDITIONS
from storage.records.leaderboard import Span
from tests.services import clock
from tests.services.battle.test_service import slowed
from tests.services.expedition.exploring import explore, give_trophy
from tests.services.playing import PLAYER, RIVAL, win_duel

OWN, DAILY = Outing


@pytest.fixture
def expeditions(arcade):
    return arcade.expeditions


async def set_out(expeditions, **options):
    await expeditions.start(PLAYER, **options)
    return await expeditions.play(PLAYER, OWN, Calling.RANGER)


async def career(arcade, who=PLAYER):
    return (await arcade.profiles.of(who.id, None)).career


async def figures(arcade, board):
    return [line.figure for line in (await arcade.leaderboards.page(PLAYER, board, Span.ALL)).lines]


async def test_a_won_run_is_saved_at_every_move_and_grows_its_champion(arcade, expeditions):
    scene = await expeditions.start(PLAYER)
    while not scene.run.outcome:
        scene = await expeditions.play(PLAYER, OWN, best_move(scene.run), scene.ticket)
        assert (await expeditions.status(PLAYER, OWN)).run == scene.run
    run, grown = scene.run, await career(arcade)
    assert run.stage is RunStage.WON
    assert (grown.experience, grown.growth.wins, sum(grown.bestiary.values())) == (run.experience, 1, 7)
    assert {"🔓 Unlocked: the Scout calling", "🔓 Rank 2 is open"} <= set(scene.news.lines())
    assert Achievement.HOMECOMING in scene.earned
    assert await figures(arcade, EXPEDITIONS) == [f"{run.score:,} points in {run.turns} turns"]

    following = (await expeditions.start(PLAYER)).run
    assert following.route.rank == 2
    assert Calling.SCOUT in following.moves
    easier = await explore(arcade, PLAYER, await expeditions.start(PLAYER, rank=1))
    assert (easier.run.stage, (await career(arcade)).growth.open_rank) == (RunStage.WON, 2)
    assert str((await figures(arcade, EXPEDITIONS))[0]).startswith(
        f"{max(run.score, easier.run.score):,} points"
    )


async def test_a_lost_run_earns_experience_once(arcade, expeditions):
    scene = await set_out(expeditions)
    while not scene.run.outcome:
        scene = await expeditions.play(PLAYER, OWN, scene.run.moves[0], last := scene.ticket)
    with pytest.raises(Refusal, match=r"^That expedition is over\.$"):
        await expeditions.play(PLAYER, OWN, FightAction.ATTACK, last)
    with pytest.raises(Refusal, match="over"):
        await expeditions.forfeit(PLAYER, OWN)
    grown = await career(arcade)
    assert (scene.run.stage, grown.growth.runs, grown.growth.open_rank) == (RunStage.LOST, 1, 1)
    assert grown.experience == scene.run.experience > 0


async def test_a_button_is_good_for_one_press_by_its_owner(expeditions):
    ticket = (await set_out(expeditions)).ticket
    with pytest.raises(Refusal, match="another player"):
        await expeditions.play(RIVAL, OWN, FightAction.GUARD, ticket)
    presses = [expeditions.play(PLAYER, OWN, FightAction.GUARD, ticket) for _ in range(5)]
    results = await asyncio.gather(*presses, return_exceptions=True)
    assert sum(isinstance(result, Refusal) for result in results) == 4
    assert (await expeditions.status(PLAYER, OWN)).run.turns == 1


async def test_a_friends_seed_deals_the_same_run_unranked(arcade, expeditions):
    await give_trophy(arcade, PLAYER, 5000)
    mine = await expeditions.start(PLAYER)
    theirs = await expeditions.start(RIVAL, seed=mine.run.route.seed)
    assert (theirs.run, mine.ranked, theirs.ranked, len(theirs.run.moves)) == (mine.run, True, False, 9)


async def test_a_run_under_way_is_never_replaced(expeditions):
    scene = await set_out(expeditions)
    again, other = await expeditions.start(PLAYER), await expeditions.start(PLAYER, seed=5)
    assert scene.ticket == again.ticket == other.ticket
    assert "Finish this expedition first" in other.note


@pytest.mark.parametrize(
    ("options", "why"),
    [({"rank": 2}, "open to you is 1"), ({"rank": 1, "seed": 1}, "own rank"), ({"seed": -1}, "whole number")],
)
async def test_a_start_that_cannot_be_says_why(expeditions, options, why):
    with pytest.raises(Refusal, match=why):
        await expeditions.start(PLAYER, **options)


async def test_a_hinted_run_earns_experience_but_no_place(arcade, expeditions):
    ticket = (await expeditions.start(PLAYER)).ticket
    scene, hint = await expeditions.hint(PLAYER, OWN, ticket)
    assert (scene.ranked, scene.ticket, str(hint.text)[:11]) == (False, ticket, "Best move: ")
    ended = await explore(arcade, PLAYER, scene)
    assert (ended.earned, await figures(arcade, EXPEDITIONS)) == ((), [])
    assert (await career(arcade)).experience == ended.run.experience


async def test_others_play_on_while_a_hint_is_worked_out(arcade, expeditions, monkeypatch):
    await set_out(expeditions)
    async with slowed(monkeypatch, advice, "hint", lambda: expeditions.hint(PLAYER, OWN)):
        assert (await expeditions.start(RIVAL)).run.stage is RunStage.CALLING


async def test_the_battle_commands_follow_whatever_was_touched_last(arcade, expeditions):
    in_hand = arcade.in_hand
    classic = await in_hand.play(PLAYER, Move.ATTACK)
    await in_hand.start(PLAYER, "expedition", None, None)
    await arcade.battles.name_champion(PLAYER, "Soot")
    assert (await in_hand.play(PLAYER, Move.PICK_2)).run.latest.kit.calling is Calling.KNIGHT
    assert (await in_hand.play(PLAYER, Move.ATTACK)).run.turns == 1
    assert (await in_hand.status(PLAYER)).champion_name == "Soot"
    assert "expedition is left off" in await in_hand.hint(PLAYER)

    assert (await arcade.battles.play(PLAYER, Move.HEAL, classic.ticket)).ranked
    assert (await in_hand.play(PLAYER, Move.FORFEIT)).battle.outcome is Outcome.FORFEITED
    assert (await expeditions.start(PLAYER)).run.turns == 1
    assert (await in_hand.play(PLAYER, Move.FORFEIT)).run.stage is RunStage.FORFEITED
    assert isinstance(await in_hand.play(PLAYER, Move.ATTACK), BattleView)


async def test_the_daily_is_one_try_the_same_for_all_beside_every_other_battle(arcade, expeditions):
    await give_trophy(arcade, PLAYER, 5000)
    own, puzzle = await set_out(expeditions), await arcade.battles.start_daily(PLAYER)
    mine, theirs = await expeditions.start_daily(PLAYER), await expeditions.start_daily(RIVAL)
    assert mine.run == theirs.run
    assert "Expedition: under way" in (await arcade.daily.today(PLAYER)).progress()

    ended = await explore(arcade, PLAYER, mine)
    assert (await expeditions.start_daily(PLAYER)).run == ended.run
    assert (await expeditions.status(PLAYER, OWN)).run == own.run
    assert (await arcade.battles.status(PLAYER)).ticket == puzzle.ticket
    assert await figures(arcade, DAILY_EXPEDITION) == [f"{ended.run.score:,} points in 1 day"]
    assert await figures(arcade, EXPEDITIONS) == []
    today = await arcade.daily.today(PLAYER)
    assert f"{ended.run.score:,}" in today.share_line
    assert today.streak.length == 1


async def test_yesterdays_unfinished_daily_is_scored_and_makes_way(arcade, expeditions, monkeypatch):
    scene = await explore(arcade, PLAYER, await expeditions.start_daily(PLAYER), until=RunStage.RELIC)
    tomorrow = days.today(days.UTC) + 1
    clock.set_day(monkeypatch, tomorrow)
    fresh = await expeditions.start_daily(PLAYER)
    assert (fresh.run.presses, "scored as it stood" in fresh.note) == (0, True)
    assert fresh.run.route != scene.run.route
    assert await figures(arcade, DAILY_EXPEDITION) == ["100 points in 1 day"]
    assert (await arcade.daily.today(PLAYER)).record.expedition_points is None


async def test_earlier_battles_count_toward_the_first_level_and_later_ones_do_not(arcade, expeditions):
    async def battle():
        await arcade.battles.start(PLAYER)
        await arcade.battles.play(PLAYER, Move.FORFEIT)

    for _ in range(7):
        await battle()
    await win_duel(arcade, PLAYER, RIVAL)
    assert (await career(arcade)).experience == experience_for(2)
    assert Calling.SCOUT in (await expeditions.start(PLAYER)).run.moves
    await expeditions.forfeit(PLAYER, OWN)
    await battle()
    assert (await career(arcade)).experience == experience_for(2)


async def test_trophies_add_up_without_a_lock_on_their_winner(arcade, expeditions):
    await expeditions.start(replace(RIVAL, guild_id=None))
    await asyncio.gather(*(give_trophy(arcade, RIVAL, 30, locked=False) for _ in range(2)))
    grown = await career(arcade, RIVAL)
    assert (grown.trophies, grown.level) == ((("hydra", 2, 60),), 2)


async def test_a_monster_that_was_not_beaten_is_entered_as_met(arcade, expeditions):
    met = (await set_out(expeditions)).run.latest.enemy.kind
    career = (await expeditions.forfeit(PLAYER, OWN)).news.after
    assert (career.bestiary, career.beaten) == ({met: 0}, [])
    assert (await arcade.profiles.of(PLAYER.id, None)).career.bestiary == {met: 0}


async def test_a_pick_past_the_last_choice_is_refused(arcade, expeditions):
    shown = await set_out(expeditions, seed=Route.dealt(1, rank=5, level=1).seed)
    await explore(arcade, PLAYER, shown, until=RunStage.RELIC)
    with pytest.raises(Refusal, match="only 2 to pick from"):
        await arcade.in_hand.play(PLAYER, Move.PICK_3)
