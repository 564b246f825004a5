import unicodedata
from dataclasses import replace
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engines.race.fleet import advance
from engines.race.scoring import Attempt, Racer, Verdict
from engines.race.shots import Shot, fire
from engines.race.state import RaceOutcome
from engines.race.view import board, judged
from tests.engines.race.sky import fresh, shoot, sky_with, words_of


def test_a_kill_scores_ten_a_letter_times_the_multiplier_then_raises_it():
    race = shoot(sky_with("comet", "sun"), "comet")
    assert (race.racers[1].score, race.racers[1].multiplier, words_of(race)) == (50, 2, ["sun"])
    assert shoot(race, "sun").racers[1].score == 50 + 60


def test_a_typo_resets_only_that_racers_multiplier():
    race = shoot(shoot(shoot(sky_with("comet", "sun"), "comet"), "sun", racer=2), "commet")
    assert [race.racers[n].multiplier for n in (1, 2)] == [1, 2]


@pytest.mark.parametrize(
    ("word", "typed"),
    [
        ("comet", "Comet."),
        ("comet", "“COMET!”"),
        ("l'été", "L’ÉTÉ"),
        ("été", unicodedata.normalize("NFD", "été")),
        ("comet", "ｃｏｍｅｔ"),
    ],
)
def test_what_a_phone_does_to_a_word_never_matters(word, typed):
    assert not shoot(sky_with(word), typed).ships


@pytest.mark.parametrize("gap", [" ", ",", "\n", ". ", ";", "…", "...", "\u00a0", "、", "。"])
def test_a_message_may_hold_several_words(gap):
    assert shoot(sky_with("comet", "sun", "moon"), f"comet{gap}sun{gap}moon").racers[1].kills == 3


@pytest.mark.parametrize("chat", ["good luck", "look at that comet go", "https://comet.test/comet", "🎉", ""])
def test_a_spectators_chat_changes_nothing(chat):
    race = sky_with("comet")
    assert shoot(race, chat, aimed=False) == race


@pytest.mark.parametrize(("behind", "points"), [(1.5, 25), (1.51, 0)])
def test_a_close_second_gets_half_and_nobody_loses_a_streak(behind, points):
    race = shoot(sky_with("comet", "sun"), "sun", racer=2)
    race = shoot(shoot(race, "comet", at=3), "comet", racer=2, at=3 + behind)
    assert (race.racers[2].score, race.racers[2].multiplier) == (30 + 2 * points, 2)


def test_timestamps_decide_whatever_the_order_of_arrival():
    shots = [(1, "comet", 2.0), (2, "comet", 1.0), (1, "sun", 3.0), (2, "sun", 3.5)]
    for order in permutations(shots):
        race = sky_with("comet", "sun")
        for racer, word, at in order:
            race = shoot(race, word, racer, at)
        assert [(race.racers[n].score, race.racers[n].kills) for n in (1, 2)] == [(25 + 30, 1), (50 + 30, 1)]


def test_sending_a_word_twice_neither_scores_nor_counts_as_a_typo():
    once = shoot(sky_with("comet"), "comet")
    assert shoot(once, "comet").racers == once.racers


def test_a_word_stops_being_forgiven_long_after_its_ship():
    race = shoot(shoot(sky_with("comet", "sun"), "comet", racer=2), "sun")
    assert shoot(advance(race, 8), "comet").racers[1].multiplier == 2
    assert shoot(advance(race, 12), "comet").racers[1].multiplier == 1


@pytest.mark.parametrize(("sent", "outcome"), [(19.9, None), (20.1, RaceOutcome.LOST)])
def test_a_shot_that_arrives_after_the_landing_counts_if_sent_before(sent, outcome):
    race = shoot(advance(sky_with("comet", grace=1.0), 20.5), "comet", at=sent)
    assert advance(race, 22).outcome is outcome


def test_a_shot_sent_after_time_is_up_is_ignored():
    race = sky_with("comet", seconds=30, grace=1.0)
    assert shoot(race, "comet", at=30.2) == race


@pytest.mark.parametrize("word", ["comet", "été", "猫"])
def test_a_word_copied_from_the_board_scores_nothing(word):
    race = sky_with(word)
    copied = str(board(race)).split(">")[0].split("<")[1]
    after, judgements = fire(race, Shot(1, copied, 0, 0))
    assert after == race
    assert [judgement.verdict for judgement in judgements] == [Verdict.PASTED]


def test_results_count_kills_streak_accuracy_and_speed():
    race = shoot(sky_with("comet", "orbit", "lunar"), "comet orbit oops lunar")
    racer = race.racers[1]
    assert (racer.kills, racer.best_streak, racer.accuracy, racer.wpm(until=30)) == (3, 2, 0.75, 6)


@pytest.mark.parametrize(("seconds_a_word", "inhuman"), [(0.1, True), (0.4, False)])
def test_only_inhuman_speed_is_flagged(seconds_a_word, inhuman):
    words = ["comet", "orbit", "lunar", "solar", "flare", "probe"]
    race = sky_with(*words)
    for n, word in enumerate(words, 1):
        race = shoot(race, word, at=n * seconds_a_word)
    assert race.racers[1].is_inhuman is inhuman


def test_a_flood_of_misses_is_counted_in_full_but_takes_no_room():
    race = shoot(sky_with("comet"), "comet")
    for second in range(100):
        race = shoot(race, "miss " * 30, at=second / 10)
    assert len(race.racers[1].attempts) == 3
    assert race.racers[1].accuracy == 1 / 3001


@given(
    st.lists(st.sampled_from([Verdict.KILL, Verdict.ASSIST, Verdict.LATE, Verdict.TYPO]), min_size=2),
    st.data(),
)
def test_the_running_tally_equals_a_fresh_one_even_if_a_word_arrives_late(verdicts, data):
    sent = [Attempt(verdict, n, n, 0 if verdict is Verdict.TYPO else 5) for n, verdict in enumerate(verdicts)]
    arrived = list(sent)
    arrived.append(arrived.pop(data.draw(st.integers(0, len(sent) - 1))))
    running, fresh = Racer.tally(0, 0, ()), Racer.tally(0, 0, sent)
    for attempt in arrived:
        running = running.after(attempt, 0)
    assert replace(running, attempts=()) == replace(fresh, attempts=())
    assert running.accuracy == fresh.accuracy


@pytest.mark.parametrize(("behind", "verdict"), [(8, Verdict.ASSIST), (9, Verdict.LATE), (15, Verdict.LATE)])
def test_a_word_that_a_form_showed_scores_for_a_while_and_is_never_a_typo(behind, verdict):
    opened = sky_with("comet", "sun")
    race = advance(shoot(shoot(opened, "comet", racer=2), "sun"), behind)
    _, judgements = fire(race, Shot(1, "comet comet", behind, behind, sighted=opened.ships))
    assert [judgement.verdict for judgement in judgements] == [verdict, Verdict.REPEAT]


def test_a_word_from_long_ago_is_called_late_as_it_was_typed():
    race = advance(shoot(sky_with("comet"), "comet", racer=2), 15)
    assert str(judged(fire(race, Shot(1, "Comet", 15, 15))[1])).startswith("Comet: far too late")


def test_words_that_differ_only_in_accents_never_fly_together_if_accents_are_forgiven():
    race = advance(fresh(words=("où", "ou", "été"), forgiving=True), 10)
    assert sorted(ship.key for ship in race.ships) == ["ete", "ou"]
    assert not shoot(race, "ete ou").ships
