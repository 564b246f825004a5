import asyncio
import threading
from contextlib import asynccontextmanager
from dataclasses import replace
from random import Random

import pytest

from engines.battle import advice
from engines.battle.dealer import deal_puzzle
from engines.battle.rules import Mode, Move, Outcome
from engines.common.errors import Refusal
from engines.expedition import Calling
from services.arcade import Arcade, open_arcade
from services.battle import service
from services.common.caller import Caller, Repeated
from services.common.dealer import Dealer
from services.expedition import Outing
from services.workers import threads
from tests.services import clock

PLAYER, RIVAL = Caller(10, "player", 1, 100), Caller(20, "rival", 1, 100)


@pytest.fixture
def battles(arcade):
    return arcade.battles


async def play(battles, moves):
    return [await battles.play(PLAYER, Move(move)) for move in moves][-1]


@asynccontextmanager
async def slowed(monkeypatch, module, name, call):
    """Run `call`, and hold it inside the named function for the length of the block."""
    loop, entered, released = asyncio.get_running_loop(), asyncio.Event(), threading.Event()
    quick = getattr(module, name)

    def slow(question):
        assert threading.current_thread() is not threading.main_thread()
        loop.call_soon_threadsafe(entered.set)
        released.wait()
        return quick(question)

    monkeypatch.setattr(module, name, slow)
    task = asyncio.create_task(call())
    try:
        async with asyncio.timeout(10):
            await entered.wait()
            yield
    finally:
        released.set()
        await task


async def test_an_attack_with_no_battle_starts_a_classic_one_and_strikes(battles):
    turn = await battles.play(PLAYER, Move.ATTACK)
    assert (turn.battle.mode, turn.battle.moves, turn.ranked) == (Mode.CLASSIC, "a", True)


async def test_nothing_else_starts_a_battle(battles):
    calls = [battles.play(PLAYER, move) for move in (Move.HEAL, Move.FORFEIT, Move.PICK_1)]
    for call in (*calls, battles.hint(PLAYER), battles.status(PLAYER)):
        with pytest.raises(Refusal, match="no battle running"):
            await call


@pytest.mark.parametrize(("seed", "moves"), [(None, "h"), (7, "12a")])
async def test_a_battle_its_name_and_its_buttons_survive_a_restart(database_url, seed, moves):
    async with open_arcade(database_url, seed=1) as arcade:
        await arcade.battles.name_champion(PLAYER, "Soot")
        await arcade.battles.start(PLAYER, seed=seed)
        before = await play(arcade.battles, moves)
    async with open_arcade(database_url, seed=2) as arcade:
        assert await arcade.battles.status(PLAYER) == replace(before, events=(), champion_name="Soot")
        assert (await arcade.battles.play(PLAYER, Move.ATTACK, before.ticket)).battle.moves == f"{moves}a"


async def test_starting_again_never_throws_away_a_battle_under_way(battles):
    dealt = await battles.start(PLAYER)
    assert (await battles.start(PLAYER, mode=Mode.CLASSIC)).battle == dealt.battle
    await battles.start(PLAYER, seed=6)
    assert (await battles.start(PLAYER, seed=7)).battle == deal_puzzle(7)
    begun = await play(battles, "1")
    again = await battles.start(PLAYER, seed=8)
    assert again.battle == begun.battle
    assert "already in a battle" in again.note


async def test_a_friend_gets_the_same_deal_from_its_seed_but_unranked(battles):
    mine = await battles.start(PLAYER, mode=Mode.PUZZLE)
    theirs = await battles.start(RIVAL, seed=mine.battle.seed)
    assert (theirs.battle, mine.ranked, theirs.ranked) == (mine.battle, True, False)


@pytest.mark.parametrize(
    ("options", "refusal"),
    [
        ({"seed": -1}, "from 0 to"),
        ({"seed": 2**53}, "from 0 to"),
        ({"seed": 1, "mode": Mode.CLASSIC}, "Only a puzzle"),
    ],
)
async def test_a_bad_seed_is_refused(battles, options, refusal):
    with pytest.raises(Refusal, match=refusal):
        await battles.start(PLAYER, **options)


