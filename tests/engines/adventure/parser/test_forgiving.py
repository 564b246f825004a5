import json

import pytest

from tests.engines.adventure.playing import HOUSE, Session, room_of

NOT_HERE = "You can't see any such thing"
SCENE = "That's just part of the scene, with nothing more to it."
SHOP = room_of(
    "<description>A tall clock leans on the damp wallpaper, under a hook for a key.</description>"
    '<exit direction="north" to="yard"/><exit direction="east" to="yard"/>'
    '<item name="clock" scenery="yes" container="yes" openable="yes">'
    "<description>A cuckoo on top.</description>"
    '</item><item name="boat"/><item name="jelly"/><item name="bell"/><item name="ball"/>'
    '<item name="Mab" article="none" person="yes"><before verb="talk"><say>Well?</say></before>'
    '<topic id="rent" name="The rent"><say>Pay now?</say>'
    '<choice id="pay" name="Yes, here"><say>Good.</say></choice>'
    '<choice id="flee" name="Run away"><say>Oi!</say></choice></topic></item>',
    '<room name="Yard"><item name="key"/><item name="block"/></room><verb id="frotz">Glow.</verb>',
)

PHRASINGS = {
    "open clock": "Could you please open the clock for me?|I'd like to open the clock|let's open the clock|"
    "try opening the clock|slowly open the clock|open the clock very carefully|ok, open up the clock|"
    "go and open the clock|I opened the clock|open the tall clock on the wall",
    "examine clock": "clock|the clock|what's the clock?|check out the clock|take a closer look at the clock|"
    "walk over to the clock|peer at clock|is the clock open?|why is the clock ticking?",
    "search clock": "what's in the clock|whats inside the clock|peek into the clock|reach into the clock",
    "take jelly": "quickly grab the jelly|collect jelly|pick up the jelly again|"
    "pick the jelly up off the floor|take jelly from the ground",
    "north": "I want to go north|can we head north now|proceed north|northwards|exit north|"
    "go through the northern arch|take the path to the north",
    "n. go to hall": "n. take me back to the hall",
    "inventory": "my inventory|can I see my inventory?|look in my pockets",
    "wait": "wait for midnight|wait 5 minutes",
    "push boat": "push the boat north|push boat to the left",
    "knock on clock": "knock on the clock twice",
    "take boat. give boat to mab": "take boat. give the boat back to Mab",
    "take boat. n. undo": "take boat. n. could I undo that?",
    "look": "where can I go|what is this place|look left|"
    "x the hall|where does north go|examine the room closely|x north|what's to the east?",
    "talk to mab": "Mab, hello|talk to someone|chat with Mab|hey Mab",
    "ask mab about rent": "Mab, what about the rent?|Mab, tell me about the rent|talk about the rent",
    "take boat. drop boat": "take boat. put the boat on the floor",
    "x me": "who am I|look at myself",
    "sleep": "go to sleep|sleep on the floor",
    "take boat. wave": "take boat and wave",
}


@pytest.mark.parametrize(
    ("typed", "meant"), [(typed, meant) for meant, lines in PHRASINGS.items() for typed in lines.split("|")]
)
def test_other_ways_to_put_it(typed, meant):
    loose, plain = Session(SHOP), Session(SHOP)
    assert loose(typed) == plain(meant)
    assert loose.save == plain.save
    assert "again" in plain.save.state


@pytest.mark.parametrize(
    ("typed", "slip", "word"),
    [
        ("exmaine clock", "exmaine", "examine"),
        ("can i open the clokc", "clokc", "clock"),
        ("take boar", "boar", "boat"),
        ("take jellly", "jellly", "jelly"),
        ("gonorth", "gonorth", "go north"),
        ("lookat clock", "lookat", "look at"),
        ("takeboat", "takeboat", "take boat"),
        ("esat", "esat", "east"),
        ("go norht", "norht", "north"),
        ("ask mab about rnet", "rnet", "rent"),
    ],
)
def test_one_slip_is_corrected_with_a_note(typed, slip, word):
    meant = Session(SHOP)(typed.replace(slip, word))
    assert Session(SHOP)(typed) == f'(reading "{slip}" as "{word}")\n{meant}'


@pytest.mark.parametrize(
    "typed",
    ["take coat", "take bull", "open block", "take kye", "frozt", "dont open the clock", "take red boat"],
    ids=["another word", "two readings", "elsewhere", "unseen", "a secret verb", "a denial", "not that one"],
)
def test_a_doubtful_command_is_not_played_and_gives_nothing_away(typed):
    play = Session(SHOP)
    reply = play(typed)
    assert "again" not in play.save.state
    assert "key" not in reply
    assert "frotz" not in reply


@pytest.mark.parametrize(
    ("typed", "reply"),
    [
        ("x damp wallpaper", SCENE),
        ("take hooks", SCENE),
        ("look at the ceiling", SCENE),
        ("pull cuckoo gently", SCENE),
        ("take key", "That isn't within your reach here."),
        ("take the boat out of the clock", "The boat is not there."),
        ("x dragon", NOT_HERE),
        ("Mab, open the clock", "Mab is not taking orders."),
        ("where is the boat", "The boat is right here."),
        ("is there a boat?", "The boat is right here."),
        ("leave room", "Which way? Exits: north, east"),
        ("about", 'Test. Type "help" for how to play.'),
        ("what time is it?", "The story keeps its own time, and will wait for you."),
        ("sorry", "No harm done."),
    ],
)
def test_fitting_answers(typed, reply):
    assert Session(SHOP)(typed) == reply


def test_a_noun_given_on_its_own_is_forgiven_too():
    assert Session(SHOP).game.process_single("take", "wallpaper") == SCENE
    assert str(Session(SHOP).game.process_single("take", "baot")).endswith("Taken")


def test_asking_what_someone_said_opens_the_journal():
    assert Session(SHOP)("what did Mab say?") == Session(SHOP)("journal")


def test_x_me_says_what_is_worn():
    assert Session(HOUSE, "wear hat")("x me") == "You look much as you always do, and are wearing a hat."


def test_oops_mends_the_last_command_without_keeping_the_unknown_word():
    play = Session(SHOP, "put the swordfish in the clock")
    assert "swordfish" not in json.dumps(play.save.state)
    assert str(play("oops boat")).endswith("You put the boat in the clock.")
    assert str(play("oops jelly")).startswith('Use "oops"')


@pytest.mark.parametrize(("typed", "reply"), [("yes", "Good."), ("say yes", "Good."), ("run away", "Oi!")])
def test_a_choice_can_be_typed(typed, reply):
    assert Session(SHOP, "ask mab about rent")(typed) == reply


@pytest.mark.parametrize(
    ("one", "other"), [("かぎ", "かき"), ("कील", "केला"), ("ข้าว", "ขาว"), ("pêche", "péché"), ("año", "ano")]
)
def test_marks_tell_words_apart(one, other):
    world = room_of(f'<item id="a" name="{one}"/><item id="b" name="{other}"/>')
    assert Session(world, f"take {one}").carried == ["a"]
    assert Session(world, f"take {other}").carried == ["b"]


def test_a_mark_that_makes_another_word_is_never_dropped():
    assert Session(room_of('<item name="かぎ"/>'))("take かき") == NOT_HERE


@pytest.mark.parametrize(
    ("name", "typed"), [("ışık", "Işık"), ("ışık", "IŞIK"), ("ёлка", "елка"), ("ｶｷﾞ", "カギ")]
)
def test_the_same_word_in_another_spelling(name, typed):
    assert Session(room_of(f'<item id="a" name="{name}"/>'))(f"take {typed}") == "Taken"
