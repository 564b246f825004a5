from collections import Counter
from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engines.battle import view
from engines.battle.monster import ENEMY_HP, STATS, Element, damage
from engines.battle.rules import Battle, Move, Outcome, deal, play
from engines.common.errors import Refusal
from tests.engines.battle.fights import AIR, FIRE, WATER, monster


def battle_of(champion, enemy):
    return Battle(champion, (enemy,) * 3)


@pytest.mark.parametrize(("strong", "weak"), [(FIRE, AIR), (AIR, WATER), (WATER, FIRE)])
def test_the_wheel_doubles_and_halves_without_rounding(strong, weak):
    assert damage(monster(strong, strength=4), monster(weak)) == 10
    assert damage(monster(weak, strength=4), monster(strong)) == 2.5
    assert damage(monster(weak, strength=4), monster(weak)) == 5


def test_deals_cover_exactly_the_stated_ranges():
    rng = Random(1)
    deals = [deal(rng) for _ in range(300)]
    enemies = [enemy for battle in deals for enemy in battle.enemies]
    assert len(enemies) == 900
    assert {battle.champion.hp for battle in deals} == {40.0}
    assert {enemy.hp for enemy in enemies} == set(range(10, 31))
    for monsters in (enemies, [battle.champion for battle in deals]):
        assert {m.strength for m in monsters} == {m.intelligence for m in monsters} == set(range(10))
        assert {m.element for m in monsters} == set(Element)


def test_a_surviving_enemy_strikes_back():
    battle, _ = play(battle_of(monster(strength=2), monster(strength=4, hp=20)), Move.ATTACK)
    assert (battle.enemy.hp, battle.champion.hp) == (17, 35)


def test_a_fallen_enemy_does_not_strike_and_hp_carries_over():
    battle, _ = play(battle_of(monster(strength=9, hp=3), monster(strength=9, hp=10)), Move.ATTACK)
    assert (battle.victories, battle.round, battle.champion.hp, battle.enemy.hp) == (1, 2, 3, 10)


@pytest.mark.parametrize(("before", "after"), [(10, 15), (38, 39)])
def test_a_heal_stops_at_forty_and_comes_before_the_blow(before, after):
    battle, _ = play(battle_of(monster(intelligence=5, hp=before), monster(hp=10)), Move.HEAL)
    assert (battle.champion.hp, battle.enemy.hp) == (after, 10)


@pytest.mark.parametrize(
    ("strength", "moves", "outcome", "victories"),
    [(9, "aaa", Outcome.WON, 3), (0, "aaaa", Outcome.LOST, 0), (9, "af", Outcome.FORFEITED, 1)],
)
def test_every_ending_counts_victories_and_takes_no_more_moves(strength, moves, outcome, victories):
    battle = battle_of(monster(strength=strength), monster(strength=9, hp=10))
    for move in moves:
        battle, events = play(battle, Move(move))
    assert battle.outcome is outcome
    assert f"Victories: {victories}" in view.describe(battle, events)
    with pytest.raises(Refusal):
        play(battle, Move.ATTACK)


@given(st.integers(), st.lists(st.sampled_from([Move.ATTACK, Move.HEAL]), max_size=60))
def test_hp_stays_in_bounds_and_enemies_never_heal(seed, moves):
    battle = deal(Random(seed))
    for move in moves:
        if battle.outcome:
            break
        before, (battle, _) = battle, play(battle, move)
        assert 0 <= battle.champion.hp <= 40
        assert battle.champion.element is before.champion.element
        assert all(0 <= now.hp <= then.hp for now, then in zip(battle.enemies, before.enemies, strict=True))


def test_always_attacking_wins_26_83_percent_of_all_deals():
    """Rounds are independent, so the engine plays each pairing once and the costs are combined."""
    wins = 0
    for strength in STATS:
        costs = Counter()
        for element, enemy_strength, hp in product(Element, STATS, ENEMY_HP):
            battle = battle_of(monster(strength=strength), monster(element, enemy_strength, hp=hp))
            while not battle.victories and not battle.outcome:
                battle, _ = play(battle, Move.ATTACK)
            costs[40 - battle.champion.hp] += 1
        wins += sum(costs[a] * costs[b] * costs[c] for a, b, c in product(costs, repeat=3) if a + b + c < 40)
    assert f"{wins / (10 * 630**3):.2%}" == "26.83%"
