import json
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st
from wcwidth import wcswidth

from engines.errors import Refusal
from engines.race.words import MAX_WORD_WIDTH, fold, read_word_list


def read(*lines):
    return read_word_list("\n".join(lines).encode(), "list.txt")


@pytest.mark.parametrize(
    ("entry", "word"),
    [
        ("L’ÉTÉ", "l'été"),
        ("e\u0301te\u0301", "été"),
        ("**arc-en-ciel**", "arc-en-ciel"),
        ("Straße", "straße"),
        ("der Hund", "hund"),
        ("@everyone", "everyone"),
        ("नदी", "नदी"),
        ("星", "星"),
        ("星" * 8, "星" * 8),
        ("a" * 16, "a" * 16),
    ],
)
def test_one_word_is_a_list(entry, word):
    assert read(entry).words == (word,)


@pytest.mark.parametrize(
    ("entry", "reason"),
    [
        ("STRASSE", "already in the list"),
        ("ice cream", "more than one word"),
        ("r2d2", "digits or symbols"),
        ("a@b", "digits or symbols"),
        ("#NAME?", "digits or symbols"),
        ("ha" + "\u0316" * 5, "digits or symbols"),
        ("a" * 17, "wider than 16 columns"),
        ("星" * 9, "wider than 16 columns"),
        ("x", "a single letter"),
        ("שלום", "right-to-left"),
        ("قمر", "right-to-left"),
    ],
)
def test_an_unusable_entry_is_skipped_with_its_reason_and_line(entry, reason):
    word_list = read("straße", "comet", entry)
    count, heading, group = word_list.report().splitlines()
    assert (word_list.words, count, heading) == (("straße", "comet"), "2 words", "Skipped 1:")
    assert reason in group
    assert group.endswith("(line 3)")


def test_the_report_stays_short_and_harmless():
    bad = ["comet", "```@everyone " * 9, "r2d2" * 30, "a" * 99, "x", "שלום" * 9, "caf\ufffd" * 20, ""]
    rows = ["Word;" + "Meaning" * 30, *(f"{entry};note" for entry in bad * 50), *["# note " * 9] * 5]
    report = read_word_list("\n".join(rows).encode(), "list.csv").report()
    assert len(report) <= 1200
    assert report.count("\n- ") == 9
    assert set(report).isdisjoint("`@")


PIECES = st.sampled_from(
    [
        *'\n\t,;|"#:[]<> ',
        "Word",
        "comet",
        "Total",
        "3",
        "sep=;\n",
        "#separator:",
        "#guid column:1\n",
        "{{c1::",
    ]
)
TEXTS = st.lists(PIECES | st.text(max_size=4), max_size=25).map("".join)
JSON = st.lists(st.text(st.characters(), max_size=6)).map(json.dumps)


@given(st.binary() | (TEXTS | JSON).map(str.encode), st.sampled_from(["a.txt", "a.csv", "a.json"]))
def test_any_file_gives_words_that_fit_the_board_or_a_refusal(data, filename):
    try:
        word_list = read_word_list(data, filename)
    except Refusal:
        return
    assert len({fold(word) for word in word_list.words} - {""}) == len(word_list.words) > 0
    assert len(word_list.report().encode().decode()) <= 1200
    for word in word_list.words:
        assert 0 < wcswidth(word) <= MAX_WORD_WIDTH
        assert unicodedata.is_normalized("NFC", word)
        assert all(unicodedata.category(char)[0] in "LM" or char in "'-" for char in word)
