import random
import re
from functools import cache
from pathlib import Path

import pytest

from engines.adventure import Action, Game, bundled_world
from engines.adventure.parser.nouns import named
from tests.engines.adventure.hints import follow_hints, say_or_do, walk_to
from tests.engines.adventure.playing import Session, assert_transcript

MANSION = bundled_world("mansion")
TRANSCRIPT = Path(__file__).with_name("mansion_win.txt").read_text(encoding="utf-8")
WALKTHROUGH = re.findall(r"^> (.*)", TRANSCRIPT, re.MULTILINE)


@cache
def walkthrough_games():
    """The game before each command of the walkthrough. Copy one to play on from it."""
    game, games = Game(MANSION), []
    for command in WALKTHROUGH:
        games.append(game.copy())
        game.process_command(command)
    return games


def just_before(command):
    return walkthrough_games()[WALKTHROUGH.index(command)].copy()


def test_the_winning_transcript_earns_every_point():
    assert_transcript(MANSION, TRANSCRIPT)
    assert (
        f"You have won\nYou have {MANSION.max_score} of a possible {MANSION.max_score} points" in TRANSCRIPT
    )


def test_the_world_is_clean_and_the_win_visits_every_room():
    assert not MANSION.warnings
    assert len(MANSION.rooms) >= 20
    assert {game.location.id for game in walkthrough_games()} == set(MANSION.rooms)


def test_the_start_and_the_rooms_around_it():
    play = Session(MANSION)
    assert str(play("look")).startswith("Foyer\n")
    assert play("inventory") == "You're carrying nothing"
    for there, name, back in [
        ("north", "Great Hall", "south"),
        ("east", "Dining Room", "west"),
        ("west", "Drawing Room", "east"),
        ("up", "Landing", "down"),
    ]:
        assert str(play(f"go {there}")).startswith(f"{name}\n")
        assert str(play(f"go {back}")).startswith("Foyer\n")
    assert "Wrought Iron Candelabra" in play("go west")
    assert play.save.ending is None


def test_the_dining_room_and_its_chalice():
    play = Session(MANSION)
    assert "Golden Chalice" in play("go east")
    assert play("go east") == play("go up") == "You can't go that way"
    assert play("take xylophone") == "You can't see any such thing"
    assert play("take chalice") == "Taken"
    assert play("inventory") == "You're carrying a Golden Chalice"
    assert play("drop Golden Chalice") == "Dropped"


@pytest.mark.parametrize("innocent", ["the butler", "Mrs Hobb", "colonel", "Hattie"])
def test_a_false_accusation_loses_after_a_warning(innocent):
    play = Session(MANSION, "north")
    assert "You would stay for good" in play(f"accuse {innocent}")
    assert play.save.ending is None
    assert "sixth place" in play(f"accuse {innocent}")
    assert play.save.ending == "lost"


@pytest.mark.parametrize(
    ("moment", "fate"), [("take boathook", "with a towel"), ("accuse lady vane", "sell it for a fortune")]
)
def test_rowing_away_loses_after_a_warning(moment, fate):
    game = just_before(moment)
    walk_to(game, "sea-cave")
    assert "end the story" in game.process_command("row boat")
    assert game.ending is None
    assert fate in game.process_command("row boat")
    assert game.ending == "lost"


def test_a_lucky_guess_is_not_proof():
    play = Session(MANSION, "e. take chalice. w. n. accuse lady vane. give chalice to lady")
    assert (play.save.score, play.save.ending) == (0, None)


PHRASINGS = {
    "put book in gap": "use book, use book on bookcase, return book, put book on shelf, put the book back",
    "light candelabra": "use candelabra, use candelabra on fire, light candles from range, use stove",
    "give spoon to hemming": "use spoon, use spoon on butler, polish spoon, show butler the spoon",
    "show letter to hemming": "use letter, use letter on butler, give letter, give hemming the letter",
    "pull cord": "use cord, open blinds, raise the blinds, pull up blinds",
    "give spoon to magpie": "use spoon, use spoon on bird, swap spoon with magpie, throw spoon to magpie",
    "fill can": "use can, use can on fountain, fill can with water, dip can in fountain, get water",
    "water plant": "use can, use can on plant, pour water on plant, water moonflower, empty can into tub",
    "give moonflower to statue": "use flower, use flower on statue, put flower in hand, lay flower on statue",
    "look under pillow": "x pillow, search bed, lift pillow, move pillow, take pillow",
    "pull ring with boathook": "use boathook, use hook on ring, open trapdoor, open trapdoor with pole",
    "give trumpet to colonel": "use trumpet, use trumpet on colonel, return trumpet, give horn to hector",
    "put roll in pianola": "use roll, use roll on piano, play pianola, play waltz, insert roll",
    "show diary to cook": "use diary, use diary on cook, give diary to Mrs. Hobb, read diary to cook",
    "put pendulum in clock": "use pendulum, use pendulum on clock, hang pendulum, fix clock",
    "wind clock": "use winding key, use winder on clock, wind up the clock, put winding key in clock",
    "fill lamp": "use oil, use oil on lamp, pour oil into lamp, put oil in lamp, fill lamp with oil",
    "light lamp": "use candelabra, use candles on lamp, light wick with candelabra, turn on lamp",
    "put star in chalice": "use star, use star on chalice, put sapphire in socket, mend chalice",
    "accuse lady vane": "use slipper, show slipper to lady, tell lady the truth, accuse her",
    "give chalice to lady": "use chalice, use chalice on lady, give cup, offer her the chalice",
}


