import json
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st
from wcwidth import wcswidth

from engines.common.errors import Refusal
from engines.race.words import MAX_WORD_WIDTH, fold
from engines.race.words.rules import Reason
from engines.study.files import read_word_list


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
        ("INDIA", "india"),
        ("aujourd'hui", "aujourd'hui"),
        ("Col·legi", "col·legi"),
        ("Hawaiʻi", "hawaiʻi"),
        ("ශ්\u200dරී", "ශ්\u200dරී"),
        ("co\u200dmet", "comet"),
        ("Mоcква", "москва"),
        ("молок\u00f3", "молоко\u0301"),
        ("c\u043emet", "comet"),
        ("IT-школа", "it-школа"),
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
        ("a·b", "digits or symbols"),
        ("домwork", "Latin and Cyrillic"),
        ("x", "a single letter"),
        ("שלום", "right-to-left"),
        ("قمر", "right-to-left"),
    ],
)
def test_an_unusable_entry_is_skipped_with_its_reason_and_line(entry, reason):
    word_list = read("straße", "comet", entry)
    count, _, heading, group = str(word_list.report()).splitlines()
    assert (word_list.words, count, heading) == (("straße", "comet"), "2 words", "Skipped 1:")
    assert reason in group
    assert group.endswith("(line 3)")


@pytest.mark.parametrize(
    ("entries", "words"),
    [
        ("SICAK, YAĞMUR, İNCİ, Ilık", "sıcak yağmur inci ılık"),
        ("IARNĂ, ŞCOALĂ, o casă", "iarnă şcoală casă"),
        ("INDIA, İzmir, PERU, CHILE, IRAN, ITALY", "india izmir peru chile iran italy"),
        ("el ele, o gün, ağaç", "ağaç"),
        ("to jest, o czym, żółw", "żółw"),
        ("el niño, la casa, de nada", "niño casa"),
        ("de hond, het huis, een boom", "hond huis boom"),
        ("l'acqua, un'isola, po'", "acqua isola po"),
        ("L'Aquila, Roma", "l'aquila roma"),
    ],
)
def test_capitals_and_articles_follow_the_language_of_the_list(entries, words):
    assert read(*entries.split(", ")).words == tuple(words.split())


def test_a_mended_look_alike_is_reported():
    assert "Look-alike letters from another alphabet were replaced (1)" in read("дом", "к\u006fт").report()


def test_the_report_stays_short_and_harmless():
    bad = ["comet", "```@everyone " * 9, "r2d2" * 30, "a" * 99, "x", "שלום" * 9, "caf\ufffd" * 20, ""]
    rows = ["Word;" + "Meaning" * 30, *(f"{entry};note" for entry in bad * 50), *["# note " * 9] * 5]
    report = read_word_list("\n".join(rows).encode(), "list.csv").remarks()
    assert len(report) <= 1200
    assert all(str(reason.value) in report for reason in (Reason.REPEATED, Reason.DAMAGED, Reason.COMMENT))
    assert set(str(report)).isdisjoint("`@")


PIECES = st.sampled_from(
    [
        *'\n\t,;|"#:[]<> ',
        "Word",
        "comet",
        "Total",
        "```\n",
        "::",
        "en",
        "3",
        "sep=;\n",
        "#separator:",
        "#guid column:1\n",
        "{{c1::",
    ]
)
TEXTS = st.lists(PIECES | st.text(max_size=4), max_size=25).map("".join)
VALUES = st.none() | st.text(st.characters(), max_size=6)
JSON = st.recursive(
    VALUES,
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["words", "x"]), inner),
    max_leaves=8,
).map(json.dumps)


@given(
    st.binary() | (TEXTS | JSON).map(str.encode),
    st.sampled_from(["a.txt", "a.csv", "a.json", "a.dic"]),
    st.sampled_from([None, "1", "2"]),
)
def test_any_file_gives_words_that_fit_the_board_or_a_refusal(data, filename, column):
    try:
        word_list = read_word_list(data, filename, column)
    except Refusal:
        return
    assert len({fold(word) for word in word_list.words} - {""}) == len(word_list.words)
    assert word_list.words or word_list.cards
    assert b"\0" not in str(word_list.report()).encode()
    assert len(word_list.remarks()) <= 1200
    for word in word_list.words:
        assert 0 < wcswidth(word) <= MAX_WORD_WIDTH
        assert unicodedata.is_normalized("NFC", word)
        assert all(unicodedata.category(char)[0] in "LM" or char in "'-·\u200c\u200d" for char in word)
