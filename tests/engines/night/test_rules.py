from collections import Counter
from contextlib import suppress
from dataclasses import replace
from random import Random
from statistics import fmean

import pytest

from engines.battle.monster import Element
from engines.battle.rules import Move
from engines.common.errors import Refusal
from engines.night import bracket, matches, pace, rules, scoring, solo
from engines.night.state import Format, Game, Night, Play, Presence, Stage
from engines.night.teams import deal_teams
from engines.raid.riddle import Door

DEAL = solo.deal(1)
MOVES = {Game.DUEL: list(Element), Game.PUZZLE: [*Move, solo.ONWARD], Game.RIDDLES: [*Door, solo.ONWARD]}


def started(kind, size, teams=0):
    """The earlier a seat, the stronger its player, whose id is one more."""
    night = Night(kind, teams, 0)
    for seat in range(size):
        night = rules.join(night, seat + 1, f"p{seat}", -seat)
    return rules.start(night, 0)


def in_play(kind, size):
    """It is 20 s after the start."""
    return rules.advance(started(kind, size), pace.BREAK)


def play_through(night, rng):
    """Yield each state of a night in which people come, go and fall silent at random."""
    now, absent = 0, set(rng.sample(night.present, rng.randrange(len(night.present) // 2 + 1)))
    while not night.is_over:
        yield night
        now += rng.choice([5, 15, 40])
        if rules.is_racing(night):
            speeds = {seat + 1: rng.randrange(20, 25) for seat in night.present if seat not in absent}
            night = rules.end_race(night, speeds, now)
        for seat in (seat for seat in night.present if seat not in absent):
            if rules.turn_of(night, seat) is not None and now < night.deadline:
                with suppress(Refusal):
                    night = rules.move(night, seat, rng.choice(MOVES[night.game]), DEAL, now)
        with suppress(Refusal):
            if rng.random() < 0.1 and len(night.present) > 2:
                night = rules.leave(
                    night, rng.choice(night.present) + 1, rng.choice([Presence.OUT, Presence.REMOVED])
                )
            elif rng.random() < 0.1:
                night = rules.join(night, len(night.entrants) + 1, "late", 0)
        night = rules.advance(night, now)
        assert now < 1500
    yield night


@pytest.mark.parametrize("size", range(2, 65))
def test_every_knock_out_has_one_winner_no_second_bye_and_no_two_matches_at_once(size):
    byes = Counter()
    for night in play_through(started(Format.DUELS, size), Random(size)):
        duelling = [seat for pair in matches.matches(night) for seat in pair]
        assert len(duelling) == len(set(duelling))
        byes |= Counter(
            {
                (seat, night.round): 1
                for seat in bracket.levels(night)[night.round]
                if seat not in (None, *duelling)
            }
        )
    assert sorted(byes) == [(seat, 0) for seat in range(2 ** len(night.games) - size)]
    assert night.stage is Stage.WON
    assert sum(play.score for entrant in night.entrants for play in entrant.plays.values()) == size - 1
    [winner] = scoring.winners(night)
    assert night.entrants[winner].presence is not Presence.REMOVED


@pytest.mark.parametrize("kind", [Format.MIXED, Format.RACES])
@pytest.mark.parametrize("size", [2, 3, 4, 5, 7, 12, 13, 33, 63, 64])
@pytest.mark.parametrize("teams", [0, 2, 4])
def test_every_night_of_points_ends_with_one_winner_and_a_place_for_all(kind, size, teams):
    *_, night = play_through(started(kind, size, teams), Random(size + teams))
    assert night.stage is Stage.WON
    placed = [line.seat for line in scoring.standings(night)]
    assert sorted(placed) == [
        seat for seat, each in enumerate(night.entrants) if each.presence is not Presence.REMOVED
    ]
    assert len(night.seeded) <= 64
    winners = scoring.winners(night)
    assert len({night.entrants[seat].team for seat in winners} if teams else winners) == 1


def test_the_best_seeds_get_the_byes_and_meet_last():
    assert bracket.first_level(list(range(6))) == [0, None, 3, 4, 1, None, 2, 5]


def test_places_give_points_by_score_and_then_by_time():
    plays = [Play("a", 50, 80, True), Play("a", 40, 80, True), Play("a", 9, 2), Play("a", 3, 2), Play()]
    assert scoring.round_points(dict(enumerate(plays))) == {0: 4, 1: 5, 2: 2, 3: 2, 4: 0}


def test_equal_points_go_by_the_latest_round():
    night = in_play(Format.RACES, 2)
    for speeds in ({1: 50, 2: 40}, {1: 40, 2: 50}, {1: 30, 2: 30}):
        night = rules.advance(rules.end_race(night, speeds, 100), 100 + pace.BREAK)
    assert [(line.seat, line.points) for line in scoring.standings(night)] == [(1, 4), (0, 4)]


def test_a_side_scores_its_average_so_the_larger_one_need_not_win():
    night = rules.advance(started(Format.RACES, 3, teams=2), pace.BREAK)
    sizes = Counter(entrant.team for entrant in night.entrants)
    speeds = {each.player_id: 60 if sizes[each.team] == 1 else 30 + each.player_id for each in night.entrants}
    assert [(sizes[side.team], side.score) for side in scoring.sides(rules.end_race(night, speeds, 30))] == [
        (1, 3),
        (2, 1.5),
    ]


@pytest.mark.parametrize("count", [2, 3, 4])
def test_teams_are_even(count):
    rng = Random(count)
    strengths = {seat: rng.randrange(200, 900) for seat in range(13)}
    teams = deal_teams(strengths, count)
    sides = [[strengths[seat] for seat in teams if teams[seat] == team] for team in range(count)]
    assert max(map(len, sides)) - min(map(len, sides)) == 1
    assert max(map(fmean, sides)) - min(map(fmean, sides)) < 30


def test_silence_forfeits_after_45_seconds():
    night = rules.move(in_play(Format.DUELS, 2), 1, "fire", None, 30)
    assert rules.advance(night, 20 + 44).stage is Stage.PLAY
    assert scoring.winners(rules.advance(night, 20 + 45)) == [1]


def test_a_duel_that_outlasts_three_minutes_goes_to_the_most_hp():
    night = in_play(Format.DUELS, 2)
    for now, (first, second) in zip(
        (60, 100, 140, 180), [("air", "fire")] + [("air", "air")] * 3, strict=True
    ):
        night = rules.advance(rules.move(rules.move(night, 0, first, None, now), 1, second, None, now), now)
    assert rules.advance(night, 199).stage is Stage.PLAY
    assert scoring.winners(rules.advance(night, 200)) == [1]


def test_time_for_which_the_bot_was_away_is_given_back():
    night = replace(in_play(Format.DUELS, 2), seen_at=30)
    back = rules.advance(rules.give_back_lost_time(night, 630), 630)
    assert matches.turn_ends_at(back, back.entrants[0].plays[0]) - 630 == 45
    assert back.deadline - 630 == 170


def test_a_lobby_whose_start_was_missed_waits_again_or_is_called_off():
    lobby = rules.join(rules.join(Night(Format.MIXED, 0, 1000), 1, "a", 0), 2, "b", 0)
    soon, late = (rules.advance(rules.give_back_lost_time(lobby, now), now) for now in (1100, 5000))
    assert (soon.stage, soon.deadline, late.stage) == (Stage.LOBBY, 1400, Stage.DESERTED)


def test_a_latecomer_plays_from_the_next_round_and_cannot_join_a_bracket():
    night = rules.join(in_play(Format.RACES, 2), 3, "late", 0)
    assert rules.players_of_round(night) == [0, 1]
    assert rules.players_of_round(rules.end_race(night, {3: 90}, 50)) == [0, 1, 2]
    with pytest.raises(Refusal, match="too late to join"):
        rules.join(started(Format.DUELS, 2), 3, "late", 0)


def test_a_puzzle_does_not_wait_for_someone_who_makes_no_move():
    night = rules.advance(rules.end_race(in_play(Format.MIXED, 2), {1: 30}, 30), 50)
    night = rules.move(night, 0, "1", DEAL, 60)
    assert [rules.advance(night, now).round for now in (60 + pace.IDLE - 1, 60 + pace.IDLE)] == [1, 2]


def test_a_prediction_can_be_changed_until_the_third_turn_and_scores_if_right():
    night, watcher = rules.seat_watcher(in_play(Format.DUELS, 2), 9, "watcher")
    night = matches.predict(matches.predict(night, watcher, 0), watcher, 1)
    for _ in range(3):
        night = rules.move(rules.move(night, 0, "air", None, 21), 1, "fire", None, 21)
    with pytest.raises(Refusal, match="too late to predict"):
        matches.predict(night, watcher, 0)
    assert scoring.right_predictions(rules.advance(night, 100)) == {watcher: 1}


def test_riddles_score_by_tries():
    play = Play()
    for number, riddle in enumerate(DEAL.riddles):
        wrong = [door for door in Door if door is not riddle.answer][: number % 4]
        for move in [solo.ONWARD] * bool(number) + [*wrong, riddle.answer]:
            play = solo.move_in_riddles(DEAL, play, move)
    assert (play.score, play.is_done) == (100 + 60 + 40 + 20 + 100, True)


def test_leaving_costs_no_place_that_was_earned_and_helps_no_side():
    night = rules.advance(started(Format.RACES, 4, teams=2), pace.BREAK)
    night = rules.end_race(night, {1: 60, 2: 50, 3: 40, 4: 30}, 30)
    night = rules.advance(rules.leave(night, 4), 50)
    night = rules.leave(rules.end_race(night, {1: 60, 2: 50, 3: 40}, 60), 1)
    assert scoring.standings(night)[0].seat == 0
    assert {side.score for side in scoring.sides(night)} == {(4 + 1 + 3 + 0) / 2}
