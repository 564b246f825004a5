import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engines.adventure import Game
from engines.adventure.loading.trizbort.conversion import MAX_WARNINGS
from engines.adventure.loading.trizbort.drawing import PORTS
from tests.engines.adventure.loading.trizbort.maps import desktop, exits, line, load, room, warning_lines

HALL, YARD, SHED = room(1, "Hall"), room(2, "Yard"), room(3, "Shed")


def test_details_and_source_lines_are_kept():
    info = "<title>Ink &amp; Ash</title><author>Anon</author><description>Begin.</description>"
    yard = room(2, "Yard", "Rake", isStartRoom="yes", subtitle="Outside", description="Wet.\r\nCold.")
    world = load(desktop(line("1 n", "2 w"), HALL, yard, info=info))
    assert (world.title, world.author, world.intro, world.start) == ("Ink & Ash", "Anon", "Begin.", "yard")
    assert Game(world).location.description == "Outside\n\nWet.\n\nCold."
    assert (exits(world, "hall"), exits(world, "yard")) == ({"north": "yard"}, {"west": "hall"})
    assert world.rooms["hall"].exits["north"].line == 2
    assert (world.rooms["hall"].line, world.items["rake"].line, world.warnings) == (3, 4, ())


@pytest.mark.parametrize(
    ("port", "labels", "there", "back"),
    [
        ("nnw", {}, "north", "south"),
        ("ene", {}, "east", "south"),
        ("SW", {}, "southwest", "south"),
        ("n", {"startText": "Up", "endText": "(down)"}, "up", "down"),
        ("n", {"startText": "in"}, "in", "south"),
        ("n", {"startText": "U", "endText": "D"}, "up", "down"),
        ("n", {"startText": "D"}, "north", "south"),
    ],
)
def test_each_end_has_its_own_direction(port, labels, there, back):
    world = load(desktop(HALL, YARD, line(f"1 {port}", "2 s", **labels)))
    assert (exits(world, "hall"), exits(world, "yard")) == ({there: "yard"}, {back: "hall"})


def test_a_one_way_line_with_a_bend_has_no_way_back():
    bent = '<dock index="2" id="2" port="w"/><point index="1"/><dock index="0" id="1" port="e"/>'
    world = load(desktop(HALL, YARD, f'<line flow="oneWay" style="dashed">{bent}</line>'))
    assert (exits(world, "hall"), exits(world, "yard")) == ({"east": "yard"}, {})
    assert warning_lines(world, "Dashed") == [4]


def test_a_main_port_wins_a_clash_and_the_other_exit_moves_aside():
    world = load(desktop(HALL, YARD, SHED, line("1 nnw", "3 s"), line("1 n", "2 s")))
    assert exits(world, "hall") == {"north": "yard", "northwest": "shed"}
    assert warning_lines(world, "two exits north") == [5]


def test_a_second_staircase_goes_by_its_port():
    stairs = [line("1 n", "2 s", startText="up"), line("1 se", "3 s", startText="up")]
    assert exits(load(desktop(HALL, YARD, SHED, *stairs)), "hall") == {"up": "yard", "southeast": "shed"}


def test_a_loose_line_joins_the_one_room_that_it_names():
    lines = [line("1 n", None, endText="(to the yard)"), line(None, "1 e", startText="Shed")]
    world = load(desktop(HALL, YARD, SHED, room(4, "Shed"), *lines))
    assert exits(world, "hall") == {"north": "yard", "east": ""}
    assert warning_lines(world, "could mean several rooms") == [7]
    assert "does not show where" in Game(world).process_command("east")


def test_a_line_from_a_port_to_itself_is_a_stub_but_one_between_ports_is_a_loop():
    world = load(desktop(HALL, line("1 n", "1 n"), line("1 e", "1 w")))
    assert exits(world, "hall") == {"north": "", "east": "hall", "west": "hall"}


def test_play_starts_where_the_largest_part_can_be_explored():
    rooms = [room(9, "Legend"), HALL, YARD, SHED]
    world = load(desktop(*rooms, line("2 n", "1 s", flow="oneWay"), line("2 e", "3 w")))
    assert world.start == "yard"
    assert warning_lines(world, "No room is marked") == [4]


