from dataclasses import replace
from random import Random

import pytest

from engines.battle.monster import CHAMPION_HP
from engines.common.errors import Refusal
from engines.expedition import (
    FIGHTS,
    FULL_LEVEL,
    Calling,
    FightAction,
    Intent,
    Path,
    Relic,
    Route,
    Run,
    RunStage,
    best_move,
    daily_run,
    forfeit,
    play,
    route,
)
from engines.expedition.advice import hint
from engines.expedition.enemies import BOSS_TIER
from engines.expedition.growth import UNLOCKS, experience_for, is_open, level_of, title_of
from engines.expedition.relics import RARE
from engines.expedition.view import headline, options, trail
from tests.engines.expedition.arena import facing


def journey(run, choose):
    runs = [run]
    while not runs[-1].outcome:
        runs.append(play(runs[-1], choose(runs[-1]))[0])
    return runs


@pytest.fixture(scope="module")
def won():
    return journey(Run(Route.of(5)), best_move)


def first(runs, stage):
    return next(run for run in runs if run.stage is stage)


def test_the_hints_lead_through_seven_fights_to_the_boss(won):
    end = won[-1]
    assert (headline(end), len(end.cleared), end.latest.enemy.kind.tier) == (
        "Expedition won",
        FIGHTS,
        BOSS_TIER,
    )
    assert trail(end.cleared).endswith("🏆")


def test_every_screen_has_a_hint_that_names_exactly_one_open_button(won):
    for run in won[:-1]:
        advice = hint(run)
        assert [
            option.move for option in options(run) if option.label == advice.label and option.is_open
        ] == [advice.move]
        assert str(advice.text).startswith(f"Best move: {advice.label}\n")


def test_a_hint_marks_a_plan_that_it_cuts_short():
    def why(enemy_hp):
        return hint(Run(Route.of(5), RunStage.FIGHT, facing(Intent.WIND_UP, 0, enemy_hp=enemy_hp))).why

    assert "…, to win in" in why(100.0)
    assert "Follow it with" in why(20.0)
    assert "…" not in why(20.0)


def test_a_hint_looks_at_no_enemy_or_relic_that_is_still_hidden(won, monkeypatch):
    enemy, deck, seen = route._enemy, route._deck, []
    monkeypatch.setattr(route, "_enemy", lambda *args: seen.append(("enemy", *args[1:])) or enemy(*args))
    monkeypatch.setattr(route, "_deck", lambda *args: seen.append(("deck", args[1])) or deck(*args))
    for run in won[:-1]:
        seen.clear()
        hint(run)
        fight, boss = len(run.paths), ("enemy", FIGHTS - 1, False)
        shown = {
            RunStage.CALLING: {boss},
            RunStage.FIGHT: set(),
            RunStage.RELIC: {boss, ("deck", fight - 1)},
            RunStage.PATH: {("enemy", fight, False), ("enemy", fight, True)},
        }
        assert set(seen) == shown[run.stage]


def test_no_run_can_take_more_than_120_presses():
    turns = sum(
        max(len(Route.of(seed).enemy(fight, path).script) for seed in range(20) for path in Path)
        for fight in range(FIGHTS)
    )
    assert 1 + turns + 2 * (FIGHTS - 1) <= 120


def test_random_play_keeps_every_number_in_bounds():
    for seed in range(150):
        dice = Random(seed)
        runs = journey(Run(Route.dealt(seed, 1, FULL_LEVEL)), lambda run, dice=dice: dice.choice(run.moves))
        for run in runs[1:]:
            fight = run.latest
            assert 0 <= fight.hp <= CHAMPION_HP
            assert 0 <= fight.enemy_hp <= fight.enemy.monster.max_hp
            assert min(fight.potions, fight.cooldown, fight.shield) >= 0
            assert len(set(fight.kit.relics)) == len(fight.kit.relics)
        assert [run.presses for run in runs] == list(range(len(runs)))


def test_a_seed_carries_its_rank_and_level_to_a_friend():
    mine = Route.dealt(123_456, rank=7, level=40)
    assert (mine.rank, mine.level) == (7, FULL_LEVEL)
    assert Route.of(mine.seed) == mine
    assert Route.of(5) == Route(5, 1, 1)


