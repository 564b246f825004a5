import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engines.race.words import fold, fold_without_accents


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


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("coeur", "cœur"),
        ("OEUF", "Œuf"),
        ("aeble", "æble"),
        ("еж", "ёж"),
        ("şcoală", "școală"),
        ("ŢARĂ", "țară"),
        ("hoà", "hòa"),
        ("khoẻ", "khỏe"),
        ("thuỷ", "thủy"),
        ("hoạ", "họa"),
        ("Hawai'i", "hawaiʻi"),
        ("‘ohana", "ʻohana"),
        ("σ'αγαπώ", "σ\u1fbdαγαπώ"),
        ("молоко", "молоко\u0301"),
        ("україна", "украї\u0301на"),
        ("അവന\u0d4d\u200d", "അവൻ"),
        ("പാല\u0d4d\u200d", "പാൽ"),
        ("λόγοσ", "λόγος"),
        ("col.legi", "col·legi"),
        ("coŀlegi", "col·legi"),
        ("ශ්රී", "ශ්\u200dරී"),
    ],
)
def test_two_spellings_of_one_letter_are_alike(typed, shown):
    assert fold(typed) == fold(shown) != ""


@pytest.mark.parametrize(
    ("one", "other"),
    [("мой", "мои"), ("їх", "іх"), ("ѓа", "га"), ("かき", "かぎ"), ("कील", "केल"), ("അവൻ", "അവന\u0d4d")],
)
def test_letters_that_tell_words_apart_stay_apart_even_without_accents(one, other):
    assert fold(one) != fold(other)
    assert fold_without_accents(one) != fold_without_accents(other)


@pytest.mark.parametrize(
    ("typed", "shown"),
    [("ete", "Été!"), ("zolw", "żółw"), ("duong", "đường"), ("ol", "øl"), ("κοσμος", "κόσμος")],
)
def test_a_missing_accent_misses_unless_it_is_forgiven(typed, shown):
    assert fold(typed) != fold(shown)
    assert fold_without_accents(typed) == fold_without_accents(shown)


@pytest.mark.parametrize("token", ["", "...", "123", "<@1234>", "🚀", "1️⃣", "\u200b", "\u3164", "\u0301"])
def test_a_token_without_letters_folds_to_nothing(token):
    assert fold(token) == ""


@given(st.text(st.characters(max_codepoint=127)))
def test_the_ascii_path_agrees_with_the_general_one(token):
    assert fold(token) == fold(token + "\u200b")


@given(st.text(st.characters(categories=["L", "P"], max_codepoint=0x24F)))
def test_composed_and_decomposed_forms_fold_alike(token):
    assert fold(unicodedata.normalize("NFD", token)) == fold(token)
