from dataclasses import replace
from math import inf
from random import Random

import pytest

from engines.battle.advice import hint, verdict
from engines.battle.character import label
from engines.battle.dealer import deal_puzzle
from engines.battle.monster import roll_enemy
from engines.battle.puzzle import play
from engines.battle.rules import Battle, Move, Outcome, deal
from engines.battle.solver import can_be_won
from engines.common.errors import Refusal
from tests.engines.battle.fights import after, brute_force, enemy, follow_hints, monster

# The second enemy takes 36 HP, so the first must be left with more than that.
NEEDS_A_HEAL = Battle(
    monster(strength=4, intelligence=4), (enemy(strength=1, hp=15), enemy(strength=8, hp=25), enemy(hp=5))
)


def test_classic_hints_win_every_deal_that_can_be_won():
    rng = Random(1)
    for battle in (deal(rng) for _ in range(150)):
        assert (follow_hints(battle).outcome is Outcome.WON) is can_be_won(battle)


def test_a_classic_hint_knows_nothing_of_the_enemies_to_come():
    rng = Random(2)
    for battle in (deal(rng) for _ in range(60)):
        while not battle.outcome:
            seen, unseen = battle.enemies[: battle.round], battle.enemies[battle.round :]
            assert hint(replace(battle, enemies=(*seen, *(roll_enemy(rng) for _ in unseen)))) == hint(battle)
            battle, _ = play(battle, rng.choice([Move.ATTACK, Move.ATTACK, Move.HEAL]))


@pytest.mark.parametrize(
    ("champion", "enemies", "move", "why"),
    [
        (
            monster(strength=9),
            [enemy()],
            "Attack",
            "This blow ends the round. Chance of winning with best play: 100%",
        ),
        (monster(strength=4), [enemy()], "Attack", "A heal cannot outpace"),
        (monster(intelligence=5), [enemy()], "Attack", "a heal can wait"),
        (monster(intelligence=5, hp=1), [enemy()], "Heal", "The next blow would fell you"),
        (monster(strength=9, intelligence=5, hp=9), [enemy()] * 2, "Heal", "stock up"),
        (monster(), [enemy(strength=9)], "Attack", "Chance of winning: 0%"),
    ],
)
def test_a_hint_names_the_button_and_says_why(champion, enemies, move, why):
    first, second = str(hint(Battle(champion, tuple(enemies)))).splitlines()
    assert first == f"Best move: {move}"
    assert why in second


def test_the_slimmest_chance_is_still_shown():
    assert "best play: 1.1%" in hint(Battle(monster(hp=1), (enemy(hp=1), enemy(), enemy()))).why


@pytest.mark.parametrize("seed", range(10))
def test_puzzle_hints_name_a_button_and_make_par(seed):
    puzzle = deal_puzzle(seed)
    assert hint(puzzle).label in [label(puzzle, pick) for pick in puzzle.choices]
    assert f"wins on turn {puzzle.par};" in hint(puzzle).why
    assert follow_hints(puzzle).made_par


def test_a_hint_admits_that_a_puzzle_is_lost():
    assert str(hint(after(deal_puzzle(7), "3"))).startswith("No line wins")


def test_a_finished_battle_has_no_hint_and_a_running_one_no_verdict():
    with pytest.raises(Refusal, match="over"):
        hint(after(NEEDS_A_HEAL, "f"))
    with pytest.raises(ValueError, match="still running"):
        verdict(NEEDS_A_HEAL)


@pytest.mark.parametrize(
    ("battle", "moves", "winnable", "slipped", "text"),
    [
        (Battle(monster(), (enemy(strength=9),)), "aaaa", False, None, "could not have been won"),
        (Battle(monster(strength=9), (enemy(),)), "a", True, None, "by attacks alone"),
        (NEEDS_A_HEAL, "aahaaaaaaa", True, None, "only by healing"),
        (NEEDS_A_HEAL, "aaaaaaa", True, 3, "turn 3, when you attacked instead of healing"),
        (NEEDS_A_HEAL, "aahahaaaa", True, 5, "turn 5, when you healed instead of attacking"),
        (NEEDS_A_HEAL, "af", True, 2, "turn 2, when you forfeited"),
        (deal_puzzle(7), "3f", True, 1, "turn 1, when you picked the Sky Paladin"),
        (deal_puzzle(7), "13f", True, 1, "turn 1, when you chose to face the Wise Gust Bat"),
        (deal_puzzle(7), "11aa3ahaaaa", True, None, "could be won no faster"),
        (
            deal_puzzle(7),
            "11aa3ahhaaaa",
            True,
            None,
            "in 8 turns. Par slipped away on turn 5, when you healed",
        ),
    ],
)
def test_the_verdict_says_whether_there_was_a_win_and_where_it_went(battle, moves, winnable, slipped, text):
    judged = verdict(after(battle, moves))
    assert (judged.winnable, judged.slipped) == (winnable, slipped)
    assert text in judged.text


def test_brute_force_finds_a_win_before_the_slip_and_none_after_it():
    rng, slips = Random(3), 0
    for dealt in (deal(rng) for _ in range(100)):
        battle = dealt
        while not battle.outcome:
            battle, _ = play(battle, rng.choice([Move.ATTACK, Move.HEAL]))
        if turn := verdict(battle).slipped:
            slips += 1
            assert brute_force(after(dealt, battle.moves[: turn - 1])) < inf
            assert brute_force(after(dealt, battle.moves[:turn])) == inf
    assert slips >= 5
