import pickle
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engines.adventure import MAX_WORLD_BYTES, Game, WorldError, bundled_world, load_world
from engines.common.errors import Refusal
from tests.engines.adventure.playing import HOUSE, HOUSE_XML, room_of


def problems_in(source):
    with pytest.raises(WorldError) as caught:
        load_world(source)
    return caught.value.problems


def shouted(xml):
    xml = re.sub(r"(</?|\s)([a-z-]+)(?==\")|(</?)([a-z-]+)", lambda match: match[0].upper(), xml)
    return re.sub(r'\b(ID|TO|IF|TEST|VERB|NOUN|DIRECTION|LOCKED|KEY)="[^"]*"', lambda m: m[0].upper(), xml)


@pytest.mark.parametrize(
    "source",
    [
        *(
            HOUSE_XML.encode(name)
            for name in ("utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32", "cp1252")
        ),
        HOUSE_XML.replace("UTF-8", "UTF-16").encode(),
        HOUSE_XML.replace("UTF-8", "ISO-8859-1").encode(),
        HOUSE_XML.replace("\n", "\r\n"),
        HOUSE_XML.replace("\n", "\r"),
        f"\ufeff\n  {HOUSE_XML}\n\n",
        HOUSE_XML.replace('="', '=" ').replace('">', ' " >'),
        HOUSE_XML.replace("<world", '<!-- a note --><world xmlns="urn:x"'),
        shouted(HOUSE_XML),
    ],
    ids=range(14),
)
def test_files_as_editors_save_them_give_the_same_world(source):
    assert load_world(source) == HOUSE


def test_a_declared_legacy_encoding_is_honoured():
    xml = '<?xml version="1.0" encoding="windows-1251"?><world format="1"><room name="Зал"/></world>'
    assert Game.create(xml.encode("cp1251")).room_name == "Зал"


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ('<!DOCTYPE w [<!ENTITY a "aaaa">]><world>&a;</world>', "DOCTYPE"),
        ('<!DOCTYPE w [<!ENTITY a "aaaa">]><world>&a;</world>'.encode("utf-16"), "DOCTYPE"),
        ("<world>" + "<item>" * 40 + "</item>" * 40 + "</world>", "nested too deeply"),
        ("<world>" + "<item>" * 100_000, "nested too deeply"),
        (b" " * (MAX_WORLD_BYTES + 1), "larger than 4 MB"),
        (b"", "empty"),
        (b"\x89PNG\x8d\x81", "not text"),
        ("<world><room></world>", "not well-formed"),
        ("<world>salt & pepper</world>", "&amp;"),
        ("<world>a < b</world>", "&lt;"),
        ('<world title="a" title="b"/>', "each attribute once"),
        ("<world><!-- a -- b --></world>", "out of the comment"),
        ("<world></world><room/>", "last closing tag"),
        ("<world><room/>", "Close every tag"),
        ("<html/>", "not a world"),
        ('<world format="2"><hologram/></world>', "format 2"),
    ],
    ids=range(16),
)
def test_a_file_that_cannot_be_a_world_gets_one_clear_problem(source, cause):
    (problem,) = problems_in(source)
    assert cause in str(problem)


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("<descripton>Hi</descripton>", 'Did you mean "description"?'),
        ('<item name="a" scenry="yes"/>', 'Did you mean "scenery"?'),
        ('<exit direction="up" to="hal"/>', 'leads nowhere: there is no room "hal". Did you mean "hall"?'),
        ('<exit direction="nort" to="hall"/>', 'Did you mean "north"?'),
        ('<exit direction="up"/>', "leads nowhere"),
        ('<exit direction="up" to="hall"/><exit direction="u" to="hall"/>', "already has an exit up"),
        ('<item id="hall" name="a"/>', "already used on line 1"),
        ('<item id="player" name="a"/>', "word of the format"),
        ('<item id="a b" name="a"/>', "cannot be an id"),
        ('<item id="a"/>', "has no name"),
        ('<item name="a" fixed="maybe"/>', '"yes" or "no"'),
        ('<item name="a" points="lots"/>', "whole number"),
        ('<item name="a" key="b"/>', 'no item with the id "b"'),
        ('<item name="a"><item name="b"/></item>', "cannot hold it"),
        ('<item name="a" worn="yes"/>', "not in <player>"),
        ('<item name="a"><after><move item="a" to="a"/></after></item>', "inside itself"),
        ('<before verb="get"><say>x</say></before>', 'Did you mean "take"?'),
        ('<before verb="put"><say>x</say></before>', 'Did you mean "put-in" or "put-on"?'),
        ('<after><set flag="rung"/></after>', 'Add <flag id="rung"/>'),
        ('<exit direction="up" to="moon"/>', 'Add <room id="moon" name="…"/>'),
        ('<before verb="score"><say>x</say></before>', "not an action"),
        ('<before if="rung"><say>x</say></before>', 'no flag with the id "rung"'),
        ('<before if="at hall and"><say>x</say></before>', "ends too soon"),
        (f'<before if="{"(" * 5000}"><say>x</say></before>', "more than 100 words"),
        ('<after><points id="p" value="1"/><points id="p" value="2"/></after>', "are worth 1"),
        ("<before>Hello</before>", "Put it in <say>"),
        ('</room><room name="b" dark-if="dark">', "cannot itself depend"),
        ('</room><verb id="v" patterns="{noun} go"/><room name="b">', "must begin with a word"),
    ],
    ids=range(28),
)
def test_a_fault_is_reported_once_with_its_line_and_a_fix(body, said):
    problems = problems_in(f'<world format="1"><room id="hall" name="Hall">\n{body}\n</room></world>')
    (problem,) = (problem for problem in problems if problem.fatal)
    assert said in str(problem)
    assert problem.line == 2
    assert problem.fix