async def test_of_many_presses_of_one_button_one_counts(battles):
    ticket = (await battles.start(PLAYER)).ticket
    presses = [battles.play(PLAYER, Move.HEAL, ticket) for _ in range(10)]
    results = await asyncio.gather(*presses, return_exceptions=True)
    assert sum(isinstance(result, Refusal) for result in results) == 9
    assert (await battles.status(PLAYER)).battle.moves == "h"


async def test_a_button_reaches_neither_another_player_nor_a_later_battle(battles):
    ticket = (await battles.start(PLAYER)).ticket
    with pytest.raises(Refusal, match="another player"):
        await battles.play(RIVAL, Move.ATTACK, ticket)
    await play(battles, "f")
    await battles.start(PLAYER)
    with pytest.raises(Refusal, match="moved on"):
        await battles.play(PLAYER, Move.ATTACK, ticket)


async def test_a_second_tap_on_the_last_move_is_told_that_the_battle_is_over(battles):
    ticket = (await battles.start(PLAYER)).ticket
    await battles.play(PLAYER, Move.FORFEIT, ticket)
    with pytest.raises(Refusal, match="That battle is over"):
        await battles.play(PLAYER, Move.FORFEIT, ticket)


async def test_each_mode_waits_while_another_is_played_and_none_counts_as_given_up(arcade, battles):
    classic, puzzle = [await battles.start(PLAYER, mode=mode) for mode in Mode]
    daily = await battles.start_daily(PLAYER)
    assert (await battles.start(PLAYER, seed=5)).ticket == puzzle.ticket
    assert (await battles.play(PLAYER, Move.ATTACK, classic.ticket)).battle.moves == "a"
    assert (await arcade.daily.today(PLAYER)).puzzle_under_way
    assert (await battles.start_daily(PLAYER)).ticket == daily.ticket
    assert (await battles.status(PLAYER)).ticket == daily.ticket
    assert (await arcade.profiles.of(PLAYER.id, None)).sections()["Battle"] == ["No ranked battle yet."]


async def test_nobody_is_advised_to_forfeit_the_daily_puzzle(battles):
    daily = await battles.start_daily(PLAYER)
    shown = await battles.start(PLAYER)
    assert shown.ticket == daily.ticket
    assert "/battle forfeit" not in shown.note
    assert "only try, for 0 points" in shown.note


async def test_a_daily_gives_no_hint_and_no_verdict_until_its_day_is_over(arcade, battles, monkeypatch):
    await arcade.expeditions.start_daily(PLAYER)
    day = (await battles.start_daily(PLAYER)).day
    for hint in (battles.hint(PLAYER), arcade.expeditions.hint(PLAYER, Outing.DAILY)):
        with pytest.raises(Refusal, match="no hint until its day is over"):
            await hint
    ended = await play(battles, "1f")
    assert (ended.ranked, ended.verdict) == (True, None)
    clock.set_day(monkeypatch, day + 1)
    assert "slipped away" in (await battles.status(PLAYER)).verdict.text


async def test_another_secret_does_not_change_a_daily_that_is_under_way(arcade, battles):
    await battles.start_daily(PLAYER)
    puzzle, run = (await play(battles, "1")).battle, (await arcade.expeditions.start_daily(PLAYER)).run
    later = Arcade(arcade._database, Random(0), Dealer(b"another secret"))
    assert (await later.battles.start_daily(PLAYER)).battle == puzzle
    assert (await later.expeditions.start_daily(PLAYER)).run == run
    assert (await later.battles.start_daily(RIVAL)).battle.enemies != puzzle.enemies
    assert (await later.expeditions.start_daily(RIVAL)).run != run


