from dataclasses import replace
from pathlib import Path

import pytest

from engines.adventure.moves import Typed
from engines.battle.monster import Element, Monster
from engines.battle.rules import Battle, Mode
from engines.duel.rules import Duel, DuelStage
from engines.race.waves import Difficulty
from services.common.achievements import Achievement, battle_feats, duel_feats, story_feats
from services.leaderboard.boards import race_board
from services.race.standings import feats_of
from storage.records.adventure.saves import WorldKey
from tests.engines.adventure.worlds.test_thunder import just_before, moments, play
from tests.services.playing import CLOAK_WIN, PLAYER, RIVAL, play_best, run_race, win_classic, win_duel

WALKTHROUGH = Path(__file__).parents[2] / "engines" / "adventure" / "worlds" / "mansion_win.txt"


def done(feats):
    return {achievement.name for achievement, is_done in feats.items() if is_done}


async def test_an_achievement_is_announced_once(arcade):
    assert Achievement.FIRST_BLOOD in (await win_classic(arcade, PLAYER))[0].earned
    assert (await arcade.battles.status(PLAYER)).earned == ()
    assert Achievement.FIRST_BLOOD not in (await win_classic(arcade, PLAYER))[0].earned
    assert Achievement.FIRST_BLOOD in (await arcade.profiles.of(PLAYER.id, None)).earned


@pytest.mark.parametrize(
    ("hp", "enemy_strength", "expected"),
    [
        (2.5, 0, {"FIRST_BLOOD"}),
        (2, 0, {"FIRST_BLOOD", "WHISKER"}),
        (9, 9, {"FIRST_BLOOD", "FIELD_MEDIC"}),
        (0, 0, set()),
    ],
)
def test_what_a_classic_battle_earns(hp, enemy_strength, expected):
    fallen = Monster(Element.FIRE, enemy_strength, 0, 0, 30)
    assert done(battle_feats(Battle(Monster(Element.FIRE, 9, 9, hp, 40), (fallen,) * 3))) == expected


async def test_a_puzzle_at_par_and_a_name(arcade):
    turn = await play_best(arcade, PLAYER, await arcade.battles.start(PLAYER, mode=Mode.PUZZLE))
    assert Achievement.ON_PAR in turn.earned
    assert "Namesake" in await arcade.battles.name_champion(PLAYER, "Soot")
    assert "Namesake" not in await arcade.battles.name_champion(PLAYER, "Ash")


async def test_a_duel_rewards_its_winner(arcade):
    assert (await win_duel(arcade, RIVAL, PLAYER)).earned == (Achievement.MIND_READER,)
    assert (await arcade.profiles.of(PLAYER.id, None)).earned == ()
    assert [done(duel_feats(Duel(DuelStage.TURN_LIMIT), 1000, other)) for other in (1049, 1050)] == [
        set(),
        {"GIANT_KILLER"},
    ]


async def test_what_a_race_earns(arcade, pass_time):
    result = await run_race(arcade, pass_time, PLAYER, rounds=46, difficulty=Difficulty.EASY, words="french")
    assert set(result.placings[0].earned) == {Achievement.UNBROKEN, Achievement.POLYGLOT}

    race, saved, _ = await arcade.races.own_result(PLAYER, result.saved_as)
    hard = replace(race, difficulty=Difficulty.HARD, words="english")
    assert done(feats_of(hard, saved)) == {"UNBROKEN", "HOLD_THE_LINE", "EYE_OF_THE_STORM"}
    assert "QUICK_FINGERS" in done(feats_of(hard, replace(saved, wpm=50)))
    uploaded = race_board(result.race.rules, 1, "english", "uploaded")
    assert not done(feats_of(hard, replace(saved, board=uploaded.key)))


async def test_the_stories_and_the_map(arcade):
    assert await arcade.adventures.reward_map(PLAYER, await arcade.adventures.view(PLAYER)) == ()
    earned = ()
    for line in WALKTHROUGH.read_text(encoding="utf-8").splitlines():
        if line.startswith("> "):
            earned += (await arcade.adventures.play(PLAYER, Typed(line[2:]))).earned
    assert earned == (Achievement.LAST_GUEST,)
    assert await arcade.adventures.reward_map(PLAYER, await arcade.adventures.view(PLAYER)) == (
        Achievement.CARTOGRAPHER,
    )
    await arcade.adventures.start(PLAYER, "cloak")
    assert (await arcade.adventures.play(PLAYER, Typed(CLOAK_WIN))).earned == (Achievement.CURTAIN_CALL,)
    assert (await arcade.adventures.play(PLAYER, Typed("undo. read message"))).earned == ()


def test_only_a_win_in_the_bundled_tall_tale_makes_a_rainmaker():
    freed, sold = moments()[-1].copy(), just_before("give writ to pruitt")
    assert not done(story_feats(freed, WorldKey(0, "thunder")))
    play(freed, "square", "talk to maybelle; Let her go; Slip the rope")
    play(sold, "car", "talk to crail; Hand her over; Sign")
    assert done(story_feats(freed, WorldKey(0, "thunder"))) == {"RAINMAKER"}
    assert not done(story_feats(freed, WorldKey(1, "thunder")))
    assert not done(story_feats(sold, WorldKey(0, "thunder")))
