"""Conversation, the journal, varied text, walking to a room, and the common verbs."""

from itertools import pairwise

import pytest

from engines.adventure import Action, Game, Goal, Remark, WorldError, carry_over
from engines.adventure.check import check_world
from engines.adventure.model.common_verbs import COMMON_VERBS
from tests.engines.adventure.playing import HOUSE, Session, room_of, world_of

COOK = """<item id="cook" name="cook" person="yes"><before verb="talk"><say>Yes?</say></before>{}</item>"""
TOPICS = """
<topic id="pie" name="The missing pie" words="pastry"><say>Gone!</say><note>The pie is gone.</note></topic>
<topic id="offer" name="Offer to help" if="pie" once="yes">
  <say>Will you look?</say>
  <choice id="agree" name="Yes, gladly"><say>Bless you.</say></choice>
  <choice id="refuse" name="No"><say>Hmph.</say></choice>
</topic>
<topic id="leave" name="Set off" if="agree"><win>Off you go.</win></topic>"""
JOURNAL = '<journal><goal done="pie">Ask.</goal><goal if="pie">Find it.</goal></journal>'
KITCHEN = room_of(COOK.format(TOPICS), JOURNAL)


def labels(play):
    talk = play.game.conversation()
    return talk and [option.label for option in talk.options]


def test_a_conversation_by_numbers():
    play = Session(KITCHEN)
    assert labels(play) is None
    assert play("talk to cook") == "Yes?"
    assert play.game.conversation().text() == "1. The missing pie"
    assert play("2") == "Choose a number from 1 to 1."
    assert play("1") == "Gone!"
    assert [option.heard for option in play.game.conversation().options] == [True, False]
    assert play("2") == "Will you look?"
    assert labels(play) == ["Yes, gladly", "No"]
    assert play(play.game.conversation().options[1].command) == "Hmph."
    assert labels(play) == ["The missing pie"]
    assert play("ask cook about #agree") == "Yes?"
    play("wait")
    assert labels(play) is None


def test_a_question_left_unanswered_can_be_raised_again():
    play = Session(KITCHEN, "talk to cook", "1", "2", "wait", "talk to cook")
    assert labels(play) == ["The missing pie", "Offer to help"]


@pytest.mark.parametrize("words", ["pie", "the missing pie", "that pastry of hers"])
def test_a_topic_can_be_typed(words):
    assert Session(KITCHEN)(f"ask cook about {words}") == "Gone!"


def test_the_checker_talks_its_way_to_a_win():
    assert check_world(KITCHEN).walkthrough[-2:] == ("ask cook about yes gladly", "ask cook about set off")


def test_the_journal_follows_the_game_and_undo():
    play = Session(KITCHEN, "ask cook about pie")
    assert play.game.journal().goals == (Goal("Find it.", False), Goal("Ask.", True))
    assert play.game.journal().remarks == (Remark("Cook", "The pie is gone."),)
    play("undo")
    assert play("journal") == "Goals\n[ ] Ask."


def test_topics_and_a_journal_can_be_added_under_a_save():
    save = Session(room_of(COOK.format("") + '<item name="pan"/>'), "take pan", "talk to cook").save
    assert carry_over(room_of(COOK.format(TOPICS) + '<item name="pan"/>', JOURNAL), save) == (save, [])


def waits(text, times, *first):
    play = Session(room_of(f'<before verb="wait"><say>-{text}</say></before>'), *first)
    return [str(play("wait")).removeprefix("-") for _ in range(times)]


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("<vary>a<or/>b</vary>", ["a", "b", "a"]),
        ('<vary order="first">a</vary>', ["a", "", ""]),
        ('<vary order="first">a<or/>b</vary>', ["a", "b", "b"]),
        ("<vary>a<or/><vary>b<or/>c</vary></vary>", ["a", "b", "a", "c"]),
    ],
)
def test_varied_text(text, shown):
    assert waits(text, len(shown)) == shown


