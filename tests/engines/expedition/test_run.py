from dataclasses import replace
from random import Random

import pytest

from engines.battle.monster import CHAMPION_HP
from engines.common.errors import Refusal
from engines.expedition import (
    BOSSES,
    FIGHTS,
    FULL_LEVEL,
    RANKS,
    Calling,
    Event,
    FightAction,
    Intent,
    Knack,
    Path,
    Relic,
    Reply,
    Route,
    Rule,
    Run,
    RunStage,
    Species,
    Trick,
    best_move,
    daily_run,
    deal_route,
    forfeit,
    fresh_route,
    play,
)
from engines.expedition.advice import hint
from engines.expedition.champion.relics import RARE
from engines.expedition.fight_view import coaching
from engines.expedition.growth import UNLOCKS, experience_for, is_open, level_of, title_of
from engines.expedition.view import headline, options, rank_rules, trail
from tests.engines.expedition.arena import after, facing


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
    assert (headline(end), len(end.cleared), end.latest.enemy.kind in BOSSES) == (
        "Expedition won",
        FIGHTS,
        True,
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


def test_a_hint_is_the_same_whatever_is_still_hidden(won):
    other = Route.of(6)
    for run in won[:-1]:
        way, fights = run.route, len(run.paths)
        seen = fights + (run.stage is RunStage.PATH)
        hidden = way._replace(
            enemies=(*way.enemies[:seen], *other.enemies[seen:-1], *way.enemies[max(seen, FIGHTS - 1) :]),
            decks=way.decks[:fights] + other.decks[fights:],
            stops=way.stops[:fights] + other.stops[fights:],
        )
        if run.stage is not RunStage.FIGHT:
            assert hint(replace(run, route=hidden)) == hint(run)


def test_no_monster_comes_twice_on_any_path_and_all_are_dealt():
    dealt = set()
    for seed in range(60):
        first_pair, *forks, bosses = Route.of(seed).enemies
        kinds = [
            enemy.kind for enemy in (first_pair[0], *(each for pair in forks for each in pair), bosses[0])
        ]
        assert len(set(kinds)) == len(kinds)
        dealt.update(kinds)
    assert dealt == set(Species)


def test_the_first_fight_goes_once_round_the_wheel_and_says_so():
    fight = play(Run(Route.of(5)), Calling.SAGE)[0].latest
    said = [str(coaching(after(fight, *[FightAction.ATTACK] * attacks))) for attacks in range(3)]
    assert [line.split()[0] for line in said] == ["Each", "One", "Guard"]


def test_a_champion_learns_a_skill_and_then_a_knack(won):
    learnt = [type(perk) for perk in won[-1].latest.kit.perks if isinstance(perk, Trick | Knack)]
    assert learnt == [Trick, Knack]
    assert sum(run.stage is RunStage.EVENT for run in won) == 3


def test_a_players_next_run_has_another_boss_and_other_events():
    last = Route.dealt(1, 1, 1)
    assert fresh_route(1, 1, 1, None) == last
    for deal in range(1, 20):
        way = fresh_route(deal, 1, 1, last)
        assert way.boss.kind is not last.boss.kind
        assert not {stop for stop in way.stops if isinstance(stop, Event)} & set(last.stops)


def test_no_run_can_take_more_than_120_presses():
    turns = sum(
        max(len(Route.of(seed).enemy(fight, path).script) for seed in range(20) for path in Path)
        for fight in range(FIGHTS)
    )
    stops = sum(stop is not None for stop in Route.of(5).stops)
    assert 1 + turns + 2 * (FIGHTS - 1) + stops <= 120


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
    assert Route.of(5) == deal_route(5, 1, 1)


def test_each_rank_adds_one_rule_and_names_it():
    for rank in RANKS:
        way = deal_route(5, rank, 1)
        assert len(set(way.rules)) == rank
        assert set(way.rules) < set(way.boss.rules)
        said = " ".join(map(str, rank_rules(way)))
        assert all(str(rule.title) in said for rule in way.rules)
        assert str(way.rules[-1].text) in said


def test_the_ranks_rules_that_apply_between_fights(won):
    top = deal_route(5, RANKS[-1], 1)
    assert {Rule.SLIM_PICKINGS, Rule.SHORT_DAYS, Rule.HARD_GROUND} <= set(top.rules)
    assert (len(top.relics(0, Path.TRAIL, ())), len(top.boss.script)) == (2, 18)
    fork = first(won, RunStage.PATH)
    assert replace(fork, route=top, fight=fork.latest._replace(hp=10.0)).ahead(Path.REST).hp == 22


def test_the_hard_path_has_a_harder_enemy_and_rare_prizes():
    for seed in range(30):
        way = Route.of(seed)
        for fight in range(1, FIGHTS):
            assert way.enemy(fight, Path.HARD).monster.hp > way.enemy(fight, Path.TRAIL).monster.hp
        assert set(way.relics(1, Path.HARD, ())) <= RARE
        assert not RARE.intersection(way.relics(1, Path.TRAIL, ()))
        assert len(way.relics(5, Path.HARD, way.decks[5][True][:9])) == 3
        assert all(is_open(relic, 1) for path in Path for relic in way.relics(2, path, ()))


def test_a_rest_heals_and_its_fight_has_no_relic(won):
    fork = first(won, RunStage.PATH)
    hurt = replace(fork, fight=fork.latest._replace(hp=10.0))
    rested, _ = play(hurt, Path.REST)
    assert (rested.latest.hp, rested.latest.potions) == (25, hurt.latest.potions)
    fresh = play(replace(fork, fight=fork.latest._replace(hp=30.0)), Path.REST)[0].latest
    assert (fresh.hp, fresh.potions) == (30, fork.latest.potions + 1)
    nearly = replace(rested, stage=RunStage.FIGHT, fight=rested.latest._replace(enemy_hp=0.5))
    next_fork, _ = play(nearly, FightAction.ATTACK)
    assert next_fork.moves == (Path.TRAIL, Path.HARD)
    with pytest.raises(Refusal, match="twice running"):
        play(next_fork, Path.REST)


def test_a_move_that_is_not_on_offer_is_refused(won):
    prize = first(won, RunStage.RELIC)
    for run, move, why in (
        (won[0], Calling.PAGE, "callings on offer"),
        (won[0], FightAction.ATTACK, "callings on offer"),
        (won[1], Path.REST, "middle of a fight"),
        (prize, Relic.MIRROR, "relics on offer"),
        (first(won, RunStage.PATH), FightAction.HEAL, "Pick a path"),
        (replace(won[1], fight=won[1].latest._replace(hp=9.0)), Path.HARD, "middle of a fight"),
        (won[1], FightAction.TRICK, "not learnt a second skill"),
        (first(won, RunStage.LESSON), Reply.RIDE_ON, "lessons on offer"),
        (first(won, RunStage.EVENT), Path.REST, "Make a trade"),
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
    assert sum(is_open(relic, 1) for relic in RARE) == 12
    assert (title_of(4), title_of(5)) == (UNLOCKS[1].title, UNLOCKS[5].title)


def test_a_seed_goes_on_dealing_what_friends_expect():
    way = Route.of(5)
    enemies = (way.enemy(fight, Path.TRAIL) for fight in range(FIGHTS))
    assert " ".join(f"{enemy.kind.name} {enemy.monster.hp:g}" for enemy in enemies) == (
        "BEE 31 BAT 51 NEWT 71 TURTLE 83 SCORPION 107 DEVIL 116 KRAKEN 210"
    )
    assert [relic.name for relic in way.relics(0, Path.TRAIL, ())] == ["THORNS", "BARREL", "HORN"]