def test_a_higher_rank_has_tougher_enemies():
    assert Route(5, 10, 1).boss.monster.hp > 1.4 * Route(5, 1, 1).boss.monster.hp


def test_the_hard_path_has_a_harder_enemy_and_rare_prizes():
    for seed in range(30):
        way = Route.of(seed)
        for fight in range(1, FIGHTS):
            assert way.enemy(fight, Path.HARD).monster.hp > way.enemy(fight, Path.TRAIL).monster.hp
        assert set(way.relics(1, Path.HARD, ())) <= RARE
        assert not RARE.intersection(way.relics(1, Path.TRAIL, ()))
        assert len(way.relics(5, Path.HARD, RARE)) == 3
        assert all(is_open(relic, 1) for path in Path for relic in way.relics(2, path, ()))


def test_a_rest_heals_and_its_fight_has_no_relic(won):
    fork = first(won, RunStage.PATH)
    hurt = replace(fork, fight=fork.latest._replace(hp=10.0))
    rested, _ = play(hurt, Path.REST)
    assert (rested.latest.hp, rested.latest.potions) == (25, hurt.latest.potions)
    fresh = play(replace(fork, fight=fork.latest._replace(hp=30.0)), Path.REST)[0].latest
    assert (fresh.hp, fresh.potions) == (30, fork.latest.potions + 1)
    nearly = replace(rested, fight=rested.latest._replace(enemy_hp=0.5))
    assert play(nearly, FightAction.ATTACK)[0].stage is RunStage.PATH


def test_a_move_that_is_not_on_offer_is_refused(won):
    prize = first(won, RunStage.RELIC)
    for run, move, why in (
        (won[0], Calling.PAGE, "callings on offer"),
        (won[0], FightAction.ATTACK, "callings on offer"),
        (won[1], Path.REST, "middle of a fight"),
        (prize, Relic.MIRROR, "relics on offer"),
        (first(won, RunStage.PATH), FightAction.HEAL, "Pick a path"),
        (won[-1], FightAction.ATTACK, "over"),
    ):
        with pytest.raises(Refusal, match=why):
            play(run, move)


def test_a_run_earns_for_the_fights_that_it_won_and_giving_up_at_once_earns_nothing(won):
    assert (forfeit(won[0]).experience, forfeit(won[1]).experience, forfeit(won[1]).score) == (0, 0, 0)
    early = forfeit(first(won, RunStage.RELIC))
    assert (early.experience, early.score, headline(early)) == (10, 100, "Expedition lost")


def test_the_daily_run_has_its_loadout_dealt():
    runs = [daily_run(seed) for seed in range(80)]
    assert {run.latest.kit.calling for run in runs} == set(Calling)
    assert {(run.stage, run.route.rank, len(run.latest.kit.relics)) for run in runs} == {
        (RunStage.FIGHT, 1, 1)
    }


def test_levels_follow_experience_and_open_everything_in_the_end():
    for level in range(2, 60):
        assert (level_of(experience_for(level) - 1), level_of(experience_for(level))) == (level - 1, level)
    assert [sum(is_open(calling, level) for calling in Calling) for level in (1, FULL_LEVEL)] == [3, 9]
    assert sum(is_open(relic, 1) for relic in Relic) >= 20
    assert (title_of(4), title_of(5)) == (UNLOCKS[1].title, UNLOCKS[5].title)


def test_a_seed_goes_on_dealing_what_saves_and_friends_expect():
    way = Route.of(5)
    enemies = (way.enemy(fight, Path.TRAIL) for fight in range(FIGHTS))
    assert " ".join(f"{enemy.kind.name} {enemy.monster.hp:g}" for enemy in enemies) == (
        "SNAIL 24 MOTH 43 BAT 54 CRAB 59 FOX 72 EAGLE 77 KRAKEN 150"
    )
    assert [relic.name for relic in way.relics(0, Path.TRAIL, ())] == ["BARREL", "THORNS", "HOURGLASS"]
