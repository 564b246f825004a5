import random
from functools import cache

import pytest

from engines.adventure import Game, bundled_world
from tests.engines.adventure.hints import follow_hints, say_or_do, walk_to

THUNDER = bundled_world("thunder")
# A room's id, and what is done or picked there.
TO_THE_VERDICT = [
    ("depot", "read writ; take spike; take gauge"),
    ("boot-hill", "take rod; examine shadows; use rod"),
    ("riverbed", "give canteen to catfish"),
    ("alley", "use rod"),
    ("stage", "take rope; talk to pilar; State your business; I've come to take the cloud"),
    ("loft", "use gray cloud"),
    ("saloon", "talk to lupe; The jug by his boot; Applaud"),
    ("saloon", "talk to veracity; Round one: DRY; The catfish; Round two: HOT; The shadows"),
    ("porch", "use spike on triangle"),
    ("kitchen", "talk to ma; Something to eat"),
    ("trail", "give jug to mule"),
    ("narrows", "examine echo"),
    ("saloon", "talk to veracity; Round three: SLOW; The echo"),
    ("vault", "use rope on lining"),
    ("bank", "talk to penhallow; Weigh the lining; Tie it to the biscuit"),
    ("court", "use jug"),
    ("church", "give jug to reverend"),
    ("loft", "give thunder to maybelle; give lightning to maybelle; give lining to maybelle"),
    ("rim", "give writ to pruitt"),
    ("saloon", "use jug"),
    ("rock", "use jug"),
    ("works", "give jug to devil"),
    ("shack", "take book"),
    ("court", "talk to judge; Ask for a hearing"),
    ("office", "give summons to stopp"),
    ("car", "give telegram to crail"),
    ("box", "use jug"),
    ("court", "talk to judge; First claim: we bred her; Uncork the jug"),
    ("court", "Second claim: it was desert; Show the tally book"),
    ("court", "Third claim: they owe us; Show the rain gauge"),
]


def play(game, room, steps):
    walk_to(game, room)
    return [say_or_do(game, words) for words in steps.split("; ")][-1]


@cache
def moments():
    """The game before each line of the walkthrough, and after the last. Copy one to play on from it."""
    game = Game(THUNDER)
    games = [game.copy()]
    for room, steps in TO_THE_VERDICT:
        play(game, room, steps)
        games.append(game.copy())
    return games


def just_before(steps):
    return moments()[[line for _, line in TO_THE_VERDICT].index(steps)].copy()


@pytest.mark.parametrize(
    ("choices", "fate"),
    [("Let her go; Slip the rope", "thirty more pins"), ("Tie her to the ring; Make her fast", "Tuesdays")],
)
def test_either_good_ending_earns_every_point(choices, fate):
    game = moments()[-1].copy()
    assert fate in play(game, "square", f"talk to maybelle; {choices}")
    assert (game.ending, game.score) == ("won", THUNDER.max_score)


def test_selling_her_loses_after_a_warning():
    game = just_before("give writ to pruitt")
    assert "end the story" in play(game, "car", "talk to crail; Hand her over")
    assert game.ending is None
    assert "boxcar" in say_or_do(game, "Sign")
    assert game.ending == "lost"


def test_the_walkthrough_sees_every_room_and_leaves_one_goal():
    game = moments()[-1].copy()
    assert {room.id for room in game.seen_rooms()} == set(THUNDER.rooms)
    assert str(game.process_command("journal")).count("[ ]") == 1


def test_the_journal_always_has_something_left_to_do():
    for game in moments():
        assert "[ ]" in game.copy().process_command("journal"), game.location.id


def test_boxed_thunder_at_the_rockfall_points_to_the_cloud():
    game = just_before("give thunder to maybelle; give lightning to maybelle; give lining to maybelle")
    assert "Put the cloud back together" in play(game, "narrows", "use thunder")
    assert "Put the cloud back together" in say_or_do(game, "use thunder on rockfall")


def test_the_mesa_is_quiet_once_the_fan_stops():
    assert "roars" in play(just_before("give jug to devil"), "rim", "look")
    assert "roars" not in play(just_before("take book"), "rim", "look")


@pytest.mark.parametrize(
    ("moment", "wrong_sound", "room"),
    [
        ("give jug to mule", "court", "trail"),
        ("give jug to reverend", "porch", "church"),
        ("give jug to devil", "saloon", "works"),
    ],
)
def test_the_wrong_sound_solves_nothing_and_is_kept(moment, wrong_sound, room):
    game = just_before(moment)
    held, score = play(game, wrong_sound, "use jug; examine jug"), game.score
    assert play(game, room, "use jug; examine jug") == held
    assert game.score == score


def test_everything_has_its_own_description():
    assert [item.id for item in THUNDER.items.values() if not (item.appearance or item.writing)] == []


def test_every_room_fits_a_phone():
    for game in moments():
        for room in THUNDER.rooms.values():
            assert len(game.state.render(room.description)) <= 7 * 38, room.id


def wander(game, dice, steps):
    """Tap at random, but stop short of the choices that end the story."""
    for _ in range(steps):
        talk, things = game.conversation(), [item.id for item in game.in_reach()]
        trial = game.copy()
        if talk and dice.random() < 0.7:
            trial.process_command(dice.choice(talk.options).command)
        elif dice.random() < 0.25:
            trial.process_command(dice.choice(game.exits()))
        else:
            verb = dice.choice(["use", "take", "drop", "talk to", "examine", "close"])
            trial.process_command(f"{verb} #{dice.choice(things)}")
        if not trial.ending:
            game = trial
    return game


def test_the_hints_alone_lead_to_a_full_score():
    game = Game(THUNDER)
    follow_hints(game)
    assert (game.ending, game.score) == ("won", THUNDER.max_score)


@pytest.mark.parametrize("moment", range(0, len(TO_THE_VERDICT), 3))
def test_the_hints_still_win_after_aimless_play(moment):
    game = wander(moments()[moment].copy(), random.Random(moment), 120)
    follow_hints(game)
    assert (game.ending, game.score) == ("won", THUNDER.max_score)
