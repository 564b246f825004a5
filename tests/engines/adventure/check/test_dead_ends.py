import re
from collections import Counter, defaultdict

import pytest

from engines.adventure.check import check_world
from engines.adventure.check.actions import Actions
from engines.adventure.check.distinct import DistinctActions
from engines.adventure.check.rule_index import RuleIndex
from engines.adventure.check.sandbox import Sandbox, WorkMeter
from engines.adventure.check.trails import Walker
from engines.adventure.check.win_reachability import WinReachability
from tests.engines.adventure.check.random_worlds import random_world
from tests.engines.adventure.playing import room_of, world_of

CLUTTER = "".join(f'<item name="trinket {number}"/>' for number in range(8))
GATE = '<exit direction="north" to="out" door="gate"/>'
DOWN, UP = '<exit direction="down" to="pit"/>', '<exit direction="up" to="hall"/>'
KEY = '<item name="key"/>'
BURY = '<move item="key" to="nowhere"/>'


def escape(hall, pit=UP + GATE, declared="", light=""):
    """The way out is through the pit, with the key."""
    return world_of(
        f'{declared}<door name="gate" locked="yes" key="key"/><room name="Hall">{DOWN}{hall}</room>'
        f'<room name="Pit" {light}>{pit}</room><room name="Out"><after verb="go"><win/></after></room>'
    )


def moves_of(report):
    found = (re.search(r"after these moves: (.*?)\.", problem.message) for problem in report.problems)
    return [match[1] for match in found if match]


TRAPS = {
    "a one-way exit": ("go down", KEY, GATE),
    "a key left above a one-way exit": (
        "wait, drop key, go down",
        '<each-turn once="given"><move item="key" to="player"/></each-turn>',
        GATE,
        f"<player>{KEY}</player>",
    ),
    "a key that can be eaten": ("eat key", f'<item name="key"><before verb="eat">{BURY}</before></item>'),
    "a rude answer": (
        "ask troll about toll, ask troll about never",
        (
            f'<item name="troll" person="yes">{KEY}<topic id="toll" name="Toll" once="yes"><say>Pay?</say>'
            '<choice id="pay" name="Gladly"><move item="key" to="player"/></choice>'
            '<choice id="snub" name="Never"><say>Hmph.</say></choice></topic></item>'
        ),
    ),
    "money wasted": (
        "pray (3 times)",
        (
            '<before verb="pray"><add counter="gold" amount="-1"/></before>'
            '<before verb="knock" if="gold over 1"><move item="key" to="player"/></before>'
        ),
        UP + GATE,
        f'<counter id="gold" start="4"/><offstage>{KEY}</offstage>',
    ),
    "a lamp that runs down": (
        "light lamp, wait (5 times)|light lamp, wait (3 times), go down",
        (
            '<item name="lamp" lightable="yes" fixed="yes">'
            '<before verb="light" if="oil is 0"><say>Dry.</say></before></item>'
            '<before verb="knock" if="lamp is lit"><move item="key" to="player"/></before>'
        ),
        UP + GATE,
        (
            f'<offstage>{KEY}</offstage><counter id="oil" start="6"/><each-turn if="lamp is lit">'
            '<add counter="oil" amount="-1"/><if test="oil is 0"><make item="lamp" state="unlit"/></if>'
            "</each-turn>"
        ),
    ),
    "a lamp dropped in the dark": (
        "take lamp, go down, drop lamp",
        '<item name="lamp" lightable="yes"/>',
        UP + GATE + KEY,
        "",
        'dark="yes"',
    ),
}


@pytest.mark.parametrize("clutter", ["", CLUTTER], ids=["small", "too large to search in full"])
@pytest.mark.parametrize("trap", TRAPS)
def test_each_kind_of_dead_end_is_found_with_its_shortest_moves(trap, clutter):
    moves, hall, *rest = TRAPS[trap]
    report = check_world(escape(hall + clutter, *rest), budget=20_000 if clutter else 100_000)
    assert report.playable
    assert set(moves.split("|")) & set(moves_of(report))
    assert ("was not complete" in report.text()) == bool(clutter)


