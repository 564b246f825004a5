import pytest
from hypothesis import given
from hypothesis import strategies as st

from engines.adventure import VERBS, Game
from tests.engines.adventure.playing import HOUSE, Session, room_of


@pytest.mark.parametrize(
    "command",
    [
        "TAKE THE BRASS LAMP",
        "pick lamp up",
        "pick up a lantern",
        "get lant",
        "take “lamp”",
        "  ‘take’   lamp!  ",
        "take #lamp",
        "please take lamp",
        "ｔａｋｅ\u00a0lamp",
    ],
)
def test_ways_to_take_the_lamp(command):
    play = Session(HOUSE)
    assert play(command) == "Taken"
    assert play.carried == ["lamp"]


@pytest.mark.parametrize("command", ["e", "East", "go e", "walk to the east", "go east."])
def test_ways_to_go_east(command):
    assert Session(HOUSE, command).save.location == "garden"


@pytest.mark.parametrize("command", ["in", "enter", "go inside", "get in", "go to the hall"])
def test_ways_to_go_in(command):
    assert Session(HOUSE, "e", command).save.location == "hall"


@pytest.mark.parametrize(("short", "long"), [("l", "look"), ("i", "inventory"), ("x box", "look at box")])
def test_abbreviations(short, long):
    assert Session(HOUSE)(short) == Session(HOUSE)(long)


@pytest.mark.parametrize(
    ("command", "carried"),
    [
        ("take all", ["lamp", "brass-key", "iron-key", "hat", "box"]),
        ("take everything but the keys", ["lamp", "hat", "box"]),
        ("take everything but the xylophone", []),
        ("take all except key and box", ["lamp", "hat"]),
        ("take all keys", ["brass-key", "iron-key"]),
        ("take all from table", ["hat"]),
        ("take lamp, hat, and box", ["lamp", "hat", "box"]),
        ("take lamp and hat. drop them", []),
        ("take all. wear hat. drop all", ["hat"]),
        ("take lamp and go east", ["lamp"]),
        ("x hat then take it", ["hat"]),
        ("open box, and then take coin", ["coin"]),
        ("e, take salt and pepper", ["cruet"]),
        ("open box. take coin. e. give coin to Dr. Crow. drop EPEE", ["coin"]),
    ],
)
def test_lists_pronouns_and_chains(command, carried):
    assert Session(HOUSE, command).carried == carried


@pytest.mark.parametrize("answer", ["iron", "the iron one", "iron key", "2", "second", "take iron key"])
def test_which_do_you_mean(answer):
    play = Session(HOUSE)
    assert play("take key") == "Which do you mean, the brass key or the iron key?"
    assert play(answer) == "Taken"
    assert play.carried == ["iron-key"]


def test_a_question_can_be_ignored():
    play = Session(HOUSE, "take key", "e", "w")
    assert play("iron") == "You see nothing special about the iron key."


def test_questions_follow_one_another():
    play = Session(HOUSE, "take all")
    assert play("give") == "What do you want to give?"
    assert str(play("key")).startswith("Which do you mean")
    assert play("iron") == "What do you want to give the iron key to?"
    assert play("table") == "You can't give things to the table."


@pytest.mark.parametrize("verb", ["turn", "drop", "put", "open", "take off"])
def test_a_bare_verb_asks_about_that_verb(verb):
    assert Session(HOUSE)(verb) == f"What do you want to {verb}?"


def test_put_never_guesses_a_container():
    play = Session(HOUSE)
    assert play("put all on table") == "There is nothing to put there."
    assert play("put lamp") == "What do you want to put the Brass Lamp in?"


def test_no_question_when_only_one_reading_makes_sense():
    play = Session(HOUSE, "take iron key")
    assert play("drop key") == "Dropped"


def test_items_with_one_name_can_be_picked_by_id():
    world = room_of('<item id="a" name="coin"/><item id="b" name="coin"/>')
    assert Session(world, "take #b").carried == ["b"]
    assert Session(world, "take coin", "take coin").carried == ["a", "b"]


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("Clé dorée", "cle"),
        ("Золотой Ключ", "ключ"),
        ("金の鍵", "鍵"),
        ("Großes Buch", "GROSSES"),
        ("butler's key", "butler’s key"),
        ("butler's key", "butlers key"),
        ("jack-in-the-box", "jack in the box"),
        ("ship in a bottle", "ship in a bottle"),
        ("🗝️", "🗝"),
    ],
)
def test_names_in_any_language(name, typed):
    assert Session(room_of(f'<item id="thing" name="{name}"/>'))(f"take {typed}") == "Taken"


