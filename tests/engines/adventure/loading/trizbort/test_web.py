import pytest

from tests.engines.adventure.loading.trizbort.maps import exits, load, warning_lines, web


def elements(prefix=""):
    pouch = {"name": "pouch", "kind": 5, "content": [{"name": "coin", "description": "Bent."}]}
    plain = [
        {"id": 1, "type": "Room", "name": "Hall", "objects": [pouch, {"name": "guard", "kind": 4}]},
        {"id": 2, "type": "Room", "name": "Loft"},
        {"type": "Connector", "dockStart": 1, "dockEnd": 2, "startDir": 2, "endDir": 9, "startType": 3},
        {"type": "Connector", "dockStart": 2, "dockEnd": 1, "startDir": 4, "endDir": 0, "oneWay": True},
        {"type": "Connector", "dockStart": 1, "dockEnd": 0, "startDir": 12, "endDir": 0},
        {"type": "Block"},
    ]
    return [{prefix + name: value for name, value in element.items()} for element in plain]


@pytest.mark.parametrize("prefix", ["", "_"])
def test_rooms_exits_and_objects_are_read(prefix):
    world = load(web(*elements(prefix), **{f"{prefix}startRoom": 2, f"{prefix}title": "Barn"}))
    assert (world.title, world.start) == ("Barn", "loft")
    assert exits(world, "hall") == {"west": "", "up": "loft"}
    assert exits(world, "loft") == {"east": "hall", "south": "hall"}
    assert (world.items["coin"].home, world.items["coin"].description) == ("pouch", "Bent.")
    assert world.items["guard"].person


@pytest.mark.parametrize("spelling", [float, str])
def test_whole_numbers_may_be_spelt_another_way(spelling):
    respelt = [
        {name: spelling(value) if type(value) is int else value for name, value in element.items()}
        for element in elements()
    ]
    assert load(web(*respelt)).rooms == load(web(*elements())).rooms


@pytest.mark.parametrize(("indent", "line"), [(None, 0), (1, 8)])
def test_warnings_have_lines_unless_the_file_is_one_line(indent, line):
    hall = {"id": 1, "type": "Room", "name": 'Hall "{["'}
    world = load(web(hall, {"type": "Note", "text": "Ask first"}, indent=indent))
    assert warning_lines(world, "Ask first") == [line]


def test_values_of_the_wrong_type_and_unprintable_text_do_no_harm():
    odd = {
        "id": [],
        "type": "Room",
        "name": "A\x00\ud800B",
        "description": {},
        "objects": [3, {"name": None}],
    }
    world = load(web(odd, 7, {"type": "Connector", "startDir": 1e99}, {"type": "\ud800"}, title=[]))
    assert (world.title, world.rooms["a-b"].name, len(world.items)) == ("sample", "A B", 1)
    assert all(str(warning).encode() for warning in world.warnings)
