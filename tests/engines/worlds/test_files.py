import json
import sys

import pytest

from engines.common.errors import Refusal
from engines.worlds import files as story_files
from engines.worlds.files import MAX_FILE_BYTES, StoryFile, StoryFormat, load_engine, recognise
from tests.engines.fiction.reading import story_bytes

ZCODE = story_bytes("bench.z5")
INK = story_bytes("ferry.ink.json").decode("utf-8-sig").replace("One crossing", "Une traversée")


def blorb(**chunks):
    body = b"IFRS" + b"".join(
        kind.encode().ljust(4) + len(data).to_bytes(4) + data + bytes(len(data) % 2)
        for kind, data in chunks.items()
    )
    return b"FORM" + len(body).to_bytes(4) + body


def test_a_blorb_is_reduced_to_its_story_whatever_its_name():
    file = recognise(blorb(PNG=bytes(5_000_001), ZCOD=ZCODE), "words.txt")
    assert file == recognise(ZCODE) == recognise(file.story)
    assert file.format is StoryFormat.ZCODE
    assert file.story.rstrip(b"\0") == ZCODE.rstrip(b"\0")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("wrapping", ["{}", "var storyContent = {};\r\n"])
def test_ink_is_reduced_to_its_json(encoding, wrapping):
    assert recognise(wrapping.format(INK).encode(encoding)) == StoryFile(StoryFormat.INK, INK.encode())


def test_ink_that_was_laid_out_and_sorted_is_known():
    laid_out = json.dumps(dict(reversed(json.loads(INK).items())), indent=2).encode()
    assert recognise(laid_out).story == laid_out


REFUSED = {
    "Glulx": (b"Glul\x00\x03\x01\x02" + bytes(99), "Glulx.*Look for a Z-code edition"),
    "Glulx Blorb": (blorb(GLUL=b"Glul"), "Glulx"),
    "TADS 2": (b"TADS2 bin\n\r\x1a", "TADS.*instead"),
    "TADS 3": (b"T3-image\r\n\x1a", "TADS"),
    "Twine": (b'<html><body><tw-storydata name="A">', "Twine.*use ink"),
    "Twee": (b":: StoryTitle\nA", "Twine"),
    "version 6": (b"\x06" + ZCODE[1:], "version 6.*Look for"),
    "ink source": (story_bytes("ferry.ink"), "uncompiled ink.*Export to JSON"),
    "pictures alone": (blorb(PNG=b"x"), "no Z-code story"),
    "half a story": (ZCODE[:1500], "cut off"),
    "half a header": (ZCODE[:30], "cut off"),
    "half a Blorb": (blorb(ZCOD=ZCODE)[:900], "cut off"),
    "half of ink": (INK.encode()[:300], "cut off"),
    "bottomless ink": (b'{"inkVersion":21,"root":' + b"[" * 100_000, "damaged"),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_a_story_that_cannot_be_played_is_refused_by_name(kind):
    data, message = REFUSED[kind]
    with pytest.raises(Refusal, match=message):
        recognise(data, "story.z5")


def test_a_file_past_the_limit_is_refused():
    with pytest.raises(Refusal, match="larger than 16 MB"):
        recognise(bytes(MAX_FILE_BYTES + 1))


@pytest.mark.parametrize(
    "data",
    [
        b"* Hund -> dog\n* Katze -> cat\n",
        b"start -> BEGIN\nfinish -> END\nstop -> HALT\n",
        b"Glulx\nTwine\n",
        b'{"words": ["inkVersion"]}',
        b'<world format="1"><room id="a">Signs point -> END</room></world>',
        "comet\nplanet\n".encode("utf-16-be"),
    ],
)
def test_other_files_are_left_to_their_own_readers(data):
    assert recognise(data, "story.z5") is None


def test_zcode_on_python_3_11_says_what_it_needs(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "version_info", (3, 11, 9))
        with pytest.raises(Refusal, match=r"needs Python 3\.12"):
            load_engine(recognise(ZCODE))


def test_ink_without_its_library_says_what_to_do(monkeypatch):
    monkeypatch.setattr(story_files, "HAS_INK", False)
    with pytest.raises(Refusal, match="Docker image"):
        load_engine(recognise(INK.encode()))


def test_an_empty_story_is_not_taken_for_a_word_list():
    with pytest.raises(Refusal, match="cut off"):
        recognise(b"", "story.z5")
