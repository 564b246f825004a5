"""Lines as a newcomer writes them, in the bundled worlds. The lines are model-written."""

import pytest

from benchmarks.taps import count_taps
from engines.adventure import Game, bundled_world
from engines.adventure.taps.menus import follow
from engines.adventure.taps.tree import TALK, THINGS
from tests.engines.adventure.taps.tapping import choices_of
from tests.engines.adventure.worlds.walkthroughs import winning_actions
from tests.services.adventure.worlds import room, world_xml


def after(world, lead):
    game = Game(bundled_world(world))
    game.process_command(lead)
    return game


@pytest.mark.parametrize(
    ("world", "lead", "line", "meant"),
    [
        ("mansion", "", "head towards the glow", "north"),
        ("mansion", "", "follow the voice", "north"),
        ("mansion", "", "n e e", "n. e. e"),
        ("mansion", "e", "follow the smell", "north"),
        ("mansion", "e", "help myself to the chalice", "take chalice"),
        ("mansion", "e", "have a sip from the chalice", "drink chalice"),
        ("mansion", "n", "say good evening", "talk to lady"),
        ("mansion", "n", "have a word with the lady", "talk to lady"),
        ("mansion", "n", "go back the way I came", "south"),
        ("mansion", "n. s", "go and see lady vane", "north"),
        ("thunder", "", "head into town", "north"),
        ("thunder", "", "look up at the sky", "x sky"),
        ("thunder", "n", "visit ma dunphy", "east"),
        ("thunder", "n", "follow the fiddle", "west"),
        ("thunder", "n. n. n", "cross the bridge", "north"),
        ("thunder", "n. e", "sit in the rocking chair", "sit on rocker"),
        ("mansion", "n", "I'm only visiting", "talk to lady"),
        ("mansion", "n", "who are you", "talk to lady"),
        ("mansion", "e. n", "can I have some soup", "take soup"),
        ("thunder", "", "what do I have on me", "inventory"),
        (
            "thunder",
            "n. n. w",
            "tell Miss Penhallow I am here to collect the debt",
            "ask penhallow about debt",
        ),
        ("thunder", "n. n. w. w", "try to reach the silver thing", "take silver"),
        ("thunder", "n. n", "pump some water", "use pump"),
        ("thunder", "", "check how much rain is in the gauge", "x gauge"),
        ("thunder", "n", "is there any water in the trough?", "x trough"),
        ("thunder", "n. w", "listen to Lupe play", "listen to lupe"),
        ("mansion", "n. n", "pull the cord to open the blinds", "pull cord"),
        ("mansion", "w", "shout hello at the colonel", "talk to colonel"),
        ("thunder", "n", "see if the trough has water", "x trough"),
        ("thunder", "n. n", "read the ribbon on the wreath", "x pump"),
        ("thunder", "w", "ask the operator if he has seen a cloud", "ask stopp about cloud"),
        ("mansion", "n", "look behind the portrait for a safe", "look behind portrait"),
        ("thunder", "n", "top the canteen up", "fill canteen"),
        ("thunder", "n. w", "ask about the cloud", "ask veracity about the cloud"),
    ],
)
def test_a_line_does_what_it_means(world, lead, line, meant):
    assert after(world, lead).process_command(line) == after(world, lead).process_command(meant)


@pytest.mark.parametrize(
    ("lead", "line", "reply"),
    [
        ("n. e", "talk to ma", "There is nobody of that name here."),
        ("n. e", "x ma", "There is nobody of that name here."),
        ("n", "x fiddle", "That is not in here. Go west for it."),
        ("n. n. w", "x vault", "That is not in here. Go west for it."),
        ("n", "go to the moon", "You can't go that way"),
        ("", "hap", "That's not a verb I recognize"),
        ("n", "listen to the fiddle", "It comes from somewhere else. Go west to get closer."),
        ("", "send a telegram", "You have no way to send that."),
        ("", "any mail for me?", 'No answer comes. You could "look" for one, or take a "hint".'),
        ("n. w", "juggle the fiddler", "That's not a verb I recognize\nYou could talk to Lupe."),
    ],
)
def test_no_wrong_guess_is_made(lead, line, reply):
    assert after("thunder", lead).process_command(line) == reply


def test_an_exit_is_named_by_its_authors_words_and_a_hidden_one_never():
    exits = '<exit direction="north" to="yard" words="barking"/>'
    exits += '<exit direction="down" to="crypt" if="false" hidden="yes"/>'
    game = Game.create(world_xml('<flag id="false"/>', room("hall", exits), room("yard"), room("crypt")))
    assert game.request_in("go toward the barking").direction == "north"
    assert game.request_in("go toward the crypt").direction == ""


def test_names_that_differ_only_in_vowel_signs_are_two_things_and_the_first_keeps_its_id():
    game = Game.create('<world format="1"><room name="घर"><item name="बाल"/><item name="बेल"/></room></world>')
    game.process_command("take बेल")
    assert ([item.name for item in game.carried()], next(iter(game.world.items))) == (["बेल"], "ब-ल")


def test_a_topic_with_a_new_answer_is_not_marked_as_heard():
    topic = '<topic id="news" name="News"><say><if test="has lamp">Nice lamp.<else/>None.</if></say></topic>'
    game = Game.create(
        world_xml(room("hall", f'<item name="cook" person="yes">{topic}</item><item name="lamp"/>'))
    )
    marks = []
    for line in ("ask cook about news", "take lamp. talk to cook", "ask cook about news"):
        game.process_command(line)
        marks.append(follow(game, (TALK,)).likely[0].marked)
    assert marks == [True, False, True]


def test_a_person_is_not_offered_as_a_drink():
    game = after("thunder", "n. w")
    keys = {choice.label: choice.key for choice, _ in choices_of(game, (THINGS,))}
    offered = {
        name: [verb.label for verb, _ in choices_of(game, (THINGS, keys[name]))]
        for name in ("Lupe", "Canteen")
    }
    assert ("Drink" in offered["Lupe"], "Drink" in offered["Canteen"]) == (False, True)


def test_each_bundled_world_begins_in_few_taps():
    """`benchmarks taps` counts the whole of each."""
    counts = [count_taps(world, actions[:20]) for world, actions in winning_actions().items()]
    assert max(count.taps / count.moves for count in counts) <= 2.2


def test_the_dark_and_an_unanswered_question_are_named_as_such():
    assert "in this dark" in after("cloak", "s").process_command("turn on the light")
    assert str(after("mansion", "n").process_command("are you a ghost?")).startswith("(That gets no direct")
