from collections import Counter
from functools import cache

import pytest

from engines.adventure import BUNDLED_WORLDS, bundled_world
from engines.adventure.check import check_world
from engines.adventure.play import verbs
from engines.common.errors import Refusal
from tests.engines.adventure.check.large_worlds import PUZZLES, grid, quest
from tests.engines.adventure.check.random_worlds import brute_force, random_world
from tests.engines.adventure.playing import Session, room_of

PARADOX = '<item name="gem"/><after if="has gem and not has gem"><win/></after>'
TRINKETS = "".join(f'<item name="trinket {number}"/>' for number in range(20))


@cache
def bundled_report(name):
    return check_world(bundled_world(name))


def assert_wins(world, report):
    assert report.verdict == "win"
    save = Session(world, *report.walkthrough).save
    assert (save.ending, save.score) == ("won", report.score)


@pytest.mark.parametrize("name", BUNDLED_WORLDS)
def test_a_bundled_world_is_clean_and_its_printed_walkthrough_wins(name):
    report = bundled_report(name)
    assert report.problems == ()
    assert_wins(bundled_world(name), report)
    printed = report.text().partition("Walkthrough:\n")[2].splitlines()
    assert tuple(line.strip() for line in printed) == report.walkthrough


def test_a_walkthrough_gives_things_to_people():
    assert "give golden chalice to lady vane" in bundled_report("mansion").walkthrough


@pytest.mark.parametrize("kind", PUZZLES)
def test_each_kind_of_puzzle_is_solved_among_clutter(kind):
    world = quest(0, size=6, trinkets=10, kinds=[kind])
    assert_wins(world, check_world(world, budget=10_000))


@pytest.mark.parametrize("seed", range(2))
def test_a_long_quest_is_solved(seed):
    world = quest(seed)
    assert_wins(world, check_world(world, budget=60_000))


def test_the_far_corner_of_a_large_map_is_reached_without_detours():
    report = check_world(grid(20, 20, '<after verb="go"><win/></after>'))
    assert len(report.walkthrough) == 38


def test_the_checker_agrees_with_brute_force():
    verdicts = Counter()
    for seed in range(120):
        world = random_world(seed)
        if (truth := brute_force(world, limit=40)) is None:
            continue
        report = check_world(world, budget=20_000)
        verdicts[report.verdict, report.steps > 0] += 1
        if "won" in truth.endings:
            assert report.verdict == "win", seed
            assert_wins(world, report)
        else:
            assert report.verdict == "no-win", seed
        really = [f'The room "{room}" is unreachable' for room in truth.rooms]
        really += [f'"{item}" never appears' for item in truth.reached]
        really += [
            f'The points "{award}" cannot' for award in world.awards if f"points:{award}" in truth.facts
        ]
        assert not [problem for problem in report.problems if problem.message.startswith(tuple(really))], seed
    # Wins, proofs without a search and proofs by one must all have been put to the test.
    assert min(verdicts["win", True], verdicts["no-win", False], verdicts["no-win", True]) >= 3


def test_no_win_is_said_only_with_a_proof():
    small, large = check_world(room_of(PARADOX)), check_world(room_of(PARADOX + TRINKETS), budget=2000)
    assert (small.verdict, small.playable) == ("no-win", False)
    assert "There is no win" in small.text()
    assert (large.verdict, large.playable, large.problems) == ("unknown", True, ())
    assert "Could not tell" in large.text()
    assert "budget of 2,000 steps" in large.text()


@pytest.mark.parametrize("budget", [1, 2, 10, 30, 100, 1000])
def test_a_small_budget_never_denies_a_win(budget):
    assert check_world(bundled_world("cloak"), budget).verdict in ("unknown", "win")


@pytest.mark.parametrize("budget", [10, 500, 3000])
def test_the_search_plays_no_more_actions_than_its_budget(budget, monkeypatch):
    played, play = [], verbs.play
    monkeypatch.setattr(verbs, "play", lambda state, action: played.append(action) or play(state, action))
    report = check_world(room_of(PARADOX + TRINKETS), budget)
    assert 0 < len(played) <= report.steps <= budget


def test_a_budget_of_nothing_is_refused():
    with pytest.raises(Refusal, match="at least 1"):
        check_world(room_of(""), 0)
