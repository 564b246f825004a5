import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engines.race.words import fold


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("Comet.", "comet"),
        ("**_comet_**", "comet"),
        ("||`comet`||", "comet"),
        ("“comet”…", "comet"),
        ("🚀comet❤️", "comet"),
        ("ℹ️comet™", "comet"),
        ("co\u200bm\u2060e\u00adt", "comet"),
        ("ＣＯＭＥＴ", "comet"),
        ("L’ÉTÉ", "l'été"),
        ("l´été", "l'été"),
        ("e\u0301te\u0301", "été"),
        ("arc‑en‑ciel", "arc-en-ciel"),
        ("¡STRASSE!", "straße"),
        ("ΚΌΣΜΟΣ", "κόσμος"),
        ("İNCİ", "inci"),
        ("IŞIK", "ışık"),
        ("ｶﾞﾗｽ。", "ガラス"),
    ],
)
def test_the_way_a_word_was_typed_does_not_matter(typed, shown):
    assert fold(typed) == fold(shown) != ""


@pytest.mark.parametrize(
    ("typed", "shown"),
    [("ete", "été"), ("lété", "l'été"), ("yoyo", "yo-yo"), ("comet2", "comet"), ("नद", "नदी"), ("ไม", "ไม้")],
)
def test_spelling_matters(typed, shown):
    assert fold(typed) != fold(shown)


@pytest.mark.parametrize("token", ["", "...", "123", "<@1234>", "🚀", "1️⃣", "\u200b", "\u3164", "\u0301"])
def test_a_token_without_letters_folds_to_nothing(token):
    assert fold(token) == ""


@given(st.text(st.characters(max_codepoint=127)))
def test_the_ascii_path_agrees_with_the_general_one(token):
    assert fold(token) == fold(token + "\u200b")


@given(st.text(st.characters(categories=["L", "P"], max_codepoint=0x24F)))
def test_composed_and_decomposed_forms_fold_alike(token):
    assert fold(unicodedata.normalize("NFD", token)) == fold(token)
