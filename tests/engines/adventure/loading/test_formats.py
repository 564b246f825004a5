import pytest

from engines.adventure import MAX_WORLD_BYTES, WorldError
from engines.adventure.loading.formats import convert_map, looks_like_world, read_world
from tests.engines.adventure.loading.trizbort.maps import desktop, room, web

FILES = {
    "ours": b'<world format="1">\n<room name="Caf\xc3\xa9"/></world>',
    "desktop": desktop(room(1, "Café")),
    "web": web({"id": 1, "type": "Room", "name": "Café"}, indent=1),
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("kind", FILES)
def test_every_format_is_known_by_its_content(kind, encoding):
    data = FILES[kind].decode().replace("\n", "\r\n").encode(encoding)
    assert looks_like_world(data, "words.txt")
    assert [place.name for place in read_world(data, "sample").rooms.values()] == ["Café"]


@pytest.mark.parametrize(
    ("data", "filename", "expected"),
    [
        (FILES["web"][:30], "map.json", True),
        (b"<wrold><room name=", "story", True),
        (b"```json\n" + FILES["web"], "map.json", True),
        (b"My map\n" + FILES["desktop"], "map.txt", True),
        (b"", "story.XML", True),
        (b"world\nroom\nelements", "words.txt", False),
        (b"<b>chat</b>\tcat", "anki.txt", False),
        (b'{"name": "english", "words": ["elements", "grid"]}', "english.json", False),
        (b'{"elements": "elementos", "cat": "gato"}', "spanish.json", False),
    ],
)
def test_broken_worlds_are_told_from_word_lists(data, filename, expected):
    assert looks_like_world(data, filename) is expected


BAD_FILES = {
    "empty": b"",
    "neither a world nor": b"<html/>",
    "no rooms": desktop(),
    "DOCTYPE": b'<!DOCTYPE t [<!ENTITY a "b">]>' + desktop(room(1, "Hall")),
    "not a Trizbort map": b'{"words": ["cat"]}',
    "Line 2: This is not well-formed JSON": b'{"elements":\n[{]}',
    "nested too deeply": b'{"elements":' + b"[" * 100_000,
    "number that is too long": b'{"elements":[' + b"9" * 5000 + b"]}",
    "larger than 4 MB": b"{" + b" " * MAX_WORLD_BYTES,
    "more than 30,000": desktop(room(1, "Hall", "a|" * 30_000)),
    "30,000 rooms": desktop(*["<line/>"] * 30_001),
    "rooms, lines and objects": web(*[{}] * 30_001),
}


@pytest.mark.parametrize("cause", BAD_FILES)
def test_a_bad_file_is_refused_with_its_cause(cause):
    with pytest.raises(WorldError, match=cause):
        read_world(BAD_FILES[cause], "sample")


def test_a_world_needs_no_converting():
    with pytest.raises(WorldError, match="already a Tricade world"):
        convert_map(FILES["ours"], "sample")


def test_converted_xml_is_tidy():
    xml, _ = convert_map(desktop(room(1, "Hall", "Box|  key", description="Bare & cold.")), "sample")
    assert xml.splitlines()[1:] == [
        '<world format="1" title="sample" start="hall">',
        '  <room id="hall" name="Hall">',
        "    <description>Bare &amp; cold.</description>",
        '    <item id="box" name="Box" container="yes">',
        '      <item id="key" name="key"/>',
        "    </item>",
        "  </room>",
        "</world>",
    ]
