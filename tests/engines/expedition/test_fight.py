from itertools import product

import pytest

from engines.battle.character import champion_character
from engines.battle.monster import STATS, Monster, damage
from engines.battle.rules import Outcome
from engines.common.errors import Refusal
from engines.expedition import BOSSES, Calling, Intent, Relic, Species, act, enemy_of
from engines.expedition.fight_view import actions, intent, narrate, pattern, warnings
from tests.engines.expedition.arena import AIR, ATTACK, FIRE, GUARD, HEAL, SKILL, WATER, after, facing


@pytest.mark.parametrize(
    ("element", "dealt", "becomes", "taken"),
    [(FIRE, 14, WATER, 24), (WATER, 3.5, AIR, 12), (AIR, 7, FIRE, 6)],
)
def test_an_attack_deals_classic_damage_and_turns_the_element_before_the_answer(
    element, dealt, becomes, taken
):
    fight = facing(element=element)
    then, report = act(fight, ATTACK)
    assert (report.dealt, then.element, report.taken) == (dealt, becomes, taken)
    assert dealt == damage(fight.champion, fight.enemy.monster)


def test_a_guard_holds_the_element_and_lets_a_third_through_rounded_up():
    assert act(facing(), GUARD)[1].taken == 4
    then, report = act(facing(force=2, element=FIRE), GUARD)
    assert (then.element, report.taken) == (FIRE, 1)


def test_each_intent_does_what_it_says():
    assert act(facing(Intent.PIERCE), GUARD)[1].taken == 12
    assert [act(facing(Intent.COUNTER), action)[1].taken for action in (GUARD, ATTACK, SKILL)] == [0, 6, 12]
    assert act(facing(Intent.GUARD, 0), ATTACK)[1].dealt == 3
    assert after(facing(Intent.DRAIN, enemy_hp=50.0), GUARD).enemy_hp == 54


def test_a_roar_strengthens_later_blows_and_a_shift_turns_the_element():
    boar, owl = (
        enemy_of(kind, Monster(kind.element, 2 * kind.tier, 0, 9, 9)) for kind in (Species.BOAR, Species.OWL)
    )
    assert [beat.force for beat in boar.script[:7]] == [0, 14, 7, 0, 0, 18, 9]
    assert [beat.element for beat in owl.script[:7]] == [AIR, *[FIRE] * 5, WATER]


@pytest.mark.parametrize("kind", Species)
def test_a_smash_never_comes_without_a_wind_up(kind):
    rules = (BOSSES[kind].rule,) if kind in BOSSES else ()
    for intelligence, roused_on in product(STATS, (None, 1, 2, 3, 4, 5)):
        enemy = enemy_of(kind, Monster(kind.element, 5, intelligence, 9, 9), 20, rules, roused_on)
        moves = [beat.intent for beat in enemy.script]
        before = {([None, *moves])[turn] for turn, move in enumerate(moves) if move is Intent.SMASH}
        assert before <= {Intent.WIND_UP}


def test_a_toss_turns_a_snatch_strips_and_a_mend_heals_unless_attacked():
    assert after(facing(Intent.TOSS), GUARD).element is FIRE
    robbed = after(facing(Intent.SNATCH, shield=9.0, charge=6, might=2), GUARD)
    assert (robbed.hp, robbed.shield, robbed.charge, robbed.might) == (36, 0, 0, 2)
    mending = facing(Intent.MEND, 0, enemy_hp=50.0)
    assert [after(mending, action).enemy_hp for action in (GUARD, ATTACK)] == [60, 43]
    assert narrate(*act(mending, GUARD)) == "It mends 10 HP."


@pytest.mark.parametrize(
    ("turn", "enemy_hp", "said"),
    [(3, 100.0, []), (7, 50.0, []), (7, 51.0, ["⏰ Too slow: you need 8 damage a turn"])],
)
def test_the_card_warns_when_the_turns_left_are_too_few_at_this_pace(turn, enemy_hp, said):
    assert warnings(facing(turn=turn, enemy_hp=enemy_hp)) == said


def test_a_fallen_enemy_does_not_answer():
    then = after(facing(enemy_hp=6.0, hp=1.0), ATTACK)
    assert (then.outcome, then.hp) == (Outcome.WON, 1)


def test_potions_run_out_and_are_not_wasted_at_full_hp():
    with pytest.raises(Refusal, match="full HP"):
        act(facing(), HEAL)
    dry = after(facing(Intent.WIND_UP, 0, hp=1.0), HEAL, HEAL)
    assert dry.hp == 1 + 2 * Calling.RANGER.potion
    with pytest.raises(Refusal, match="no potions"):
        act(dry, HEAL)


def test_a_skill_waits_out_its_cooldown():
    fight = after(facing(force=1), SKILL, GUARD, GUARD)
    with pytest.raises(Refusal, match="Snipe is ready in 1 turn"):
        act(fight, SKILL)
    assert SKILL in after(fight, GUARD).actions


@pytest.mark.parametrize("calling", Calling)
def test_no_way_of_waiting_gains_hp_and_the_turns_run_out(calling):
    fight = facing(Intent.WIND_UP, 0, calling=calling, relics=Relic, hp=5.0, potions=0)
    fight = fight._replace(enemy_hp=1e9)
    while not fight.outcome:
        fight = after(fight, GUARD)
    assert (fight.outcome, fight.turn, fight.hp) == (Outcome.LOST, 14, 5)


@pytest.mark.parametrize("calling", Calling)
def test_a_calling_has_the_stats_that_earn_its_name(calling):
    assert str(champion_character(facing(calling=calling).champion).name).endswith(str(calling.title))


def test_the_card_foretells_exactly_what_each_action_does():
    fight = facing(element=FIRE, cooldown=2)
    assert [(option.label, option.text, option.becomes) for option in actions(fight)] == [
        ("Attack", "deal 14, take 24", WATER),
        ("Guard", "take 2", None),
        ("Heal", "at full HP", None),
        ("Snipe", "ready in 2 turns", None),
    ]
    assert narrate(*act(fight, ATTACK)) == "You deal 14. It strikes for 24."
    assert actions(fight._replace(hp=24.0))[0].text == "you would lose"


def test_the_whole_pattern_is_shown_and_the_last_turn_is_announced():
    fight = facing()._replace(enemy=enemy_of(Species.BOAR, Monster(FIRE, 6, 0, 100.0, 100.0)))
    assert "wind up" in intent(fight)
    assert pattern(fight) == "Then: smash 14, strike 7, roar"
    assert "Last turn" in intent(fight._replace(turn=13))
