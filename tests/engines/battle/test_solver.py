from collections import Counter
from itertools import product
from math import inf
from random import Random

import pytest

from engines.battle import solver
from engines.battle.monster import ENEMY_HP, STATS, Element, roll_champion, roll_enemy
from engines.battle.rules import ROUNDS, Battle, Move, deal, play
from tests.engines.battle.fights import WATER, after, brute_force, enemy, monster


@pytest.mark.parametrize(("healing", "share"), [(True, "37.41%"), (False, "26.83%")])
def test_the_share_of_all_deals_that_can_be_won(healing, share):
    heals = [intelligence + 1 for intelligence in STATS] if healing else [0]
    won = [solver._wins(strength, heal, ROUNDS)[-1] for strength in STATS for heal in heals]
    assert f"{sum(won) / (len(won) * solver._POSSIBLE_ENEMIES**ROUNDS):.2%}" == share


def test_it_agrees_with_brute_force_on_sampled_deals():
    rng, kinds = Random(1), Counter()
    for battle in (deal(rng) for _ in range(200)):
        fewest, by_attacks = brute_force(battle), brute_force(battle, [Move.ATTACK])
        assert solver.fewest_turns(battle) == fewest
        assert solver.can_be_won(battle) is (fewest < inf)
        assert solver.attacks_alone_beat(battle.champion, battle.enemies) is (by_attacks < inf)
        kinds[fewest < inf, by_attacks < inf] += 1
    assert min(kinds[False, False], kinds[True, False], kinds[True, True]) >= 10


def test_it_agrees_with_brute_force_in_the_middle_of_a_battle():
    rng = Random(2)
    for battle in (deal(rng) for _ in range(100)):
        for _ in range(rng.randint(1, 8)):
            if not battle.outcome:
                battle, _ = play(battle, rng.choice([Move.ATTACK, Move.HEAL]))
        assert solver.fewest_turns(battle) == brute_force(battle)


@pytest.mark.parametrize(("hp", "turns"), [(10, inf), (10.5, 2)])
def test_half_a_point_decides(hp, turns):
    battle = Battle(monster(strength=4, hp=hp), (enemy(strength=9),))
    assert solver.fewest_turns(battle) == turns


def test_the_chance_is_the_share_of_next_enemies_that_brute_force_beats():
    champion, facing = monster(strength=7, intelligence=2, hp=21), enemy(WATER, 1, hp=8)
    possible = [enemy(*stats) for stats in product(Element, STATS, ENEMY_HP)]
    beaten = sum(brute_force(Battle(champion, (facing, unseen))) < inf for unseen in possible)
    assert 0 < beaten < len(possible)
    assert solver.chance(Battle(champion, (facing, enemy()))) == beaten / len(possible)


def test_the_chance_matches_how_often_two_unseen_enemies_can_be_beaten():
    rng = Random(3)
    for _ in range(8):
        champion, facing = roll_champion(rng), roll_enemy(rng)
        deals = [Battle(champion, (facing, roll_enemy(rng), roll_enemy(rng))) for _ in range(1000)]
        share = sum(map(solver.can_be_won, deals)) / len(deals)
        assert solver.chance(deals[0]) == pytest.approx(share, abs=0.04)


def test_the_chance_after_attacking_is_the_chance_once_the_attack_is_made():
    battle = Battle(monster(strength=3, intelligence=1), (enemy(strength=2, hp=20), enemy(), enemy()))
    assert 0 < solver.chance(battle, after_attacking=True) == solver.chance(after(battle, "a"))
