from itertools import combinations

import pytest

from engines.expedition import MOVES, Calling, FightAction, Intent, Knack, Path, Relic, Reply, Trick, act
from engines.expedition.fight_view import champion_figure, narrate
from tests.engines.expedition.arena import AIR, ATTACK, FIRE, GUARD, HEAL, IDLE, SKILL, WATER, after, facing

# A relic, a fight in which it counts, an action, and what that changes compared with having no relic.
RELICS = {
    Relic.WHETSTONE: ({}, GUARD, {"charge": 3}),
    Relic.THORNS: ({}, GUARD, {"enemy_hp": -4}),
    Relic.HOURGLASS: ({"cooldown": 6}, GUARD, {"cooldown": -3}),
    Relic.TINDER: ({"element": FIRE}, ATTACK, {"burn": 1, "enemy_hp": -1}),
    Relic.SEASHELL: ({"element": WATER, **IDLE}, ATTACK, {"shield": 3}),
    Relic.KITE: ({"cooldown": 3}, ATTACK, {"cooldown": -2}),
    Relic.CLOVER: ({"element": WATER}, ATTACK, {"hp": 3}),
    Relic.DAGGER: (IDLE, ATTACK, {"enemy_hp": -3}),
    Relic.RED_FLAG: ({"hp": 20.0}, ATTACK, {"enemy_hp": -5}),
    Relic.HORN: ({"element": FIRE}, ATTACK, {"enemy_hp": -16}),
    Relic.BARREL: ({}, GUARD, {"hp": 4}),
    Relic.ACID: ({"hp": 20.0}, HEAL, {"enemy_hp": -18}),
    Relic.DRUM: ({}, SKILL, {"charge": 3}),
    Relic.LAUREL: ({"hp": 20.0, "enemy_hp": 1.0, "turn": 7}, ATTACK, {"hp": 7}),
    Relic.HAMMER: ({"intent": Intent.SMASH}, ATTACK, {"enemy_hp": -7}),
    Relic.LODESTONE: (IDLE, SKILL, {"enemy_hp": -15}),
    Relic.BELL: (IDLE, SKILL, {"shield": 2}),
    Relic.PEPPER: ({"hp": 20.0}, HEAL, {"burn": 3, "enemy_hp": -3}),
    Relic.PRISM: ({}, GUARD, {"hp": 2}),
    Relic.FANG: ({"hp": 30.0, "element": FIRE}, ATTACK, {"hp": 2}),
    Relic.MIRROR: ({}, GUARD, {"enemy_hp": -8}),
    Relic.COMET: ({}, ATTACK, {"burn": 1, "enemy_hp": -1}),
    Relic.KETTLE: ({"enemy_hp": 1.0, "potions": 0}, ATTACK, {"potions": 1}),
    Relic.SCALES: ({}, ATTACK, {"enemy_hp": -7}),
    Relic.RAMPART: (IDLE, GUARD, {"shield": 2}),
    Relic.RAM: ({"shield": 5.0}, ATTACK, {"enemy_hp": -7}),
    Relic.VOLCANO: ({"burn": 2}, SKILL, {"burn": 1, "enemy_hp": -1}),
    Relic.PHOENIX: ({"hp": 1.0}, ATTACK, {"hp": 3 * Calling.RANGER.potion, "potions": -1}),
    Relic.SPURS: ({}, ATTACK, {"might": 1, "enemy_hp": -1}),
    Relic.LASSO: ({"element": FIRE}, ATTACK, {"fury": -2, "hp": 4}),
    Relic.ANVIL: ({}, GUARD, {"charge": 4}),
    Relic.WEATHERCOCK: ({"element": WATER}, ATTACK, {"hp": 8}),
    Relic.DYNAMITE: ({}, SKILL, {"enemy_hp": -6}),
}
# What each skill deals, lets through and leaves, against a blow of 12 from the champion's own element.
SKILLS = {
    Calling.RANGER: (7, 12, {"element": AIR}),
    Calling.KNIGHT: (8, 4, {}),
    Calling.SAGE: (3, 12, {"burn": 3}),
    Calling.SCOUT: (5, 0, {"element": FIRE}),
    Calling.MAGE: (0, 6, {"element": FIRE, "charge": 3}),
    Calling.BRUTE: (14, 6, {"charge": 0}),
    Calling.BARD: (0, 4, {"might": 4}),
    Calling.PALADIN: (0, 6, {}),
    Calling.PAGE: (14, 12, {"element": AIR}),
}
NUMBERS = ("hp", "enemy_hp", "potions", "cooldown", "shield", "charge", "burn", "might", "fury")