@pytest.mark.parametrize(
    ("command", "phrasing"),
    [(command, phrasing) for command, others in PHRASINGS.items() for phrasing in others.split(", ")],
)
def test_each_puzzle_takes_other_phrasings(command, phrasing):
    assert just_before(command).process_command(phrasing) == just_before(command).process_command(command)


def test_everything_has_its_own_description():
    assert [item.id for item in MANSION.items.values() if not (item.appearance or item.writing)] == []


def test_every_room_has_staged_hints_of_its_own():
    for room in MANSION.rooms.values():
        assert room.hints, room.id
        assert all(len(hint.stages) > 1 for hint in room.hints), room.id


@pytest.mark.parametrize("step", range(0, len(WALKTHROUGH), 7))
def test_the_hints_alone_lead_to_a_full_score(step):
    game = walkthrough_games()[step].copy()
    follow_hints(game)
    assert (game.ending, game.score) == ("won", MANSION.max_score)


@pytest.mark.parametrize("seed", range(8))
def test_the_hints_still_win_after_aimless_play(seed):
    dice = random.Random(seed)
    game = dice.choice(walkthrough_games()[:-10]).copy()
    for _ in range(300):
        things = [item.id for item in game.in_reach()]
        if not things or dice.random() < 0.2:
            game.process_command(dice.choice(game.exits()))
        else:
            verb = dice.choice(["use", "take", "open", "close", "lock", "pull", "examine", "extinguish"])
            game.perform(Action(verb, dice.choice(things)))
    follow_hints(game)
    assert (game.ending, game.score) == ("won", MANSION.max_score)


def test_the_only_light_cannot_be_lost():
    play = Session(MANSION, "w. take candelabra. e. n. e. d")
    assert play.game.room_name == "Darkness"
    play("drop candelabra. u. light candelabra. d. blow out candles")
    assert play.game.room_name == "Cellar"
    play("n. drop candelabra. s")
    assert play.game.room_name == "Darkness"
    assert str(play("n. take candelabra")).endswith("Taken")


@pytest.mark.parametrize("command", [line for line in PHRASINGS if line.startswith(("give", "show"))])
def test_no_puzzle_is_solved_by_a_gift_to_the_furniture(command):
    game = just_before(command)
    (gift,) = named(tuple(command.split()[1:2]), game.carried())
    for item in game.location.items:
        if item.scenery and not item.person:
            trial = game.copy()
            trial.perform(Action("give", gift.id, item.id))
            assert trial.score == game.score, item.id


def accuse_by_choice(game, choice):
    return [say_or_do(game, words) for words in ("talk to lady", "Name the thief", choice)][-1]


def test_the_thief_can_be_named_by_choosing():
    chosen, typed = just_before("accuse lady vane"), just_before("accuse lady vane")
    assert accuse_by_choice(chosen, "It was her ladyship") == typed.process_command("accuse lady vane")


def test_a_wrong_choice_loses_after_a_warning():
    game = Session(MANSION, "north").game
    assert "something that proves" in accuse_by_choice(game, "It was her ladyship")
    assert "You would stay for good" in accuse_by_choice(game, "It was Hemming")
    assert game.ending is None
    assert "sixth place" in accuse_by_choice(game, "It was Hattie")
    assert game.ending == "lost"


def test_the_journal_follows_the_story():
    assert "thief" not in Game(MANSION).process_command("journal")
    assert "[ ] Name the thief" in just_before("accuse lady vane").process_command("journal")
    assert "[x] Name the thief" in just_before("give chalice to lady").process_command("journal")
