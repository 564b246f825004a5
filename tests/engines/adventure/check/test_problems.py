import pickle
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engines.adventure import WorldError, load_world
from engines.adventure.check import check_file, check_world, claims
from tests.engines.adventure.playing import HOUSE, HOUSE_XML, room_of

NEVER_SET = 'Add <set flag="f"/> to a rule.'


def report_on(before, culprit):
    """The culprit stands on line 2, in a hall."""
    source = f'<world format="1"><room name="Hall">{before}\n{culprit}\n</room><flag id="f"/></world>'
    return check_file(source.encode(), "test")


PROBLEMS = {
    "no way in": ("</room>", '<room name="Vault">', '"Vault" is unreachable: no exit', 'to="vault"'),
    "a way in that never opens": (
        '<exit direction="up" to="vault" if="f"/></room>',
        '<room name="Vault">',
        '"Vault" is unreachable: the flag "f" is never set',
        NEVER_SET,
    ),
    "a rule that bars the way": (
        '<exit direction="up" to="vault"/><before verb="go"><say>No.</say></before></room>',
        '<room name="Vault">',
        "the rule on line 1 always runs instead",
        'an "if" that can fail',
    ),
    "a key in its own box": (
        '<item name="box" container="yes" locked="yes" key="key">',
        '<item name="key"/></item>',
        'The key "key" is locked inside "box"',
        "Move the key",
    ),
    "a key behind its own door": (
        '<exit direction="up" to="vault" door="gate"/></room><door name="gate" locked="yes" key="key"/>',
        '<room name="Vault"><item name="key"/>',
        'The key "key" is locked behind "gate"',
        "Move the key",
    ),
    "a room whose key is out of reach": (
        '<exit direction="up" to="vault" door="gate"/></room><door name="gate" locked="yes" key="key"/>',
        '<room name="Vault"><item name="key"/>',
        '"Vault" is unreachable',
        'Let the player get "key" first',
    ),
    "a rule after a put that cannot work": (
        '<item name="dough"/><item name="oven" scenery="yes">',
        '<after verb="put-in" noun="dough"><win/></after></item>',
        'ending cannot be reached: "oven" is not a container',
        'container="yes"',
    ),
    "an item left offstage": (
        "</room><offstage>",
        '<item name="gem"/></offstage><room name="Vault">',
        '"gem" never appears',
        '<move item="gem" to="here"/>',
    ),
    "an item in a lasting dark": (
        '<exit direction="down" to="pit"/></room><room name="Pit" dark="yes">',
        '<item name="gem"/>',
        '"gem" can never be obtained: there is no light',
        "lightable item",
    ),
    "a needed item that is never given up": (
        '<before if="has gem"><say>Rich!</say></before><item name="miser" person="yes">',
        '<item name="gem"/></item>',
        '"gem" is needed but can never be obtained: the person who holds',
        "Add a rule that moves it",
    ),
    "a flag never set": ("", '<hint if="f">Hm.</hint>', 'The flag "f" is tested but never set', NEVER_SET),
    "a shadowed rule": (
        '<before verb="wait"><say>One.</say></before>',
        '<before verb="wait"><say>Two.</say></before>',
        "can never run: the rule on line 1 always runs instead",
        'an "if" that can fail',
    ),
    "a rule after a gift": (
        '<item name="gem"/>',
        '<after verb="give" noun="gem"><say>Thanks.</say></after>',
        '"give" is always declined',
        "<before>",
    ),
    "a counter that stays low": (
        '</room><counter id="c" max="2"/><each-turn><add counter="c"/></each-turn>',
        '<each-turn if="c is 3"><say>Three.</say></each-turn><room name="Vault">',
        'the counter "c" never gets as high as 3',
        "Change the rule",
    ),
    "points in a dead rule": (
        '<before verb="wait" if="f">',
        '<points id="p"/></before>',
        'The points "p" cannot be earned',
        NEVER_SET,
    ),
    "points for taking a fixture": (
        "",
        '<item name="anvil" fixed="yes" points="1"/>',
        'cannot be earned: "take" never works on "anvil"',
        "something that can happen",
    ),
    "a dead loss": ('<after if="f">', "<lose/></after>", "losing ending cannot be reached", NEVER_SET),
    "a dead win": ('<after if="f">', "<win/></after>", "winning ending cannot be reached", NEVER_SET),
    "needs that exclude each other": (
        '<item name="gem"/><after if="has gem and not has gem">',
        "<win/></after>",
        "no order of commands meets all its needs",
        "conditions that exclude each other",
    ),
}


