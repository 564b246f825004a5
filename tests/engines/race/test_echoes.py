"""A fitted race ranks by letters, so words that rivals have sent must not be worth copying."""

from engines.race.shots import Shot, fire
from engines.race.waves import Difficulty
from tests.engines.race.sky import shoot, sky_with

CHAT = "comet lunar orbit solar venus"
SKY = sky_with(*CHAT.split(), difficulty=Difficulty.FITTED)
CLEARED = shoot(SKY, CHAT, at=1)


def test_copied_chat_scores_two_words_however_often_it_is_sent():
    race = shoot(shoot(CLEARED, CHAT, racer=2, at=5), CHAT, racer=2, at=6)
    assert (race.racers[2].letters, race.racers[2].accuracy) == (10, 1)


def test_words_from_a_form_or_a_close_second_all_score():
    race, _ = fire(shoot(CLEARED, CHAT, racer=2, at=2), Shot(3, CHAT, 5, 5, sighted=SKY.ships))
    assert [race.racers[racer].letters for racer in (2, 3)] == [25, 25]
