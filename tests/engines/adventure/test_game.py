import pytest

from engines.adventure import Action, Game, SeenRoom
from tests.engines.adventure.playing import HOUSE, HOUSE_XML, Session, assert_transcript, room_of


def test_the_basic_verbs_use_their_exact_words():
    assert_transcript(
        HOUSE,
        """
> inventory
You're carrying nothing
> take xylophone
You can't see any such thing
> drop lamp
You can't see any such thing
> take lamp
Taken
> take lamp
You're already carrying that
> inventory
You're carrying a Brass Lamp
> drop lamp
Dropped
> go west
You can't go that way
> frobnicate
That's not a verb I recognize
> score
You have 0 of a possible 5 points, in 1 move
> look
Hall
A bare hall.

Exits: north, east, down
You can see a Brass Lamp, a brass key, an iron key and a box (closed).
On the table you see a hat.
""",
    )


def test_go_shows_the_room_as_look_does():
    play = Session(HOUSE)
    assert play("go east") == play("look") == play.game.describe()


@pytest.mark.parametrize(
    "way", ["west", "sideways", "", "???", "take lamp", "up", "x " * 3000, "#hall", "北"]
)
def test_every_bad_go_is_refused_and_counts_as_a_move(way):
    play = Session(HOUSE)
    assert play(f"go {way}") == "You can't go that way"
    assert (play.save.moves, play.save.location) == (1, "hall")


def test_only_going_counts_as_a_move():
    assert Session(HOUSE, "look", "take lamp", "score", "help", "wait", "e", "go west").save.moves == 2


def test_the_four_classes_are_the_game():
    game = Game.create(HOUSE_XML)
    hall, player, lamp = game.location, game.player, game.world.items["lamp"]
    assert (hall.name, hall.description, hall.hint) == ("Hall", "A bare hall.", "Listen.")
    assert hall.has_item("brass lamp")
    hall.remove_item(lamp)
    assert not hall.has_item(lamp)
    player.add_item(lamp)
    assert game.process_command("drop lamp") == "Dropped"
    assert not player.has_item(lamp)
    assert (hall.has_exit("east"), hall.has_exit("west"), hall.get_exit_location("up")) == (True, False, None)
    player.move_to_location(hall.get_exit_location("east"))
    assert game.room_name == "Garden"


def test_games_in_one_world_do_not_touch_each_other():
    Game(HOUSE).process_command("take all")
    assert Game(HOUSE).carried() == []
    assert Game(HOUSE).location.has_item("lamp")


def test_looking_on_changes_nothing():
    game = Game(HOUSE)
    before = game.save()
    assert game.opening() == f"Welcome.\n\n{game.describe()}"
    assert game.exits() == ["north", "east", "down"]
    assert [item.id for item in game.takeable()] == ["lamp", "brass-key", "iron-key", "box", "hat"]
    assert {"table", "door"} < {item.id for item in game.in_reach()}
    assert game.hint() == game.hint() == "Listen."
    assert game.save() == before


def test_hints_come_in_stages_and_stop_when_solved():
    play = Session(HOUSE)
    assert str(play("help")).endswith("Hint: Listen.")
    assert [play("hint") for _ in range(3)] == ["Hint 1 of 2: Listen.", *["Hint 2 of 2: Ring the bell."] * 2]
    play("e. ring bell. w")
    assert play.game.hint() is None
    assert "no hint" in play("hint")


def test_the_map_gives_nothing_away():
    assert Session(HOUSE, "d").game.seen_rooms() == [
        SeenRoom("hall", "Hall", False, {"north": None, "east": None, "down": "cellar"}),
        SeenRoom("cellar", "Darkness", True, {"up": "hall"}),
    ]
    assert Session(HOUSE, "take lamp. d. light lamp").game.seen_rooms()[1].name == "Cellar"


def test_after_an_ending_only_undo_goes_on():
    play = Session(HOUSE, "e. ring bell. w")
    assert "Daylight.\n\nYou have won" in play("up")
    ended = play.save
    for command in ("look", "go down", "frobnicate", "again", "hint"):
        assert str(play(command)).startswith("The story is over")
    assert play.save == ended
    assert play.game.exits() == []
    assert str(play("undo")).startswith("Undone.\n\nHall")
    assert play.save.ending is None


@pytest.mark.parametrize(
    ("verb", "text", "reply"),
    [
        ("take", "the lamp", "Taken"),
        ("take", "lamp. east", "You can't see any such thing"),
        ("take", "lamp then go east", "You can't see any such thing"),
        ("take", "off hat", "You can't see any such thing"),
        ("take", "inventory", "You can't see any such thing"),
        ("take", "all except key, box and hat", "Brass Lamp: Taken"),
        ("take", "", "What do you want to take?"),
        ("look", "hat", "You see nothing special about the hat."),
        ("inventory", "", "You're carrying nothing"),
        ("go", "east. west", "You can't go that way"),
        ("go", "", "You can't go that way"),
    ],
)
def test_an_option_is_only_ever_a_noun(verb, text, reply):
    game = Game(HOUSE)
    assert game.process_single(verb, text) == reply
    assert game.room_name == "Hall"


def test_a_copy_plays_on_by_itself_and_keys_ignore_history():
    game = Game(HOUSE)
    twin = game.copy()
    assert twin.perform(Action("take", "lamp")) == "Taken"
    assert game.carried() == []
    assert twin.key() != game.key()
    twin.process_command("drop lamp. e. w")
    assert twin.key() == game.key()
    assert twin.perform(Action("take", "bone")) == "You can't see any such thing"


def test_a_counter_stops_changing_the_key_once_no_condition_can_tell():
    rules = '<each-turn><add counter="n"/></each-turn><before verb="look" if="n over 1"><win/></before>'
    game = Game(room_of(rules, '<counter id="n"/>'))
    keys = [(game.process_command("wait"), game.key())[1] for _ in range(5)]
    assert keys[0] != keys[1] == keys[4]


def test_actions_can_be_worded_for_a_walkthrough():
    assert Game(HOUSE).command_for(Action("put-on", "lamp", "table")) == "put brass lamp on table"
    assert Game(HOUSE).command_for(Action("go", direction="east")) == "go east"
    twins = Game(room_of('<item id="a" name="coin"/><item id="b" name="coin"/>'))
    assert twins.command_for(Action("take", "b")) == "take #b"