@pytest.mark.parametrize("relic", Relic)
def test_a_relic_does_what_its_line_says(relic):
    setting, action, expected = RELICS[relic]
    held, bare = (after(facing(relics=relics, **setting), action) for relics in ([relic], []))
    changes = {name: getattr(held, name) - getattr(bare, name) for name in NUMBERS}
    assert {name: change for name, change in changes.items() if change} == expected
    assert len(relic.text) <= 38


@pytest.mark.parametrize("calling", Calling)
def test_a_skill_does_what_its_line_says(calling):
    dealt, taken, state = SKILLS[calling]
    then, report = act(facing(calling=calling), SKILL)
    assert (report.dealt, report.taken, {name: getattr(then, name) for name in state}) == (
        dealt,
        taken,
        state,
    )


def test_relics_combine():
    fight = after(
        facing(relics=(Relic.RAMPART, Relic.WHETSTONE, Relic.RAM), element=FIRE, **IDLE), GUARD, GUARD
    )
    assert act(fight, ATTACK)[1].dealt == 2 * (7 + 6 + 2 + 4)


def test_a_win_that_a_relic_snatches_after_the_blow_is_a_win_for_the_others_too():
    fight = facing(relics=(Relic.PHOENIX, Relic.ACID, Relic.KETTLE), hp=1.0, enemy_hp=18.0, potions=1)
    won = after(fight, GUARD)
    assert (won.enemy_hp, won.potions) == (0, 1)


def test_healing_is_told_when_it_happens():
    fight = facing(relics=(Relic.LAUREL,), hp=20.0, enemy_hp=7.0)
    assert narrate(*act(fight, ATTACK)) == "You deal 7. It falls! You heal 7. 🌿"
    assert narrate(*act(fight, HEAL)) == "You heal 12. It strikes for 12."


def test_guarding_against_a_counter_that_never_comes_deals_nothing():
    assert act(facing(Intent.COUNTER, relics=(Relic.THORNS, Relic.MIRROR)), GUARD)[1].dealt == 0


def test_no_two_moves_share_the_name_that_stands_in_a_button():
    assert len(MOVES) == sum(map(len, (FightAction, Calling, Relic, Path, Trick, Knack, Reply)))


@pytest.mark.parametrize("force", [0, 3, 6])
def test_no_number_of_guards_builds_more_than_nine_with_every_relic_held(force):
    fight = facing(force=force, relics=set(Relic) - {Relic.ANVIL}, enemy_hp=1000.0)
    fight = after(fight, ATTACK, *[GUARD] * 12)  # the attack spends the power that a fight starts with
    assert fight.charge == 9
    assert 6 <= fight.shield <= 9


def test_power_and_shield_are_shown_only_until_the_fight_ends():
    fight = facing(relics=(Relic.WHETSTONE, Relic.RAMPART), burn=1, enemy_hp=2.0, **IDLE)
    assert champion_figure(after(fight, GUARD)).effects == "shield 2 · +3 power"
    assert champion_figure(after(fight, GUARD, GUARD)).effects == ""


@pytest.mark.parametrize(("relic", "number"), [(Relic.WHETSTONE, "charge"), (Relic.RAMPART, "shield")])
@pytest.mark.parametrize(("held", "then"), [(7, 9), (8, 9), (9, 9), (12, 12)])
def test_a_guard_builds_up_to_nine_and_takes_nothing_away(relic, number, held, then):
    fight, report = act(facing(relics=(relic,), **IDLE, **{number: held}), GUARD)
    assert (getattr(fight, number), relic in report.fired) == (then, then > held)


@pytest.mark.parametrize("element", [FIRE, WATER, AIR])
@pytest.mark.parametrize("action", [ATTACK, GUARD, HEAL, SKILL])
def test_the_order_in_which_relics_were_picked_changes_nothing(element, action):
    for pair in combinations(Relic, 2):
        one, other = (
            after(facing(relics=relics, element=element, hp=20.0), action)._replace(kit=None)
            for relics in (pair, pair[::-1])
        )
        assert one == other, pair
