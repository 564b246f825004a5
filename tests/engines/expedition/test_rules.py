"""Lessons, marks, and the rules of ranks and bosses."""

import pytest

from engines.common.errors import Refusal
from engines.expedition import BOSSES, Calling, Intent, Knack, Mark, Relic, Rule, Species, Trick, act, plan
from engines.expedition.fight_view import actions, intent, narrate, pattern, second_phase, warnings
from tests.engines.expedition.arena import (
    AIR,
    ATTACK,
    FIRE,
    GUARD,
    HEAL,
    IDLE,
    SKILL,
    TRICK,
    WATER,
    after,
    facing,
    facing_boss,
)

NUMBERS = ("hp", "enemy_hp", "potions", "cooldown", "shield", "charge", "might", "burn", "fury")
# A fight in which it counts, an action, and what that changes compared with not having it.
MODIFIERS = {
    Knack.SLOW_TURN: ({"element": FIRE}, ATTACK, {"hp": 18}),
    Knack.SOUTHPAW: ({"element": FIRE}, ATTACK, {"hp": 12, "enemy_hp": -4, "might": 2, "element": AIR}),
    Knack.ALL_IN: ({}, GUARD, {"hp": -2, "might": 4}),
    Knack.UNDERDOG: ({"element": WATER}, ATTACK, {"enemy_hp": -7}),
    Knack.SIDESTEP: (IDLE, GUARD, {"shield": 2, "element": FIRE}),
    Knack.STOVE_LID: ({"intent": Intent.PIERCE}, GUARD, {"hp": 8}),
    Knack.QUICK_DRAW: ({"hp": 20.0}, HEAL, {"hp": 12, "enemy_hp": -7, "element": FIRE}),
    Mark.GRIT: ({}, ATTACK, {"might": 2, "enemy_hp": -2}),
    Mark.RAWHIDE: ({}, SKILL, {"hp": 1, "fury": -1}),
    Mark.TONIC: ({"hp": 20.0, "enemy_hp": 1.0}, ATTACK, {"hp": 4}),
    Mark.HOT_TEMPER: ({}, GUARD, {"burn": 2, "enemy_hp": -2}),
    Mark.BLISTER: ({}, GUARD, {"hp": -1}),
    Mark.HICCUPS: ({"turn": 3}, GUARD, {"element": FIRE}),
    Mark.WANTED: ({}, SKILL, {"hp": -1, "fury": 1}),
    Mark.LEAK: ({"hp": 20.0}, HEAL, {"hp": -4}),
    Rule.LIGHTNING: ({"idle": 3, "shield": 9.0}, GUARD, {"hp": -5}),
    Rule.STONEWALL: ({"intent": Intent.GUARD, "force": 0}, ATTACK, {"enemy_hp": 3}),
    Rule.CORNERED: ({"enemy_hp": 50.0}, SKILL, {"hp": -1}),
    Rule.WATERED: ({"hp": 20.0}, HEAL, {"hp": -3}),
    Rule.RUST: ({"shield": 9.0}, GUARD, {"shield": -5}),
    Rule.LAST_WORD: ({"hp": 2.0, "enemy_hp": 1.0}, ATTACK, {"hp": -1}),
    Rule.BOUNTY: ({"element": FIRE, "enemy_hp": 1.0}, ATTACK, {"potions": 1}),
    Rule.HOT_SCALES: ({"element": FIRE}, ATTACK, {"hp": -2}),
    Rule.STEAM: ({"fury": 6}, ATTACK, {"hp": 3, "fury": -4}),
    Rule.SLIPPERY: ({"charge": 20}, ATTACK, {"enemy_hp": 7}),
    Rule.GALE: ({}, GUARD, {"element": FIRE}),
    Rule.CIRCLING: ({"hp": 20.0}, SKILL, {"hp": -4}),
}
TESTED_APART = {Rule.COLD_START, Rule.GRIP, Rule.HARD_GROUND, Rule.SLIM_PICKINGS, Rule.SHORT_DAYS}
# What each deals, costs and leaves, against a blow of 12 from the champion's own element.
TRICKS = {
    Trick.BACKHAND: (7, 24, {"element": WATER}),
    Trick.DUCK: (0, 0, {"element": AIR}),
    Trick.LEECH: (7, 1, {"element": FIRE}),
    Trick.HAYMAKER: (15, 8, {"charge": 0}),
    Trick.BRAND: (9, 6, {"burn": 2}),
    Trick.HOBBLE: (0, 3, {"fury": -3}),
    Trick.PIVOT: (14, 24, {"element": WATER}),
}


