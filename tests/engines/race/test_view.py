import re
from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st
from wcwidth import wcswidth

from engines.race.canvas import CanvasPosition
from engines.race.fleet import MAX_SHIPS, advance
from engines.race.sprites import WATERMARK, Explosion, Star
from engines.race.view import board, status
from engines.race.waves import Difficulty
from tests.engines.race.sky import fresh, shoot, sky_with, words_of


def read(race):
    return str(board(race)).replace(WATERMARK, "")


@given(st.integers(), st.floats(0, 60))
def test_the_only_lower_case_words_are_the_live_ships(seed, now):
    race = advance(fresh(seed, difficulty=Difficulty.EASY), now)
    race = shoot(race, race.ships[0].word)
    assert sorted(re.findall("[a-z]+", read(race))) == sorted(words_of(race))


@given(st.lists(st.text("a猫é", min_size=1, max_size=8), min_size=MAX_SHIPS, max_size=MAX_SHIPS, unique=True))
def test_a_full_sky_of_wide_words_shows_them_all_in_28_columns(words):
    shown = read(sky_with(*words))
    assert max(map(wcswidth, shown.splitlines())) == 28
    assert sorted(re.findall("<(.*?)>", shown)) == sorted(words)


def test_a_ship_descends_and_is_finished_when_it_lands():
    ship = sky_with("comet").ships[0]
    assert [ship.animate(now).position.row for now in (0, 10, 19.9)] == [0, 7, 13]
    assert ship.animate(20) is None


def test_stars_drift_for_ever_and_explosions_finish():
    star, explosion = Star(CanvasPosition(0, 3), 0, 0.5), Explosion(CanvasPosition(2, 2), began=5)
    assert [star.animate(now).position for now in (4, 28)] == [(2, 3), (0, 3)]
    assert explosion.animate(6.5).position == (2, 2)
    assert explosion.animate(7) is None


def test_a_kill_leaves_an_explosion():
    assert "*" in read(shoot(sky_with("comet"), "comet"))


def test_the_status_gives_clock_wave_and_shields():
    assert status(advance(fresh(difficulty=Difficulty.EASY), 22)) == "1:08 left · Wave 2 · Shields 3"


@given(st.integers(), st.floats(0, 60))
def test_a_short_board_has_its_rows_and_the_most_urgent_ship(seed, now):
    race = advance(fresh(seed, difficulty=Difficulty.EASY), now)
    rows = str(board(race, rows=6)).replace(WATERMARK, "").splitlines()
    assert len(rows) == 7
    assert rows[0].strip()
    assert all(ship.word in "".join(rows) for ship in race.most_urgent()[:6])


def test_the_watermark_never_splits_a_conjunct():
    assert sky_with("ප්\u200dරශ්න").ships[0].label == f"ප්\u200dර{WATERMARK}ශ්න"


def test_only_a_short_board_fills_a_blank_top_row():
    race = replace(sky_with(), stars=())
    assert [str(board(race, rows=rows)).split("\n")[0] for rows in (6, 14)] == [".", ""]
