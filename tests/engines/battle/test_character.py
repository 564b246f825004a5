from itertools import product

import pytest

from engines.battle import view
from engines.battle.character import champion_character, enemy_character, read_name
from engines.battle.dealer import deal_puzzle
from engines.battle.monster import STATS, Element
from engines.battle.rules import Battle, Move, play
from engines.common.errors import Refusal
from tests.engines.battle.fights import AIR, FIRE, WATER, after, enemy, monster


def told(battle, move, name=None):
    return view.narrate(*play(battle, Move(move)), name)


@pytest.mark.parametrize(("character", "kinds"), [(enemy_character, 25), (champion_character, 9)])
def test_no_two_elements_share_a_name(character, kinds):
    fire, water, air = (
        {character(monster(element, *stats)).name for stats in product(STATS, STATS)} for element in Element
    )
    assert len(fire) == len(water) == len(air) == kinds
    assert len(fire | water | air) == 3 * kinds


def test_names_follow_from_element_and_stats_and_not_from_wounds():
    assert enemy_character(monster(FIRE, 0, 0)).name == "Dozy Ember Moth"
    assert enemy_character(monster(WATER, 9, 9, hp=1)).name == "Wise Deep Kraken"
    assert champion_character(monster(AIR, 9, 0)).name == "Sky Brute"
    assert champion_character(monster(AIR, 0, 9, hp=1)).name == "Sky Sage"


@pytest.mark.parametrize(
    ("typed", "name"), [("  Sir \n Soot ", "Sir Soot"), ("🐉", "🐉"), ("x" * 24, "x" * 24), (" ", None)]
)
def test_a_name_is_tidied(typed, name):
    assert read_name(typed) == name


@pytest.mark.parametrize(
    ("typed", "refusal"),
    [("x" * 25, "at most 24"), ("a\x1b[2J", "control"), ("a\x00", "control"), ("\u200b", "visible")]
    + [(blank, "visible") for blank in ("\u3164", "\uffa0 \u115f\u1160", "\u2800\u200d")],
)
def test_a_name_that_cannot_be_shown_is_refused(typed, refusal):
    with pytest.raises(Refusal, match=refusal):
        read_name(typed)


def test_narration_is_short_and_varied_and_gives_the_numbers():
    battle = Battle(monster(strength=2), (enemy(WATER, hp=30),))
    lines = [told(after(battle, "a" * turns), "a") for turns in range(10)]
    assert len(set(lines)) == len(lines)
    assert all("for 1.5." in line and str(line).endswith("for 2.") and len(line) < 120 for line in lines)


def test_narration_names_the_fallen_and_the_next_enemy():
    line = told(Battle(monster(strength=9), (enemy(), enemy(AIR))), "a", name="{enemy}")
    assert str(line).startswith("{enemy} ")
    assert str(line).index("Dozy Ember Moth") < str(line).index("Dozy Breeze Bee")


def test_a_heal_at_full_health_is_called_what_it_is():
    assert "has nothing to heal. The Dozy Ember Moth" in told(Battle(monster(), (enemy(),)), "h")


@pytest.mark.parametrize(("hp", "filled"), [(40, 10), (20, 5), (0.5, 1), (0, 0)])
def test_a_bar_is_empty_only_at_zero_and_has_its_figures(hp, filled):
    assert view.bar(hp, 40) == f"{'█' * filled}{'░' * (10 - filled)} {hp}/40 HP"


@pytest.mark.parametrize(
    ("element", "text"),
    [
        (AIR, "Fire beats air: you deal 10 and it falls."),
        (WATER, "Water beats fire: you deal 2.5 and take 6."),
        (FIRE, "An even match: you deal 5 and take 3."),
    ],
)
def test_the_match_up_is_put_in_words(element, text):
    assert view.match_up(monster(FIRE, 4), enemy(element, 2)) == text


def test_classic_hides_the_enemies_to_come():
    shown = view.describe(Battle(monster(), (enemy(FIRE), enemy(WATER), enemy(AIR))), ())
    assert "Ember Moth" in shown
    assert "Snail" not in shown
    assert "Bee" not in shown


def test_a_puzzle_shows_all_that_a_plan_needs():
    puzzle = deal_puzzle(7)
    dealt = view.describe(puzzle, ())
    assert all(champion_character(champion).name in dealt for champion in puzzle.champions)
    assert "Wary Tide Shark · 11 HP\n  └ Water · strength 7 · hits 8" in dealt
    assert "Wary Tide Shark · 11 HP\n  └ Water · you deal 5 and take 16" in view.describe(
        after(puzzle, "11"), ()
    )