def test_awkward_names_still_give_every_room():
    names = ["Maze", "Maze", "Maze 2", "", "Dark", "???", "地下室", "x" * 300]
    world = load(desktop(*(room(key, name) for key, name in enumerate(names))))
    shown = [place.name for place in world.rooms.values()]
    assert shown == [*names[:3], "Unnamed room", *names[4:7], "x" * 99 + "…"]


def test_dark_rooms_stay_dark_but_the_player_has_a_light():
    world = load(desktop(room(1, "Crypt", "Urn", isDark="yes")))
    game = Game(world)
    assert "Urn" in game.describe()
    assert warning_lines(world, "glowstone") == [2]
    world = load(desktop(HALL, room(2, "Crypt", isDark="yes"), line("1 n", "2 s")))
    assert "Darkness" in Game(world).process_command("drop glowstone. north")


def test_objects_nest_and_take_their_flags():
    objects = r"Ada[f!]|  hat[w]|    pin|Desk[u]|  leg[h]|Mice[2]|Window[s]|A\|B|Rope, Jug,|(pull rope)|"
    world = load(desktop(room(1, "Hall", objects)))
    items = world.items
    assert [item.name for item in items.values()][-3:] == ["A|B", "Rope", "Jug"]
    assert (items["hat"].home, items["pin"].home, items["leg"].home) == ("ada", "hat", "desk")
    assert (items["ada"].person, items["ada"].a_name, items["mice"].a_name) == (True, "Ada", "some Mice")
    assert all([items["hat"].wearable, items["hat"].container, items["desk"].supporter, items["leg"].scenery])
    assert Game(world).location.description == "You notice: Window.\n\nA note on the map: pull rope"


def test_endless_nesting_is_flattened_without_losing_anything():
    world = load(desktop(room(1, "Hall", "|".join(" " * depth + "box" for depth in range(1100)))))
    assert len(world.items) == 1100
    assert warning_lines(world, "side by side") == [2]


def test_a_locked_door_is_kept_but_can_be_opened():
    world = load(desktop(HALL, YARD, line("1 n", "2 s", door="yes", locked="yes", name="gate")))
    game = Game(world)
    game.process_command("open gate. north")
    assert (game.location.id, world.rooms["yard"].doors) == ("yard", ["gate"])
    assert warning_lines(world, "unlocked") == [4]


def test_a_reference_room_is_the_room_that_it_stands_for():
    world = load(desktop(HALL, YARD, room(3, "Yard", referenceRoom=2), line("1 n", "3 s")))
    assert list(world.rooms) == ["hall", "yard"]
    assert exits(world, "yard") == {"south": "hall"}


def test_a_flood_of_warnings_is_counted():
    world = load(desktop(room(1, "Hall", isStartRoom="yes"), *[line(None, None)] * (MAX_WARNINGS + 5)))
    assert len(world.warnings) == MAX_WARNINGS + 1
    assert world.warnings[-1].message.endswith(": 5.")


texts = st.text(st.characters(exclude_categories=("Cs", "Cc", "Cn")), max_size=8) | st.sampled_from(
    ["up", "to a", "a", "a|  b[s]|   c[mc]", "-->", "(x)", ",", "[c]", "not"]
)
docks = st.none() | st.builds("{} {}".format, st.integers(0, 4), st.sampled_from([*PORTS, "?"]))
switches = st.sampled_from(["yes", "no"])
rooms = st.builds(room, st.integers(0, 3), texts, texts, isDark=switches, referenceRoom=st.integers(0, 9))
lines = st.builds(line, docks, docks, startText=texts, endText=texts, name=texts, door=switches)


@settings(max_examples=60, deadline=None)
@given(st.lists(rooms, min_size=1, max_size=5), st.lists(lines, max_size=12))
def test_any_drawing_becomes_a_valid_world(some_rooms, some_lines):
    world = load(desktop(*some_rooms, *some_lines))
    assert str(Game(world).opening()).startswith(world.rooms[world.start].name)
