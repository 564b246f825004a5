import pytest

from tests.engines.adventure.playing import Session, room_of

THINGS = """
<item id="bag" name="bag" container="yes"><item id="gem" name="gem"/></item>
<item id="chest" name="chest" container="yes" locked="yes"/>
"""
OUTSIDE = """
<flag id="on" set="yes"/><flag id="off"/><counter id="n" start="2" max="3"/>
<room id="yard" name="Yard"/><offstage><item id="ghost" name="ghost"/></offstage>
"""


def session(rules, outside=""):
    return Session(room_of(THINGS + rules, OUTSIDE + outside), "take bag")


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("on", True),
        ("off", False),
        ("has gem", True),
        ("has chest", False),
        ("gem in bag", True),
        ("gem is not in bag", False),
        ("gem in hall", False),
        ("ghost in nowhere", True),
        ("gem is here and chest is here", True),
        ("ghost is here", False),
        ("chest is locked and chest is closed and bag is open", True),
        ("at hall and seen hall", True),
        ("seen yard", False),
        ("n is 2 and n under 3 and n is over 1 and n &lt; 3", True),
        ("n under 2", False),
        ("score is 0", True),
        ("dark", False),
        ("on or on and off", True),
        ("(on or on) and off", False),
        ("not on or on", True),
    ],
)
def test_conditions(condition, holds):
    play = session(f'<before verb="wait"><say><if test="{condition}">yes<else/>no</if></say></before>')
    assert play("wait") == ("yes" if holds else "no")


@pytest.mark.parametrize(
    ("effects", "result"),
    [
        ('<set flag="off"/><clear flag="on"/>', "off and not on"),
        ('<add counter="n" amount="9"/>', "n is 3"),
        ('<add counter="n" amount="-9"/>', "n is 0"),
        ('<set counter="n" to="1"/>', "n is 1"),
        ('<make item="chest" state="open"/>', "chest is open and chest is unlocked"),
        ('<make item="ghost" state="worn"/>', "has ghost"),
        ('<move item="ghost" to="here"/>', "ghost in hall"),
        ('<move item="bag" to="gem"/>', "gem in bag and has bag"),
        ('<teleport to="yard"/>', "at yard and seen yard"),
        ('<points id="p" value="4"/><points id="p" value="4"/>', "score is 4 and earned p"),
        ('<if test="off"><clear flag="on"/><else/><set flag="off"/></if>', "on and off"),
    ],
)
def test_effects(effects, result):
    probe = f'<before verb="listen" if="{result}"><say>So it is.</say></before>'
    play = session(f'<before verb="wait">{effects}</before>', probe)
    play("wait")
    assert play("listen") == "So it is."


def test_rules_run_for_the_room_then_the_item_then_the_world():
    def rule(text, extra=""):
        return f'<before verb="push" continue="yes" {extra}><say>{text}</say></before>'

    play = session(f'<item name="lever">{rule("item")}</item>{rule("room")}', rule("world", 'noun="lever"'))
    assert str(play("push lever")).split("\n\n") == ["room", "item", "world", "Nothing happens."]


def test_after_follows_only_success_and_once_means_once():
    play = session('<after verb="open, drop" once="said"><say>Hm.</say></after>')
    assert play("open chest") == "The chest is locked."
    assert play("drop bag") == "Dropped\n\nHm."
    assert play("take bag. drop bag") == "Taken\n\nDropped"


def test_an_unsaid_step_obeys_the_rules_for_its_verb():
    ring = '<item name="ring" worn="yes"><before verb="take-off"><say>It is stuck.</say></before></item>'
    play = session("", f"<player>{ring}</player>")
    assert play("drop ring") == play("put ring in bag") == "It is stuck."
    assert "ring" in play.carried


def test_a_rule_for_any_action_runs_once_however_many_steps_it_takes():
    play = session('<before except="take" continue="yes"><say>Tick.</say></before>')
    assert str(play("put chest in bag")).count("Tick.") == 1


def test_points_named_after_an_item_are_not_given_for_taking_it():
    play = session('<before verb="push"><points id="bag"/></before>')
    assert play.save.score == 0


def test_rooms_that_send_the_player_to_each_other_do_not_loop():
    back = '<room id="pit" name="Pit"><after><teleport to="hall"/></after></room>'
    assert Session(room_of('<after><teleport to="pit"/></after>', back), "wait").save.location == "pit"


def test_the_first_ending_stands_and_stops_all():
    play = session('<after verb="drop"><lose>Oops.</lose><win/><points id="p"/></after>')
    play("take gem")
    assert str(play("drop all")).count("Dropped") == 1
    assert (play.save.ending, play.save.score) == ("lost", 1)


def test_text_keeps_paragraphs_and_closes_gaps():
    text = '\n  One\n  two. <if test="off">Gone.</if> Three.<br/> Four.\n\n  Five. '
    assert session(f"<description>{text}</description>").game.location.description == (
        "One two. Three.\nFour.\n\nFive."
    )


def test_an_item_has_its_own_paragraph_until_it_is_moved():
    play = session('<item name="doll"><presence>A doll stares.</presence></item>')
    untouched = play.game.key()
    assert "A doll stares." in play("look")
    assert "a doll." in play("take doll. drop doll. look")
    assert play.game.key() == untouched
