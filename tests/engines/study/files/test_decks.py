"""Vocabulary as teachers save it."""

import pytest

from engines.common.errors import Refusal
from engines.study.files import (
    NO_COLUMN,
    Layout,
    entries,
    formats,
    read_again,
    read_upload,
    read_word_list,
    sheets,
)


def read(text, filename="deck.csv", column=None):
    return read_word_list(text.encode(), filename, column)


@pytest.mark.parametrize(
    ("text", "answers", "words"),
    [
        (
            'Spanish,English\nla luna,moon\n"¿qué tal?",how is it going?\nel zumo / el jugo,juice',
            ["la luna", "¿qué tal?", "el zumo / el jugo"],
            "luna zumo jugo",
        ),
        (
            "das Haus;house\nder Baum;tree\nDeutsch;German\ndie Tür;door",
            ["das Haus", "der Baum", "Deutsch", "die Tür"],
            "haus baum deutsch tür",
        ),
        ("Deutsch;German\nHaus;house\nBaum;tree", ["Deutsch", "Haus", "Baum"], "deutsch haus baum"),
        ("pinyin,hanzi,english,hsk\nshū,书,book,1\nchá,茶,tea,1", ["书", "茶"], "书 茶"),
        ("Part 1\nEN,DE\nmoon,Mond\nPart two\nen,de,\nstar,Stern", ["moon", "star"], "moon star"),
        ("Handy/Telefon;phone\nBahn/Zug;train", ["Handy/Telefon", "Bahn/Zug"], "handy telefon bahn zug"),
        ("Weg, Pfad;path\nHaus;house", ["Weg, Pfad", "Haus"], "weg pfad haus"),
        ("a menudo;often\nel sol;sun\no bien;or else", ["a menudo", "el sol", "o bien"], "sol"),
        ("a casa;house\no sol;sun", ["a casa", "o sol"], "casa sol"),
        ("Das war ...;that was\nHaus;house", ["Das war ...", "Haus"], "haus"),
        ("قمر\tmoon\nשמש\tsun", ["قمر", "שמש"], ""),
        ("luna;moon\nUnit 2;\nsol;sun", ["luna", "sol"], "luna sol"),
    ],
)
def test_a_deck_keeps_whole_entries_and_a_plain_race_draws_single_words(text, answers, words):
    found = read(text)
    assert [card.answer for card in found.cards] == answers
    assert found.words == tuple(words.split())


def test_every_row_is_a_card_or_the_header_or_is_reported():
    found = read("Animals;\nWord;Meaning\ngato;cat\n;dog\npez;\ngato;cat\nWord;Meaning\n#NAME?;cow\nave;bird")
    assert found.cards == (("gato", "cat"), ("ave", "bird"))
    assert sorted(entry.line for entry in found.skipped) == [1, 4, 5, 6, 7, 8]
    assert "Line 2" in found.remarks()


def test_the_meaning_is_the_column_named_so_and_never_a_count():
    assert read("word,pos,meaning\nluna,noun,moon\nir,verb,to go").cards[0] == ("luna", "moon")
    assert read("the,5000\nand,4000\nof,3000").layout.meaning == NO_COLUMN


def test_a_heading_that_is_asked_for_shows_the_first_row_to_be_a_header():
    assert read("Neno,Maana\nmwezi,moon\njua,sun", column="maana").cards == (
        ("moon", "mwezi"),
        ("sun", "jua"),
    )


def test_a_cloze_is_a_card_with_a_gap():
    found = read("#separator:tab\nEn {{c1::été::season}} il fait {{c2::chaud}}\t", "anki.txt")
    assert found.cards == (("été", "En [season] il fait chaud"), ("chaud", "En été il fait […]"))


def test_a_file_is_read_again_in_any_layout():
    first, rows = read_upload(b"Neno,Maana,Note\nmwezi,moon,night\njua,sun,day", "deck.csv", None, None)
    assert first.cards[0] == ("Neno", "Maana")
    assert read_again(rows, Layout(0, 1, 2, has_header=1)).cards == (("moon", "night"), ("sun", "day"))
    assert read_again(rows, Layout(0, 0, NO_COLUMN, has_header=1)).words == ("mwezi", "jua")
    assert read_again(rows, first.layout).cards == first.cards


def test_more_cards_or_rows_than_the_limit_are_refused(monkeypatch):
    monkeypatch.setattr(entries, "MAX_CARDS", 2)
    monkeypatch.setattr(sheets, "MAX_ROWS", 3)
    assert len(read("uno,one\ndos,two").cards) == 2
    for text in ("uno,one\ndos,two\ntres,three", "uno\ndos\ntres\ncuatro"):
        with pytest.raises(Refusal, match="may hold 20,000 cards"):
            read(text)


@pytest.mark.parametrize("text", ["ab\r\n" * 20, "ab cd " * 20, "ab," * 20, "ab cd ef gh\n" * 5])
def test_a_file_far_past_the_limit_is_refused_before_it_is_split(text, monkeypatch):
    monkeypatch.setattr(sheets, "MAX_ROWS", 4)
    monkeypatch.delattr(formats, "_is_prose")
    with pytest.raises(Refusal, match="this one has more"):
        read(text, "list.txt")
