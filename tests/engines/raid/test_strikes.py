from collections import Counter

import pytest

from engines.battle.monster import Element
from engines.expedition import FightAction, act, plan
from engines.raid import fight, riddle
from engines.raid.riddle import Door


def test_a_riddle_has_one_answer_and_no_door_is_a_good_guess():
    riddles = [riddle.deal(str(seed)) for seed in range(400)]
    for dealt in riddles:
        truths = {
            door: sum(
                door not in doors if denied else door in doors for doors, denied in dealt.claims.values()
            )
            for door in Door
        }
        assert [door for door in Door if truths[door] == dealt.truths] == [dealt.answer]
    assert max(Counter(dealt.answer for dealt in riddles).values()) < 125


@pytest.mark.parametrize("element", Element)
def test_a_days_fight_rewards_thought_and_still_counts_when_lost(element):
    for day in range(20_450, 20_460):
        dealt = careless = fight.deal(day, element)
        best, _ = fight.replay(dealt, "".join(plan(dealt).actions))
        while not careless.outcome:
            careless, _ = act(careless, FightAction.ATTACK)
        assert dealt.enemy.kind.element is element
        assert fight.power(dealt, best) == 100
        assert 20 <= fight.power(dealt, careless) <= 50


@pytest.mark.parametrize(
    ("seed", "dealt"),
    [
        (0, "BRUTE HOURGLASS BELL FOX 5 air hasags 22"),
        (1, "BARD HOURGLASS ACID CRAB 4 fire asahgsa 24.5"),
        (2, "MAGE DAGGER PEPPER EAGLE 7 fire ahaa 31"),
        (3, "PAGE WHETSTONE DAGGER FOX 5 fire asahga 21"),
        (4, "BRUTE SEASHELL CLOVER SHARK 7 water saaaa 17"),
        (5, "SAGE ACID HORN EAGLE 6 water sgha 24"),
    ],
)
def test_a_strike_under_way_at_an_upgrade_keeps_its_fight_and_its_par(seed, dealt):
    start = fight.deal(seed, list(Element)[seed % 3])
    best, enemy = plan(start), start.enemy
    names = " ".join(each.name for each in (start.kit.calling, *start.kit.relics, enemy.kind))
    assert (
        f"{names} {enemy.monster.strength} {start.element} {''.join(best.actions)} {best.end.hp:g}" == dealt
    )
