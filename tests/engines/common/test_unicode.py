import sys
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engines.common.unicode import normalise

FORMS = ["NFC", "NFD", "NFKC", "NFKD"]


@given(st.sampled_from(FORMS), st.lists(st.text(max_size=30)).map("a".join))
def test_ordinary_text_is_normalised_as_the_standard_says(form, text):
    assert normalise(form, text) == unicodedata.normalize(form, text)


def test_a_long_row_of_signs_is_kept():
    assert normalise("NFC", "─❤️ " * 40) == "─❤️ " * 40


def test_no_kind_of_accent_can_be_piled_up():
    decomposed = {char: unicodedata.normalize("NFKD", char) for char in map(chr, range(sys.maxunicode // 8))}
    accents = [char for char, parts in decomposed.items() if unicodedata.combining(parts[0])]
    assert len(accents) > 900
    for accent in accents:
        assert normalise("NFKD", f"a{accent * 40}b") == unicodedata.normalize("NFKD", f"a{accent * 30}b")


@pytest.mark.parametrize("form", FORMS)
def test_a_letter_under_a_file_of_accents_is_cut_short(form):
    assert len(normalise(form, "a" + "\u0301\u0316" * 65_000)) <= 31