@pytest.mark.parametrize(("before", "culprit", "said", "fix"), PROBLEMS.values(), ids=PROBLEMS)
def test_each_kind_of_problem_has_its_line_and_a_fix(before, culprit, said, fix):
    report = report_on(before, culprit)
    assert report.verdict != "broken"
    problem = next(problem for problem in report.problems if said in problem.message)
    assert fix in problem.fix
    assert f"Line 2: {problem.message} {problem.fix}" in report.text().splitlines()


def test_points_for_a_starting_room_that_is_never_entered():
    report = check_world(load_world('<world format="1">\n<room name="Hall" points="1"/></world>'))
    assert "Line 2: " in report.text()
    assert "the player starts in that room" in report.text()


def test_a_sound_world_has_no_problems():
    assert check_world(HOUSE).text().startswith("5 rooms, 13 items, 5 points\nNo problems found.")


def test_what_is_lost_with_its_room_is_not_reported_again():
    vault = '<room name="Vault"><item name="gem"/><before verb="wait"><say>Hm.</say></before></room>'
    report = check_world(room_of("", vault))
    assert (len(report.problems), report.verdict, report.playable) == (1, "map", True)


def test_a_world_too_intricate_to_examine_says_so_and_accuses_nothing(monkeypatch):
    monkeypatch.setattr(claims, "MAX_GRAPH_SIZE", 10)
    (problem,) = check_world(HOUSE).problems
    assert "too intricate" in problem.message


def test_slips_that_stop_a_world_loading_do_not_hide_its_other_problems():
    report = check_file(
        b"""<world format="1"><room name="Hall">
        <descripton>Bare.</descripton>
        <exit direction="up" to="moon"/>
        <exit direction="east" to="gardn"/>
        <item name="anvil" fixd="yes" points="1"/></room>
        <room name="Vault"/><room name="Garden"/></world>""",
        "test",
    )
    assert report.text().startswith("3 rooms")
    assert not report.playable
    wanted = [
        '"description"?',
        "leads nowhere",
        '"garden"?',
        '"fixed"?',
        "cannot be earned",
        '"Vault" is unre',
    ]
    assert [problem.line for problem in report.problems] == [2, 3, 4, 5, 5, 6]
    assert all(said in str(problem) for said, problem in zip(wanted, report.problems, strict=True))


def test_a_draft_whose_parts_do_not_fit_is_still_counted():
    source = '<world format="1"><room name="Hall"><item name="hall"/></room><room name="Vault"/></world>'
    assert check_file(source.encode(), "test").text().startswith("2 rooms, 1 item, 0 points\n1 problem:")
    with pytest.raises(WorldError) as caught:
        load_world(source)
    assert pickle.loads(pickle.dumps(caught.value)).draft == caught.value.draft


WORDS = [match.span(1) for match in re.finditer(r'[ "]([a-z-]+)(?==|")', HOUSE_XML.partition("\n")[2])]


@given(st.sampled_from(WORDS), st.sampled_from(["x", "hall", "box", "too", "nam", "doors", "kye", "iff"]))
def test_a_damaged_world_is_called_broken_exactly_when_it_does_not_load(span, word):
    xml = HOUSE_XML.partition("\n")[2]
    xml = xml[: span[0]] + word + xml[span[1] :]
    report = check_file(xml.encode(), "test", budget=50)
    if report.verdict == "broken":
        with pytest.raises(WorldError):
            load_world(xml)
    else:
        assert len(load_world(xml).rooms) == report.rooms