@pytest.mark.parametrize(
    ("command", "reply"),
    [
        ("tkae lamp", '(reading "tkae" as "take")\nTaken'),
        ("tace lamp", "That's not a verb I recognize\nYou could examine or use the Brass Lamp."),
        ("take lanturn", '(reading "lanturn" as "lantern")\nTaken'),
        ("take ramp", "You can't see any such thing"),  # another word, and no slip
        ("go nroth", '(reading "nroth" as "north")\nThe oak door is locked.'),
        ("take coim", "You can't see any such thing"),  # the coin is hidden in the box
    ],
)
def test_did_you_mean(command, reply):
    assert Session(HOUSE)(command) == reply


def test_again_repeats_the_last_action_and_not_the_last_words():
    play = Session(HOUSE)
    assert play("g") == "There is nothing to repeat."
    play("w. score")
    play("frobnicate")
    assert play("g") == "You can't go that way"
    assert play.save.moves == 2


def test_a_worlds_own_verbs_and_topics():
    play = Session(HOUSE, "e")
    assert play("play a tune on the bell") == play("sound bell") == "Dong."
    assert play("ring crow") == "It makes no sound."
    assert play("ask him about the old bell") == '"Ring it."'
    assert play("ask crow about doorbells") == "There is no reply."


def test_a_chain_says_when_it_stops_short():
    play = Session(HOUSE)
    assert str(play("take xylophone. e")).endswith("(The rest of that line was skipped.)")
    assert "A line can hold 20 commands" in play("w. " * 500)
    assert play.save.moves == 20
    assert "too long" in play("take " + "lamp and " * 2000 + "hat")
    assert str(play("and " * 5000)).startswith("Type a command")


def test_all_says_when_it_stops_short():
    play = Session(room_of("".join(f'<item name="coin {n}"/>' for n in range(260))))
    assert str(play("take all")).endswith("Ask again for the rest.)")
    assert len(play.carried) == 250


def test_a_world_of_heavy_rules_does_less_in_one_line():
    coins = "".join(f'<item name="coin {n}"/>' for n in range(40))
    heavy = '<each-turn if="seen hall and not dark"><set flag="f"/></each-turn>' * 5000
    play = Session(room_of(coins + heavy, '<flag id="f"/>'))
    assert str(play("take all. wait")).endswith(
        "Ask again for the rest.)\n\n(The rest of that line was skipped.)"
    )
    assert 0 < len(play.carried) < 40


OTHER_WORDS = "lamp key box coin hat door all it them except and then , . in on to with e w d 1 #hat"
WORDS = [*VERBS, *OTHER_WORDS.split()]


@given(st.lists(st.lists(st.sampled_from(WORDS), max_size=6).map(" ".join) | st.text(), max_size=25))
def test_any_input_gets_a_reply_and_saving_in_between_changes_nothing(lines):
    unbroken, play = Game(HOUSE), Session(HOUSE)
    for line in lines:
        reply = play(line)
        assert reply
        assert reply == unbroken.process_command(line)


@pytest.mark.parametrize("command", ["back", "go back", "return", "leave the garden", "enter hall"])
def test_ways_to_go_back(command):
    world = room_of(
        '<exit direction="up" to="garden"/>', '<room name="Garden"><exit direction="west" to="hall"/></room>'
    )
    play = Session(world, "up", *["wait"] * 12, command)
    assert (play.save.location, play.save.moves) == ("hall", 2)


def test_back_follows_the_last_move_that_was_not_undone():
    play = Session(HOUSE)
    assert play("back") == "You can't go that way"
    assert Session(HOUSE, "e. w. d. undo. back").save.location == "garden"
    assert Session(HOUSE, "e. back. back").save.location == "garden"


def test_a_room_can_be_named_only_if_the_way_to_it_is_known():
    assert Session(HOUSE, "go into the garden").save.location == "garden"
    assert Session(HOUSE)("go to attic") == Session(HOUSE, "d")("go to attic") == "You can't go that way"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Where am I?", "look"),
        ("look at the room", "look"),
        ("look north", "look"),
        ("check my inventory", "i"),
        ("show inventory", "i"),
        ("I’m stuck", "hint"),
        ("help me", "help"),
        ("talk", "talk to crow"),
        ("hello crow", "talk to crow"),
        ("ask about the bell", "ask crow about bell"),
        ("ask Dr. Crow where the bell is", "ask crow about bell"),
    ],
)
def test_what_newcomers_type(typed, meant):
    assert Session(HOUSE, "e")(typed) == Session(HOUSE, "e")(meant)


def test_idioms_give_way_to_a_worlds_own_words():
    assert "saved after every command" in Session(HOUSE)("save")
    world = room_of(
        '<item name="room"><description>Tiny.</description></item>', '<verb id="save">Too late.</verb>'
    )
    assert Session(world)("save. x room") == "Too late.\n\nTiny."