def test_random_text_uses_every_version_and_never_repeats_one():
    shown = waits('<vary order="random">a<or/>b<or/>c</vary>', 30)
    assert set(shown) == set("abc")
    assert all(one != next_one for one, next_one in pairwise(shown))
    assert shown != list("abc") * 10


def test_looking_on_does_not_move_varied_text_on():
    world = room_of("<description><vary>a<or/>b<or/>c</vary></description>")
    game = Game(world)
    assert [str(text).split()[1] for text in (game.opening(), game.describe(), game.describe())] == list(
        "abb"
    )
    assert carry_over(world, game.save()) == (game.save(), [])
    assert carry_over(room_of(""), game.save()) == (Game(room_of("")).save(), [])


def test_a_counter_is_printed():
    rule = '<before verb="wait"><add counter="n"/>'
    rule += '<say><print counter="n"/>/<print counter="score"/></say></before>'
    assert Session(room_of(rule, '<counter id="n" start="4"/>'))("wait") == "5/0"
    with pytest.raises(WorldError, match='no counter with the id "m"'):
        room_of('<description><print counter="m"/></description>')


def corridor(in_b="", gate=""):
    return world_of(
        '<flag id="shut"/><room name="A"><exit direction="east" to="b"/></room>'
        f'<room name="B"><exit direction="west" to="a" {gate}/><exit direction="east" to="c"/>{in_b}</room>'
        '<room name="C"><exit direction="west" to="b"/><exit direction="east" to="d"/>'
        '<after verb="go"><set flag="shut"/></after></room><room name="D"/>'
    )


def test_go_to_walks_to_a_seen_room_and_is_one_step_to_undo():
    play = Session(corridor(), "e", "e")
    assert [place.command for place in play.game.destinations()] == ["go to #b", "go to #a"]
    assert str(play("go to a")).startswith("(by way of B)\nA\n")
    assert play.save.moves == 4
    assert play("go to #a") == "You are already there."
    assert play("go to #d") == "You can't go that way"
    play("undo. undo")
    assert play.save.location == "c"


@pytest.mark.parametrize(
    "world",
    [corridor('<after verb="go" if="shut"><say>Boo.</say></after>'), corridor(gate='if="not shut"')],
    ids=["a rule speaks", "a way is blocked"],
)
def test_go_to_stops_when_something_happens(world):
    play = Session(world, "e", "e")
    assert str(play("go to #a. wait")).endswith(
        "(You stop on the way to A.)\n\n(The rest of that line was skipped.)"
    )
    assert play.save.location == "b"


@pytest.mark.parametrize("verb", COMMON_VERBS)
def test_every_way_to_type_a_common_verb_gets_a_reply_and_reaches_its_rule(verb):
    things = '<item name="cup"/><item name="cook" person="yes"/>'
    plain, hooked = room_of(things), room_of(f'{things}<before verb="{verb}"><say>Hooked.</say></before>')
    fillers = {"{noun}": "cup", "{second}": "cook", "{topic}": "rain"}
    for pattern in hooked.grammar.by_verb[verb]:
        line = " ".join(fillers.get(part, part[0]) for part in pattern.parts)
        assert Session(hooked)(line) == "Hooked.", line
        assert Session(plain).game.request_in(line), line
        assert "{" not in Session(plain)(line)


def test_a_world_keeps_its_own_version_of_a_common_verb():
    world = room_of('<item name="rod"/>', '<verb id="wave"/><verb id="zap" patterns="shoot">Zap.</verb>')
    assert Session(world)("wave rod. shoot") == "Nothing happens.\n\nZap."
    assert Session(world).game.request_in("shoot rod") is None
    assert Session(HOUSE)("look under box") == Session(HOUSE)("search box")


def test_an_action_is_played_as_if_typed():
    tapped, typed = Game(KITCHEN), Game(KITCHEN)
    assert tapped.play(Action("talk", "cook", topic="#pie")) == typed.process_command("ask cook about pie")
    assert tapped.save() == typed.save()
