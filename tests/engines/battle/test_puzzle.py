from math import inf

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engines.battle import view
from engines.battle.advice import verdict
from engines.battle.dealer import deal_puzzle
from engines.battle.monster import ENEMY_HP, Element
from engines.battle.puzzle import play
from engines.battle.rules import PICKS, Move, Outcome
from engines.battle.solver import can_be_won, fewest_turns
from engines.common.errors import Refusal
from tests.engines.battle.fights import after, brute_force, follow_hints

SEVEN = deal_puzzle(7)


@pytest.mark.parametrize(
    ("seed", "par", "champions", "enemies"),
    [
        (0, 14, [(8, 5), (8, 8), (7, 5)], [(2, 3, 18), (5, 2, 28), (6, 0, 27)]),
        (7, 8, [(9, 7), (5, 9), (7, 8)], [(8, 7, 14), (7, 4, 11), (3, 9, 28)]),
        (42, 11, [(0, 0), (8, 7), (7, 1)], [(7, 7, 28), (7, 8, 18), (5, 5, 18)]),
        (2**53 - 1, 11, [(3, 6), (9, 5), (9, 4)], [(3, 5, 22), (1, 7, 13), (6, 7, 25)]),
    ],
)
def test_a_seed_keeps_its_deal_because_friends_share_it(seed, par, champions, enemies):
    puzzle = deal_puzzle(seed)
    assert (puzzle.seed, puzzle.par) == (seed, par)
    assert [(m.strength, m.intelligence) for m in puzzle.champions] == champions
    assert [(m.strength, m.intelligence, m.hp) for m in puzzle.enemies] == enemies
    assert [m.element for m in puzzle.champions + puzzle.enemies] == [*Element, *Element]


@given(st.integers(0, 2**63 - 1))
def test_every_deal_is_won_in_a_short_par_and_never_by_attacks_alone(seed):
    puzzle = deal_puzzle(seed)
    assert 8 <= puzzle.par <= 25
    assert all(enemy.hp in ENEMY_HP for enemy in puzzle.enemies)
    assert follow_hints(puzzle).made_par
    assert brute_force(puzzle, [Move.ATTACK]) == inf


@pytest.mark.parametrize("seed", range(8))
def test_brute_force_finds_nothing_quicker_than_par(seed):
    puzzle = deal_puzzle(seed)
    assert brute_force(puzzle) == puzzle.par


def test_the_champion_matters_and_is_often_not_the_strongest():
    obvious = 0
    for puzzle in map(deal_puzzle, range(40)):
        picked = [after(puzzle, pick) for pick in PICKS]
        assert not all(map(can_be_won, picked))
        obvious += fewest_turns(max(picked, key=lambda now: now.champion.strength)) == puzzle.par
    assert 5 <= obvious <= 20


def test_picks_cost_no_turn_and_the_last_enemy_needs_none():
    assert list(SEVEN.choices.values()) == list(SEVEN.champions)
    assert after(SEVEN, "13").enemy == SEVEN.enemies[2]
    between = after(SEVEN, "11aa")
    assert (between.turns, between.round, between.enemy, list(between.choices)) == (2, 2, None, ["2", "3"])
    last = after(between, "3aha")
    assert (last.round, last.enemy, last.choices) == (3, SEVEN.enemies[1], {})


@pytest.mark.parametrize(
    ("moves", "refusal"),
    [
        ("a", "Pick a champion first, with /battle pick 1, 2 or 3"),
        ("1h", "Pick an enemy first"),
        ("112", "Finish this round first"),
        ("11aa1", "already fallen. Use /battle pick 2 or 3"),
        ("f1", "over"),
    ],
)
def test_a_move_out_of_place_says_what_to_do(moves, refusal):
    with pytest.raises(Refusal, match=refusal):
        after(SEVEN, moves)


@pytest.mark.parametrize(
    ("moves", "outcome", "score"),
    [
        ("11aa3ahaaaa", Outcome.WON, "Won in 8 turns, on par: 100 points."),
        ("11aa3ahhhaaaa", Outcome.WON, "Won in 10 turns, 2 over par: 80 points."),
        ("11aa2aa", Outcome.LOST, "Score: 0 points."),
        ("f", Outcome.FORFEITED, "Score: 0 points."),
    ],
)
def test_the_result_is_scored_against_par(moves, outcome, score):
    puzzle = after(SEVEN, moves)
    assert (puzzle.outcome, view.score(puzzle)) == (outcome, score)


@given(st.integers(0, 20), st.text("aaahh123", max_size=60))
def test_any_moves_leave_a_puzzle_that_can_be_shown_and_judged(seed, moves):
    puzzle = deal_puzzle(seed)
    for move in f"{moves}f":
        try:
            puzzle, events = play(puzzle, Move(move))
        except Refusal:
            continue
        assert view.headline(puzzle) in view.describe(puzzle, events)
        assert puzzle.turns + fewest_turns(puzzle) >= puzzle.par
    assert verdict(puzzle).winnable
