import pytest
from typer.testing import CliRunner

from bot.cli.commands import app
from engines.adventure import bundled_source
from engines.common.errors import Refusal
from tests.services.adventure.worlds import HOUSE, room, world_xml

MAP = b'<trizbort><map><room id="1" name="Porch" x="0" y="0" w="96" h="64"/></map></trizbort>'


@pytest.mark.parametrize(
    ("filename", "data", "code", "said"),
    [
        ("house.xml", HOUSE, 0, "2 rooms"),
        ("porch.trizbort", MAP, 0, "1 room"),
        (
            "broken.xml",
            world_xml(room("hall", north="nowhere")),
            1,
            "1 room, 0 items, 0 points\n1 problem:\nLine 1",
        ),
        ("words.txt", b"comet\norbit\n", 0, "2 words"),
        ("empty.txt", b"", 1, "empty"),
    ],
)
def test_check_reports_on_worlds_and_word_lists(tmp_path, filename, data, code, said):
    (tmp_path / filename).write_bytes(data)
    result = CliRunner().invoke(app, ["check", str(tmp_path / filename)])
    assert result.exit_code == code
    assert said in result.output


def test_check_takes_a_budget(tmp_path):
    (tmp_path / "cloak.xml").write_bytes(bundled_source("cloak"))
    check = ["check", str(tmp_path / "cloak.xml")]
    assert "Walkthrough:" in CliRunner().invoke(app, check).output
    starved = CliRunner().invoke(app, [*check, "--budget", "2"])
    assert (starved.exit_code, "Could not tell" in starved.output) == (0, True)


def test_a_converted_map_is_a_world_and_overwrites_nothing(tmp_path):
    source, target = tmp_path / "porch.trizbort", tmp_path / "porch.xml"
    source.write_bytes(MAP)
    convert = ["convert", str(source), "--output", str(target)]
    assert CliRunner().invoke(app, convert).exit_code == 0
    assert CliRunner().invoke(app, ["check", str(target)]).exit_code == 0
    assert CliRunner().invoke(app, convert[:2]).stdout_bytes == target.read_bytes()
    assert isinstance(CliRunner().invoke(app, convert).exception, Refusal)


def test_a_missing_file_is_named(tmp_path):
    assert "nothing.xml cannot be read" in str(CliRunner().invoke(app, ["check", "nothing.xml"]).exception)


def test_check_takes_a_word_lists_column_and_encoding(tmp_path):
    (tmp_path / "list.csv").write_bytes("English;Polish\nmeadow;łąka".encode("iso8859-2"))
    options = ["--column", "polish", "--encoding", "latin2"]
    assert "łąka = meadow" in CliRunner().invoke(app, ["check", str(tmp_path / "list.csv"), *options]).output
    (tmp_path / "house.xml").write_bytes(HOUSE)
    assert (
        "for word lists" in CliRunner().invoke(app, ["check", str(tmp_path / "house.xml"), *options]).output
    )
