import pytest

from engines.common.errors import Refusal
from engines.race.words import bundled_list
from engines.study.files import ENCODINGS, MAX_LIST_BYTES, read_word_list, reading

FRENCH = ("forêt", "été", "château", "cœur", "arbre", "rivière")
RUSSIAN = ("комета", "звезда", "ракета", "планета", "солнце", "облако", "дерево", "собака")
JAPANESE = ("さくら", "宇宙", "ロケット", "ともだち", "学校", "でんしゃ", "図書館", "りんご")


def read(words, encoding, end="\r\n"):
    return read_word_list(end.join(words).encode(encoding), "list.txt")


@pytest.mark.parametrize("words", [FRENCH, RUSSIAN, JAPANESE])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_unicode_is_read_without_comment(words, encoding, end):
    word_list = read(words, encoding, end)
    assert (word_list.words, word_list.remarks()) == (words, "")


@pytest.mark.parametrize(
    ("words", "encoding", "name"),
    [
        (FRENCH, "cp1252", "Windows-1252"),
        (FRENCH, "utf-16-le", "UTF-16-LE"),
        (RUSSIAN, "utf-16-be", "UTF-16-BE"),
        (JAPANESE, "utf-16-le", "UTF-16-LE"),
        (FRENCH, "mac_roman", "Mac Roman"),
        (("bär", "größe", "tür"), "mac_roman", "Mac Roman"),
        (("niño", "árbol", "río", "canción"), "mac_roman", "Mac Roman"),
        (("żółw", "książka", "gęś", "łąka"), "cp1250", "Windows-1250"),
        (("řeka", "hvězda", "měsíc", "kůň"), "cp1250", "Windows-1250"),
        (("güneş", "yıldız", "dağ"), "cp1254", "Windows-1254"),
        (RUSSIAN, "cp1251", "Windows-1251"),
        (JAPANESE, "cp932", "cp932"),
    ],
)
def test_an_encoding_that_had_to_be_guessed_is_named(words, encoding, name):
    word_list = read(words, encoding)
    assert word_list.words == words
    assert name.startswith("UTF") or f"read as {name}" in word_list.report()


@pytest.mark.parametrize("encoding", ["cp1252", "mac_roman"])
def test_line_ends_do_not_sway_the_guess(encoding):
    words = bundled_list("french")[::97]
    assert read(words, encoding, "\r").words == read(words, encoding, "\n").words == words


def test_accents_garbled_by_a_spreadsheet_are_repaired():
    word_list = read_word_list("\n".join(FRENCH).encode().decode("cp1252").encode(), "list.txt")
    assert word_list.words == FRENCH


def test_a_guess_misled_by_a_stray_byte_is_shown_with_its_remedy():
    report = read_word_list("\n".join(FRENCH).encode() + b"\ncaf\xe9\ntable", "list.txt").report()
    assert "set the encoding option" in report


@pytest.mark.parametrize("damaged", [b"caf\xc3", b"?\xc3\xb3d?"])
def test_a_damaged_word_is_skipped_and_spoils_no_other(damaged):
    word_list = read_word_list("\n".join(FRENCH).encode() + b"\n" + damaged, "list.txt")
    assert word_list.words == FRENCH
    assert "letters lost" in word_list.report()


@pytest.mark.parametrize("name", [*ENCODINGS, "latin2", "cp1250", "Shift_JIS", "utf16"])
def test_a_chosen_encoding_is_obeyed(name):
    word = next(word for word in ("été", "ёж", "ζω", "ไป", "星", "ab") if can_write(word, name))
    assert read_word_list(word.encode(name), "list.txt", encoding=name).words == (word,)


def can_write(word, encoding):
    return word.encode(encoding, "replace").decode(encoding) == word


@pytest.mark.parametrize("name", ["klingon", "zlib", "punycode", "unicode_escape", "a\0"])
def test_an_unknown_encoding_is_refused_with_the_choices(name):
    with pytest.raises(Refusal, match="Choose from: UTF-8"):
        read_word_list(b"comet", "list.txt", encoding=name)


@pytest.mark.parametrize("damaged", [b"ca\0fe", b"caf\xe9"])
def test_damage_that_misleads_the_guess_costs_one_word_once_the_encoding_is_given(damaged):
    data = damaged + b"\n" + "\n".join(FRENCH).encode()
    assert read_word_list(data, "list.txt", encoding="utf-8").words == FRENCH


@pytest.mark.parametrize("first", ["BMW", "OTTO", "MZungu"])
def test_a_list_that_begins_like_a_binary_file_is_read(first):
    assert read((first, "Škoda"), "utf-8").words == (first.lower(), "škoda")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"PK\x03\x04\x14\0xl/workbook.xml", "damaged"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "image"),
        (b"%PDF-1.7\nstream", "PDF"),
        (b"{\\rtf1\\ansi comet}", "rich text"),
        (b"<!DOCTYPE html><p>comet</p>", "web page"),
        (bytes(range(256)) * 3, "not plain text"),
        (b"", "empty"),
        (b"\xef\xbb\xbf \r\n", "empty"),
        pytest.param(b"a" * (MAX_LIST_BYTES + 1), "10 MiB", id="too large"),
    ],
)
def test_a_file_that_is_no_word_list_is_refused_with_the_cause(data, cause):
    with pytest.raises(Refusal, match=cause):
        read_word_list(data, "list.txt")


def test_a_file_at_the_size_limit_is_read(monkeypatch):
    monkeypatch.setattr(reading, "MAX_LIST_BYTES", 1000)
    assert read_word_list(b"comet".ljust(1000), "list.txt").words == ("comet",)
