import pytest

from engines.common.errors import Refusal
from engines.study.files import anki_packages, read_again, read_upload, read_word_list, reading
from tests.engines.study.files.packing import apkg, ods, xlsx, zipped

ROWS = [("Word", "Meaning"), ("la luna", "moon"), ("el sol", "sun")]
CARDS = tuple(ROWS[1:])
DECKS = {
    "Spanish::Sky": [("<b>la luna</b>[sound:luna.mp3]", "moon"), ROWS[2]],
    "Spanish::Pets": [("el gato", "cat")],
}


@pytest.mark.parametrize(
    "data", [xlsx(Sky=ROWS), ods(ROWS), xlsx(Cover=[("Week 3",)], Sky=ROWS)], ids=["xlsx", "ods", "cover"]
)
def test_a_workbook_is_a_deck(data):
    assert read_word_list(data, "sky").cards == CARDS


def test_another_sheet_is_read_with_its_own_header():
    first, rows = read_upload(xlsx(Sky=ROWS, Numbers=[("tres", 3), ("diez", 10)]), "week.xlsx", None, None)
    assert (first.sheets, 'Only the sheet "Sky"' in first.remarks()) == (["Sky", "Numbers"], True)
    numbers = read_again(rows, 1)
    assert numbers.words == ("tres", "diez")
    assert read_again(rows, numbers.layout._replace(meaning=1)).cards == (("tres", "3"), ("diez", "10"))


@pytest.mark.parametrize("is_current", [True, False])
def test_an_anki_package_is_read_whole_or_by_sub_deck(is_current):
    whole, rows = read_upload(apkg(DECKS, is_current=is_current), "spanish.apkg", None, None)
    assert whole.cards == (*CARDS, ("el gato", "cat"))
    assert whole.sheets == ["", "Spanish::Pets", "Spanish::Sky"]
    assert read_again(rows, 2).cards == CARDS


@pytest.mark.parametrize("data", [xlsx(Sky=ROWS * 50), apkg(DECKS)], ids=["xlsx", "apkg"])
def test_a_file_that_unpacks_past_the_cap_is_refused(data, monkeypatch):
    for module in (reading, anki_packages):
        monkeypatch.setattr(module, "MAX_UNPACKED_BYTES", 5000)
    with pytest.raises(Refusal, match="Unpacked"):
        read_word_list(data, "big")


def test_rows_too_large_to_store_are_refused(monkeypatch):
    monkeypatch.setattr(reading, "_MAX_STORED_BYTES", 50)
    with pytest.raises(Refusal, match="Unpacked"):
        read_upload(xlsx(Sky=ROWS), "big.xlsx", None, None)


@pytest.mark.parametrize(
    "data",
    [
        xlsx(Sky=ROWS)[:-40],
        zipped({"word/document.xml": "<w/>"}),
        zipped({"collection.anki21b": "not Zstandard"}),
        zipped({"collection.anki2": "not SQLite" * 100}),
        b"\xd0\xcf\x11\xe0" + bytes(600),
    ],
    ids=["cut short", "docx", "new Anki", "old Anki", "xls"],
)
def test_a_damaged_file_is_refused_with_what_to_do(data):
    with pytest.raises(Refusal, match="Save it again"):
        read_word_list(data, "deck")
