import re
from zlib import crc32

import pytest

from engines.common.errors import Refusal
from engines.race.words import (
    BUNDLED_LISTS,
    bundled_list,
    fold_without_accents,
    list_for_locale,
)
from engines.study.files import read_word_list


@pytest.mark.parametrize("name", BUNDLED_LISTS)
def test_a_bundled_list_is_large_unique_and_passes_the_upload_rules(name):
    words = bundled_list(name)
    uploaded = read_word_list("\n".join(words).encode(), f"{name}.txt")
    assert len({fold_without_accents(word) for word in words}) == len(words) >= 1000
    assert uploaded.words == words == tuple(sorted(words))
    assert not uploaded.remarks()


@pytest.mark.parametrize("name", BUNDLED_LISTS)
def test_a_bundled_list_has_words_for_every_wave(name):
    least = (550, 650, 350, 150) if name == "english" else (120, 160, 90, 50)
    lengths = [len(word) for word in bundled_list(name)]
    for (shortest, longest), count in zip([(3, 4), (5, 6), (7, 8), (9, 12)], least, strict=True):
        assert sum(shortest <= length <= longest for length in lengths) >= count


def test_english_needs_no_special_keys_and_leaves_out_chat():
    words = bundled_list("english")
    chat = {
        "the",
        "and",
        "you",
        "good",
        "luck",
        "nice",
        "yes",
        "wow",
        "what",
        "race",
        "game",
        "stop",
        "start",
    }
    assert all(re.fullmatch("[a-z]{3,12}", word) for word in words)
    assert chat.isdisjoint(words)


def test_an_unknown_name_is_refused_with_the_choices():
    with pytest.raises(Refusal, match="english, spanish"):
        bundled_list("../english")


def test_english_stays_as_released_because_the_daily_race_is_dealt_from_it():
    assert crc32(" ".join(bundled_list("english")).encode()) == 1304000229


@pytest.mark.parametrize(
    ("locale", "name"), [("pt-BR", "portuguese"), ("es_419", "spanish"), ("tr", "turkish"), ("ja", None)]
)
def test_a_locale_has_the_list_in_its_language(locale, name):
    assert list_for_locale(locale) == name
