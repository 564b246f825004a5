import pytest

from engines.adventure import bundled_world
from tests.engines.adventure.playing import Session, assert_transcript

CLOAK = bundled_world("cloak")
FINISH = "n. w. hang cloak on hook. e. s. read message"


def test_the_win():
    play = Session(CLOAK)
    assert play.game.room_name == "Foyer"
    assert play("i") == "You're carrying a velvet cloak (worn)"
    assert str(play("w")).startswith("Cloakroom")
    assert str(play("hang cloak on hook")).endswith("Your score goes up by 1 point.")
    play("e")
    assert str(play("s")).startswith("Bar\n")
    assert str(play("read message")).endswith("You have won\nYou have 2 of a possible 2 points, in 3 moves")
    assert play.save.ending == "won"


def test_the_loss():
    play = Session(CLOAK)
    assert str(play("s")).startswith("Darkness\n")
    assert play("read message") == "You can't see any such thing"
    assert "wrong way" in play("e")
    assert str(play(FINISH)).endswith("You have lost\nYou have 1 of a possible 2 points, in 6 moves")
    assert play.save.ending == "lost"


def test_north_is_blocked_and_the_cloak_stays_on_outside_the_cloakroom():
    assert_transcript(
        CLOAK,
        """
> n
One look at the rain through the glass, and you decide you have only just arrived.
> drop cloak
It is far too good a cloak to leave lying about here. There must be a proper place for it.
> i
You're carrying a velvet cloak (worn)
""",
    )


@pytest.mark.parametrize(
    ("in_the_dark", "scuffs"),
    [
        ([], 0),
        (["score", "help", "hint", "frobnicate", "take xylophone"], 0),
        (["east", "undo"], 0),
        (["look"], 1),
        (["drop cloak"], 1),
        (["wait", "x cloak"], 2),
        (["east"], 2),
        (["go sideways"], 2),
    ],
)
def test_what_disturbs_the_message(in_the_dark, scuffs):
    play = Session(CLOAK, "s", *in_the_dark, FINISH)
    assert play.save.state["facts"].get("counter:scuffs", 0) == scuffs
    assert play.save.ending == ("won" if scuffs < 2 else "lost")


def test_blundering_in_the_light_is_harmless():
    assert Session(CLOAK, "w. drop cloak. e. s. e. e. wait. x message").save.ending == "won"


def test_carrying_the_cloak_is_as_dark_as_wearing_it():
    assert Session(CLOAK, "take off cloak. s").game.room_name == "Darkness"


def test_only_the_first_hanging_gives_a_point():
    play = Session(CLOAK, "w. drop cloak")
    assert play.save.score == 0
    play("hang up cloak. take cloak. put cloak on peg")
    assert play.save.score == 1


def test_roger_firth_is_credited():
    assert "Roger Firth" in CLOAK.intro


@pytest.mark.parametrize("command", ["leave", "go back", "exit the room", "go to the foyer"])
def test_other_ways_of_leaving_the_dark_disturb_nothing(command):
    save = Session(CLOAK, "s", command).save
    assert (save.location, save.state.get("facts")) == ("foyer", None)


@pytest.mark.parametrize("thing", ["door", "rain", "arch", "doorway", "carpet", "chandeliers"])
def test_what_the_foyer_mentions_can_be_examined(thing):
    assert not str(Session(CLOAK)(f"x {thing}")).startswith(("You can't", "Which"))