@pytest.mark.parametrize("clutter", ["", CLUTTER])
@pytest.mark.parametrize(
    "world",
    [
        lambda clutter: escape(KEY + clutter),
        lambda clutter: escape(f'{KEY}{clutter}<before verb="eat" noun="key"><lose/></before>'),
        lambda clutter: escape(
            KEY + clutter, f'{GATE}<each-turn if="not has key"><lose>The water rises.</lose></each-turn>'
        ),
        lambda clutter: room_of(
            f'{KEY}{clutter}<before verb="eat" noun="key">{BURY}</before>'
            '<before verb="pray"><if test="has key"><win/><else/><lose/></if></before>'
        ),
    ],
    ids=["no trap", "a losing ending", "a trap that kills", "a failure that the last step tells"],
)
def test_a_fair_world_gets_no_warning(world, clutter):
    report = check_world(world(clutter), budget=10_000)
    assert (report.verdict, report.problems) == ("win", ())


def test_a_search_that_runs_out_of_budget_says_so():
    assert "its budget ran out" in check_world(escape(KEY + CLUTTER), budget=60).text()


def test_a_win_is_found_when_a_thing_must_be_carried_the_long_way_round_against_a_clock():
    world = world_of(
        '<counter id="oil" start="14"/><each-turn><add counter="oil" amount="-1"/></each-turn>'
        '<each-turn if="oil is 0"><lose/></each-turn><each-turn if="gold in hall"><win/></each-turn>'
        f'<room name="Hall">{DOWN}{CLUTTER}<item name="cat"><before verb="drop" if="rat is here">'
        '<move item="rat" to="nowhere"/></before></item></room>'
        '<room name="Pit"><item name="gold"/><item name="rat" fixed="yes"/>'
        '<exit direction="up" to="hall" if="not has gold"/>'
        '<exit direction="east" to="hall" if="not rat is here"/></room>'
    )
    assert "drop cat" in check_world(world, budget=3000).walkthrough


@pytest.mark.parametrize(
    ("second", "warned"),
    [
        ('<before verb="eat"><move item="b" to="nowhere"/></before>', False),
        ('<before verb="eat"><win/></before>', True),
    ],
)
def test_things_with_one_name_are_a_problem_only_if_they_differ(second, warned):
    first = '<item id="a" name="bun"><before verb="eat"><move item="a" to="nowhere"/></before></item>'
    report = check_world(room_of(f'{first}<item id="b" name="Bun">{second}</item>'))
    assert ("cannot tell" in report.text()) == warned


def compare_with_every_action(seed, limit):
    """Holds the short cuts to a search that takes none. Gives how many positions were proven dead."""
    story, meter = RuleIndex(random_world(seed)), WorkMeter(10**12)
    sandbox, actions = Sandbox(story, meter), Actions(story, meter)
    walker, results, trails = Walker(sandbox), defaultdict(set), {}
    for trail, _ in walker.spread(actions.every):
        results[trail.before].add(trail.ending or trail.position)
        trails[trail.before] = trail.parent
        if len(results) > limit:
            return Counter()
    distinct, hopes, winnable = DistinctActions(actions), WinReachability(sandbox), {"won"}
    for _ in results:
        winnable |= {position for position, after in results.items() if after & winnable}
    for position, after in results.items():
        assert {
            step.ending or step.position for step in walker.branches(trails[position], distinct)
        } == after, seed
        assert hopes(position).may_win or position not in winnable, seed
    return Counter(hopes(position).may_win for position in results)


def test_the_short_cuts_lose_no_position_and_no_hope():
    verdicts = sum((compare_with_every_action(seed, limit=25) for seed in range(60)), Counter())
    assert min(verdicts[True], verdicts[False]) > 20