@pytest.mark.parametrize("modifier", [each for each in (*Knack, *Mark, *Rule) if each not in TESTED_APART])
def test_a_modifier_does_what_its_line_says(modifier):
    setting, action, expected = MODIFIERS[modifier]
    having = {"rules" if isinstance(modifier, Rule) else "perks": [modifier]}
    held, bare = after(facing(**having, **setting), action), after(facing(**setting), action)
    changes = {name: getattr(held, name) - getattr(bare, name) for name in NUMBERS}
    changes["element"] = held.element is not bare.element and held.element
    assert {name: change for name, change in changes.items() if change} == expected


@pytest.mark.parametrize("trick", Trick)
def test_a_second_skill_does_what_its_line_says_and_has_its_own_cooldown(trick):
    dealt, lost, state = TRICKS[trick]
    then, report = act(facing(perks=[trick], hp=30.0), TRICK)
    assert (report.dealt, 30 - then.hp, {name: getattr(then, name) for name in state}) == (dealt, lost, state)
    assert SKILL in then.actions
    with pytest.raises(Refusal, match=f"{trick.title} is ready in {trick.skill.cooldown} turns"):
        act(then, TRICK)


def test_a_cold_start_holds_both_skills_for_one_turn():
    fight = facing(rules=[Rule.COLD_START], perks=[Trick.DUCK])
    assert fight.actions == [ATTACK, GUARD]
    assert {SKILL, TRICK} <= set(after(fight, GUARD).actions)


def test_lightning_is_announced_and_an_attack_puts_it_off():
    waited = after(facing(rules=[Rule.LIGHTNING], **IDLE), GUARD, GUARD, GUARD)
    assert (waited.hp, warnings(waited)) == (40, ["⚡ Attack, or lightning costs 5 HP"])
    assert narrate(*act(waited, GUARD)) == "It winds up. You lose 5 HP besides. ⚡"
    assert after(waited, ATTACK, GUARD, GUARD, GUARD).hp == 40


@pytest.mark.parametrize("force", [4, 8])
def test_the_sages_wall_is_the_best_plan_only_without_lightning(force):
    def longest_wait(*rules):
        wall = facing(force=force, calling=Calling.SAGE, relics=(Relic.THORNS, Relic.RAMPART), rules=rules)
        return max(map(len, "".join(plan(wall._replace(element=FIRE)).actions).split(ATTACK)))

    assert longest_wait(Rule.LIGHTNING) <= 5 < 12 <= longest_wait()


def test_a_mage_who_only_stores_power_falls_to_lightning():
    mage = facing(calling=Calling.MAGE, relics=(Relic.HOURGLASS, Relic.DRUM), rules=[Rule.LIGHTNING], **IDLE)
    assert [after(mage, *([SKILL, GUARD] * 4)[:turns]).hp for turns in range(3, 8)] == [40, 35, 25, 10, 0]


def test_a_cost_in_hp_is_waived_by_the_winning_blow():
    assert after(facing(perks=[Trick.HAYMAKER], hp=1.0, enemy_hp=15.0), TRICK).hp == 1


def test_the_grip_forbids_a_move_twice_running():
    held = after(facing_boss(Species.KRAKEN), GUARD)
    assert (GUARD in held.actions, actions(held)[1].text) == (False, "not twice running")
    with pytest.raises(Refusal, match="twice running"):
        act(held, GUARD)
    assert GUARD in after(held, ATTACK).actions


def test_no_two_bosses_share_a_rule_or_a_second_phase():
    assert len({boss.rule for boss in BOSSES.values()}) == len(BOSSES) >= 4
    assert len({boss.second_pattern for boss in BOSSES.values()}) == len(BOSSES)


@pytest.mark.parametrize("kind", BOSSES)
def test_a_second_phase_is_announced_and_begins_with_a_turn_of_no_blow(kind):
    fight = facing_boss(kind, enemy_hp=52.0)
    assert str(second_phase(fight.enemy)).startswith("Phase 2 at 50 HP: ")
    assert ["starts phase 2" in option.text for option in actions(fight)[:2]] == [True, False]
    roused = after(fight, ATTACK)
    assert ("Next: phase 2" in intent(roused), roused.beat.force, second_phase(roused.enemy)) == (True, 0, "")
    moves = BOSSES[kind].second_pattern
    assert tuple(beat.intent for beat in roused.enemy.script[2 : 2 + len(moves)]) == moves
    assert str(pattern(roused)).count(",") == len(moves) - 1
    assert after(roused, SKILL, GUARD).enemy is roused.enemy