async def test_a_profile_keeps_the_last_champion_between_games_but_never_a_dailys(arcade, battles):
    async def shown():
        return (await arcade.profiles.of(PLAYER.id, None)).champion

    led = (await battles.start(PLAYER)).battle.champion
    await battles.start(PLAYER, mode=Mode.PUZZLE)
    await battles.start_daily(PLAYER)
    await play(battles, "1")
    assert await shown() == led
    await arcade.expeditions.start(PLAYER)
    knight = (await arcade.expeditions.play(PLAYER, Outing.OWN, Calling.KNIGHT)).run.champion
    await arcade.expeditions.forfeit(PLAYER, Outing.OWN)
    await arcade.expeditions.start(PLAYER)
    assert await shown() == knight


async def test_battles_and_expeditions_share_a_servers_limit_on_hints(arcade, battles, monkeypatch):
    monkeypatch.setattr(threads, "MAX_SERVER_THREAD_JOBS", 1)
    await battles.start(PLAYER)
    await arcade.expeditions.start(RIVAL)
    async with slowed(monkeypatch, advice, "hint", lambda: battles.hint(PLAYER)):
        with pytest.raises(Refusal, match="nothing was changed"):
            await arcade.expeditions.hint(RIVAL, Outing.OWN)
    assert (await arcade.expeditions.status(RIVAL, Outing.OWN)).ranked


async def test_an_event_delivered_twice_counts_once(battles):
    event = replace(PLAYER, event_id=2**62)
    await battles.play(event, Move.ATTACK)
    with pytest.raises(Repeated):
        await battles.play(event, Move.ATTACK)
    assert (await battles.status(PLAYER)).battle.moves == "a"


async def test_a_hint_unranks_that_battle_alone_and_spends_no_button(battles):
    ticket = (await battles.start(PLAYER)).ticket
    with pytest.raises(Refusal):
        await battles.hint(RIVAL, ticket)
    assert (await battles.status(PLAYER)).ranked
    assert "left off the rankings" in str(await battles.hint(PLAYER, ticket))
    ended = await battles.play(PLAYER, Move.FORFEIT, ticket)
    assert (ended.battle.outcome, ended.ranked) == (Outcome.FORFEITED, False)
    assert (await battles.start(PLAYER)).ranked


@pytest.mark.parametrize("heals", [1, 60])
async def test_a_finished_battle_has_a_verdict_however_long_it_was(battles, heals):
    assert (await battles.start(PLAYER, seed=7)).verdict is None
    ended = await play(battles, f"11aa3a{'h' * heals}f")
    assert ended.verdict.slipped == 4 + heals
    assert (await battles.status(PLAYER)).verdict == ended.verdict


@pytest.mark.parametrize(("module", "name"), [(service, "deal_puzzle"), (advice, "hint")])
async def test_others_play_on_while_the_solver_thinks(battles, monkeypatch, module, name):
    async def ask():
        await battles.start(PLAYER, seed=7)
        await battles.hint(PLAYER)

    async with slowed(monkeypatch, module, name, ask):
        assert (await battles.play(RIVAL, Move.ATTACK)).battle.moves == "a"
        assert (await battles.play(RIVAL, Move.FORFEIT)).verdict


async def test_a_server_that_floods_the_solver_fills_only_its_own_queue(battles, monkeypatch):
    monkeypatch.setattr(threads, "MAX_SERVER_THREAD_JOBS", 3)
    stranger = replace(RIVAL, guild_id=PLAYER.guild_id + 1)
    await battles.start(stranger)

    async def flood():
        await asyncio.gather(*(battles.start(PLAYER, seed=7) for _ in range(3)))

    async with slowed(monkeypatch, service, "deal_puzzle", flood):
        with pytest.raises(Refusal, match="nothing was changed"):
            await battles.start(RIVAL, seed=7)
        assert await battles.hint(stranger)


async def test_a_full_solver_refuses_a_hint_without_unranking_the_battle(battles, monkeypatch):
    monkeypatch.setattr(service, "MAX_THREAD_JOBS", 1)
    await battles.start(RIVAL)
    async with slowed(monkeypatch, service, "deal_puzzle", lambda: battles.start(PLAYER, seed=7)):
        with pytest.raises(Refusal, match="nothing was changed"):
            await battles.hint(RIVAL)
    assert (await battles.status(RIVAL)).ranked
    assert await battles.hint(RIVAL)
