import pytest

from engines.adventure import WorldError
from engines.adventure.loading.safe_xml import decode


def world(name, declared=None):
    declaration = f'<?xml version="1.0" encoding="{declared}"?>' if declared else ""
    return f'{declaration}<world format="1"><room name="{name}"/></world>'


@pytest.mark.parametrize("name", ["Città", "Smørbrød", "£5", "Þór", "“Hall”", "São João"])
@pytest.mark.parametrize("declared", [None, "UTF-8", "ISO-8859-1", "windows-1252"])
def test_a_world_is_never_guessed_to_be_in_an_undeclared_legacy_encoding(name, declared):
    assert decode(world(name, declared).encode("cp1252")) == world(name, declared)


@pytest.mark.parametrize(
    ("name", "declared"), [("Łąka", "ISO-8859-2"), ("Зал", "koi8-r"), ("広間~", "Shift_JIS"), ("大厅", "GBK")]
)
def test_a_declaration_is_honoured_unless_an_editor_has_converted_the_file(name, declared):
    text = world(name, declared)
    assert decode(text.encode(declared)) == decode(text.encode()) == decode(text.encode("utf-16")) == text


def test_an_accent_at_the_end_of_a_long_world_is_seen():
    text = " " * 300_000 + world("Café")
    assert decode(text.encode()) == decode(text.encode("cp1252")) == text


def test_bytes_that_no_allowed_encoding_has_are_refused():
    with pytest.raises(WorldError, match="known encoding"):
        decode(world("\x81\xe9").encode("latin-1"))
