import pytest

from engines.errors import Refusal
from engines.race.words import MAX_LIST_BYTES, read_word_list

FRENCH = ("forêt", "été", "château", "cœur", "arbre", "rivière")
RUSSIAN = ("комета", "звезда", "ракета", "планета", "солнце", "облако", "дерево", "собака")
JAPANESE = ("さくら", "宇宙", "ロケット", "ともだち", "学校", "でんしゃ", "図書館", "りんご")


def read(words, encoding, end="\r\n"):
    return read_word_list(end.join(words).encode(encoding), "list.txt")


@pytest.mark.parametrize("words", [FRENCH, RUSSIAN, JAPANESE])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_unicode_is_read_without_comment(words, encoding, end):
    word_list = read(words, encoding, end)
    assert (word_list.words, word_list.report()) == (words, f"{len(words)} words")


@pytest.mark.parametrize(
    ("words", "encoding", "name"),
    [
        (FRENCH, "cp1252", "Windows-1252"),
        (("café",), "cp1252", "Windows-1252"),
        (FRENCH, "mac_roman", "Mac Roman"),
        (("bär", "größe", "tür"), "mac_roman", "Mac Roman"),
        (("niño", "árbol", "río"), "mac_roman", "Mac Roman"),
        (("żółw", "książka", "gęś", "łąka"), "cp1250", "Windows-1250"),
        (("řeka", "hvězda", "měsíc", "kůň"), "cp1250", "Windows-1250"),
        (("güneş", "yıldız", "dağ"), "cp1254", "Windows-1254"),
        (RUSSIAN, "cp1251", "Windows-1251"),
        (JAPANESE, "cp932", "cp932"),
    ],
)
def test_a_legacy_encoding_is_recognised_and_named(words, encoding, name):
    word_list = read(words, encoding)
    assert word_list.words == words
    assert f"read as {name}" in word_list.report()


def test_accents_garbled_by_a_spreadsheet_are_repaired():
    word_list = read_word_list("\n".join(FRENCH).encode().decode("cp1252").encode(), "list.txt")
    assert word_list.words == FRENCH
    assert "repaired" in word_list.report()


@pytest.mark.parametrize("damaged", [b"caf\xc3", b"ca\0fe", b"?\xc3\xb3d?"])
def test_a_damaged_word_is_skipped_and_spoils_no_other(damaged):
    word_list = read_word_list("\n".join(FRENCH).encode() + b"\n" + damaged, "list.txt")
    assert word_list.words == FRENCH
    assert "letters lost" in word_list.report()


def test_terminal_colours_are_ignored():
    assert read_word_list(b"\x1b[31mcomet\x1b[0m\nstar", "list.txt").words == ("comet", "star")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"PK\x03\x04\x14\0xl/workbook.xml", "CSV UTF-8"),
        (b"\x89PNG\r\n\x1a\n", "image"),
        (b"%PDF-1.7\nstream", "PDF"),
        (b"{\\rtf1\\ansi comet}", "RTF"),
        (b"<!DOCTYPE html><p>comet</p>", "web page"),
        (bytes(range(256)), "not (a )?text"),
        (b"", "empty"),
        (b"\xef\xbb\xbf \r\n", "empty"),
        pytest.param(b"a" * (MAX_LIST_BYTES + 1), "256 KiB", id="too large"),
    ],
)
def test_a_file_that_is_no_word_list_is_refused_with_the_cause(data, cause):
    with pytest.raises(Refusal, match=cause):
        read_word_list(data, "list.txt")


def test_a_file_at_the_size_limit_is_read():
    assert read_word_list(b"comet".ljust(MAX_LIST_BYTES), "list.txt").words == ("comet",)