def test_every_problem_is_listed_in_file_order():
    exits = "\n".join(f'<room name="r{n}"><exit direction="up" to="x{n}"/></room>' for n in range(12))
    with pytest.raises(Refusal, match=r"(?s)^Line 1: .*\nAnd 2 more\.$") as caught:
        load_world(f'<world format="1">{exits}</world>')
    assert [problem.line for problem in caught.value.problems] == list(range(1, 13))


def test_harmless_faults_are_warnings():
    world = room_of('<before verb="wait" noun="d"><say>x</say></before>', '\n<door id="d" name="door"/>')
    assert [(warning.line, warning.fatal) for warning in world.warnings] == [(1, False), (2, False)]


def test_parts_keep_their_lines():
    lines = HOUSE_XML.splitlines()
    assert 'id="garden"' in lines[HOUSE.rooms["garden"].line - 1]
    assert 'id="coin"' in lines[HOUSE.items["coin"].line - 1]
    assert 'points="3"' in lines[HOUSE.awards["study"].line - 1]
    assert "<win>" in lines[HOUSE.rules[0].line - 1]


def test_a_world_and_its_problems_can_cross_between_processes():
    assert pickle.loads(pickle.dumps(HOUSE)) == HOUSE
    error = WorldError(problems_in(""))
    assert pickle.loads(pickle.dumps(error)).problems == error.problems


def test_bundled_worlds_are_parsed_once_and_only_by_name():
    assert bundled_world("cloak") is bundled_world("cloak")
    with pytest.raises(Refusal, match="mansion, cloak or thunder"):
        bundled_world("../world")


VALUES = [match.span(1) for match in re.finditer(r'="([^"]*)"', HOUSE_XML)]


@given(st.sampled_from(VALUES), st.sampled_from(["", "hall", "door", "box", "rung", "yes", "-1", "any", "{"]))
def test_a_damaged_world_is_refused_or_playable(span, value):
    try:
        game = Game.create(HOUSE_XML[: span[0]] + value + HOUSE_XML[span[1] :])
    except WorldError as error:
        assert any(problem.fatal for problem in error.problems)  # noqa: PT017 (either outcome is right)
    else:
        assert game.process_command("open box. take all. n. s. e. give coin to crow. ring bell. w. u")


def test_a_verb_of_two_words_may_be_written_with_a_space():
    (rule,) = room_of('<before verb="Put in, take off, push pull"><say>x</say></before>').rules
    assert rule.verbs == ("put-in", "take-off", "push", "pull")
