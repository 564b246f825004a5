"""What a fight's card says of the turns to come."""

from dataclasses import replace

import pytest

from engines.expedition import Calling, Intent, fight_view
from engines.expedition.champion.marks import Mark
from engines.expedition.events import Event
from engines.expedition.route import Path, Route
from engines.expedition.rules import Rule
from engines.expedition.run import Run, RunStage, play
from tests.engines.expedition.arena import GUARD, after, facing


@pytest.mark.parametrize(
    ("rule", "state", "force"),
    [(Rule.CORNERED, {"enemy_hp": 40.0}, 6), (Rule.CIRCLING, {"hp": 20.0}, 9), (Rule.STEAM, {}, 7)],
)
def test_the_moves_to_come_have_the_figures_that_the_rules_give_them(rule, state, force):
    fight = facing(force=5, rules=[rule], **state)
    assert str(fight_view.pattern(fight)).startswith(f"Then: strike {force},")
    assert f"strike {force}" in fight_view.intent(after(fight, GUARD))


def test_a_burn_that_will_do_the_work_brings_no_warning():
    assert fight_view.warnings(facing(turn=7, enemy_hp=60.0)) == ["⏰ Too slow: you need 9 damage a turn"]
    assert fight_view.warnings(facing(turn=7, enemy_hp=60.0, burn=7)) == []


def test_the_first_fight_says_to_guard_a_smash():
    assert "Guard softens" in fight_view.coaching(facing(Intent.SMASH, rules=[Rule.BOUNTY]))


def test_an_event_with_no_trade_to_make_is_passed_by():
    route = Route.of(1)
    run, _ = play(Run(route._replace(stops=(None, Event.SHERIFF, *route.stops[2:]))), Calling.KNIGHT)
    run = replace(run, stage=RunStage.PATH)
    assert play(run, Path.TRAIL)[0].stage is RunStage.EVENT
    wanted = replace(run, fight=run.latest._replace(kit=run.latest.kit.gaining(Mark.WANTED)))
    assert play(wanted, Path.TRAIL)[0].stage is RunStage.FIGHT
