import pytest

from engines.adventure import Game
from engines.adventure.taps.menus import follow
from engines.adventure.taps.tree import DEEDS, PLACES, TALK, THINGS, Order
from tests.engines.adventure.taps.tapping import choices_of, one_at_a_time, orders, taps_for
from tests.services.adventure.worlds import item, room, world_xml


def game_of(*parts, verbs=""):
    return Game.create(world_xml(verbs, room("hall", *parts)))


def labels(game, path):
    return [choice.label for choice, _ in choices_of(game, path)]


def path_to(game, root, *names):
    path = (root,)
    for name in names:
        path += (next(choice.key for choice, _ in choices_of(game, path) if choice.label == name),)
    return path


def tap(game, root, *names):
    order = follow(game, path_to(game, root, *names))
    assert isinstance(order, Order)
    return game.process_command(order.command)


def test_likely_verbs_follow_a_things_kind_and_state():
    game = game_of('<item name="box" container="yes" openable="yes"/>', '<item name="cook" person="yes"/>')

    def likely(name):
        return [choice.label for choice in follow(game, path_to(game, THINGS, name)).likely]

    assert likely("Box") == ["Examine", "Take", "Open", "Use"]
    assert likely("Cook") == ["Examine", "Talk"]
    game.process_command("take box. open it")
    assert likely("Box") == ["Examine", "Close", "Use", "Use on…", "Give to…", "Put in…", "Put on…", "Drop"]
    assert likely("Cook") == ["Examine", "Talk", "Give…"]


def test_a_things_menu_does_not_betray_its_rules():
    secret = (
        '<item name="red brick" scenery="yes"><before verb="ring, push"><say>Click.</say></before></item>'
    )
    game = game_of(
        secret, '<item name="grey brick" scenery="yes"/>', verbs='<verb id="ring" patterns="ring {noun}"/>'
    )
    red, grey = (labels(game, path_to(game, THINGS, name)) for name in ("Red brick", "Grey brick"))
    assert red == grey
    assert tap(game, THINGS, "Red brick", "Ring") == tap(game, THINGS, "Red brick", "Push") == "Click."


def test_a_password_is_never_listed():
    game = game_of(item("lamp"), '<before verb="say" topic="swordfish"><say>Enter.</say></before>')
    assert [order.sentence for order, _ in orders(game, path_to(game, DEEDS, "Say…"))] == ["say the lamp"]


@pytest.mark.parametrize(
    ("rule", "command"),
    [
        ('<before verb="attack" noun="vase" second="stick">', "hit vase with stick"),
        ('<before verb="put-in" noun="stick" second="vase">', "put stick in vase"),
        ('<before verb="look-under" noun="vase">', "look under vase"),
        ('<before verb="throw" noun="stick" second="vase">', "throw stick at vase"),
        ('<before verb="talk" noun="cook" topic="vase">', "ask cook about vase"),
        ('<before verb="say" topic="cook">', "say cook"),
        ('<before verb="go" direction="down">', "go down"),
        ('<before verb="take" noun="cook">', "take cook"),
        ('<before verb="jump">', "jump"),
        ('<before second="vase">', "use stick on vase"),
    ],
)
def test_whatever_a_rule_answers_can_be_tapped(rule, command):
    things = (item("stick"), '<item name="vase" scenery="yes"/>', '<item name="cook" person="yes"/>')
    game = Game.create(world_xml(room("hall", *things), f"{rule}<say>That did it.</say></before>"))
    assert game.copy().process_command(command) == "That did it."
    [action] = one_at_a_time(game, command)
    assert taps_for(game, action)


def test_every_thing_is_on_some_page_and_twins_are_told_apart():
    game = game_of(*(item(f"coin-{n}", "coin") for n in range(60)))
    found = [choice for choice, _ in choices_of(game, (THINGS,))]
    assert len({choice.key for choice in found}) == 60
    take = next(choice for choice, _ in choices_of(game, (THINGS, found[-1].key)) if choice.label == "Take")
    game.process_command(follow(game, (THINGS, found[-1].key, take.key)).command)
    assert [thing.id for thing in game.carried()] == ["coin-59"]


def test_a_path_that_is_not_on_offer_leads_nowhere():
    game = Game.create(world_xml(room("hall", item("lamp"), up="attic"), room("attic", down="hall")))
    lamp = path_to(game, THINGS, "Lamp")
    game.process_command("up")
    for path in (lamp, (), ("nonsense",), (TALK, "x"), (*path_to(game, PLACES, "Hall"), "x")):
        assert follow(game, path) is None
    assert "Hall" in tap(game, PLACES, "Hall")
