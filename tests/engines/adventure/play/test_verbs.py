import pytest

from engines.adventure import BUNDLED_WORLDS, Game, Location, bundled_world
from engines.adventure.model.grammar import NOUN, SECOND, STORY_VERBS
from tests.engines.adventure.playing import HOUSE, Session, assert_transcript, room_of


def test_containers_and_supporters():
    assert_transcript(
        HOUSE,
        """
> take coin
You can't see any such thing
> open box
You open the box, revealing a coin.
> read coin
One crown.
> take coin from box
Taken

Your score goes up by 2 points.
> look in box
The box is empty.
> close box
You close the box.
> put coin in box
(first opening the box)
You put the coin in the box.
> take coin
Taken
> put box in box
You can't put something in itself.
> put coin in table
You can't put things in the table.
> put box on table
(first taking the box)
You put the box on the table.
> take table
The table is not something you can carry.
""",
    )


def test_nothing_goes_inside_what_it_holds():
    world = room_of('<item name="bag" container="yes"><item name="tin" container="yes"/></item>')
    assert Session(world)("put bag in tin") == "You can't put something in itself."


def test_doors_and_keys():
    assert_transcript(
        HOUSE,
        """
> unlock door
You have nothing that will unlock the oak door.
> unlock door with iron key
You can't unlock the oak door with the iron key.
> take brass key
Taken
> unlock door
You unlock the oak door with the brass key.
> enter door
(first opening the oak door)
Study

Exits: south

Your score goes up by 3 points.
> lock door
(first closing the oak door)
You lock the oak door with the brass key.
> use key
You unlock the oak door with the brass key.
""",
    )


def test_wearing():
    play = Session(HOUSE)
    assert play("put hat on") == "(first taking the hat)\nYou put on the hat."
    assert play("i") == "You're carrying a hat (worn)"
    assert play("take hat off") == "You take off the hat."
    assert play("wear lamp") == "You can't wear the Brass Lamp."


def test_light_and_dark():
    play = Session(HOUSE, "take lamp and box", "d")
    assert (play.game.room_name, play.game.takeable(), play.game.exits()) == ("Darkness", [], ["up"])
    assert play("take bone") == "You can't see any such thing"
    assert "You can see a bone." in play("turn lamp on")
    play("put lamp in box")
    assert str(play("close box")).endswith("It is now pitch dark.")


def test_people():
    play = Session(HOUSE, "open box. take coin and hat. e")
    assert play("take épée") == "That belongs to Dr. Crow."
    assert play("give hat to crow") == "Dr. Crow is not interested in the hat."
    assert play("give crow the coin") == "He bows."
    assert "epee" in play.carried


@pytest.mark.parametrize("name", BUNDLED_WORLDS)
def test_every_verb_on_every_item_in_every_room_gets_a_reply(name):
    world = bundled_world(name)
    patterns = {
        (pattern.verb, pattern.slots): pattern
        for group in world.grammar.by_verb.values()
        for pattern in group
        if pattern.verb in STORY_VERBS or pattern.verb in world.grammar.own_verbs
    }
    portable = [item for item in world.items.values() if item.portable]
    for position, room in enumerate(world.rooms):
        start = Game(world)
        start.player.move_to_location(Location(start._state, room))
        for item in portable:
            start.player.add_item(item)
        # Things that are never in reach here all take the same path, so one of them stands for the rest.
        ids = [item.id for item in start.in_reach()] + [list(world.items)[position % len(world.items)]]
        for pattern in patterns.values():
            for i, noun in enumerate(ids if NOUN in pattern.slots else ids[:1]):
                fillers = {NOUN: f"#{noun}", SECOND: f"#{ids[(i + position) % len(ids)]}"}
                words = (
                    fillers.get(part, "north") if isinstance(part, str) else part[0] for part in pattern.parts
                )
                assert start.copy().process_command(" ".join(words))
