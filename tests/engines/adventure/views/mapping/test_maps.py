import io
import math
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from engines.adventure import BUNDLED_WORLDS, DIRECTIONS, Game, SeenRoom, bundled_world
from engines.adventure.views.mapping import draw_map, sketch_map
from engines.adventure.views.mapping.grid import STEPS, between, heading, lay_out
from engines.adventure.views.mapping.picture import MAX_CAPTION
from engines.adventure.views.mapping.plan import plan_map
from engines.adventure.views.mapping.routes import MARKER_RADIUS, box_at, route
from engines.adventure.views.mapping.sketch import WIDTH
from engines.common import lettering
from engines.common.lettering import Lettering, drawable, fit


def seen(here=None, **rooms):
    here = here or next(iter(rooms))
    return [SeenRoom(name, name, name == here, exits) for name, exits in rooms.items()]


def field(side, here):
    def exits(x, y):
        ahead = {direction: (x + across, y + down) for direction, (across, down) in STEPS.items()}
        return {direction: str(to) for direction, to in ahead.items() if min(to) >= 0 and max(to) < side}

    cells = [(x, y) for x in range(side) for y in range(side)]
    return [SeenRoom(str(cell), str(cell), cell == here, exits(*cell)) for cell in cells]


def size(picture):
    return Image.open(io.BytesIO(picture.png)).size


@pytest.fixture
def no_system_fonts(monkeypatch):
    monkeypatch.setattr(lettering, "SYSTEM_FONTS", ("no-such-font.ttf",))


HOUSE = {
    "Hall": {"north": "Den", "east": "Pit", "west": None, "up": "Loft"},
    "Den": {"south": "Hall"},
    "Pit": {},
    "Loft": {"down": "Hall"},
}


def test_the_sketch_shows_levels_one_way_exits_and_the_player():
    assert sketch_map(seen(**HOUSE)).splitlines() == [
        "1 level up:",
        "[Loft]",
        "",
        "  Loft: down to Hall",
        "",
        "Your level:",
        " [Den]",
        "   |",
        "[*Hall*]-->[Pit]",
        "",
        "  Hall: west unexplored, up to Loft",
        "",
        "You are here: *Hall*. The map shows the 4 rooms you have seen.",
    ]


def test_exits_become_lines_arrows_and_stubs():
    plan = plan_map(seen(**HOUSE))
    lines, markers = route(plan.areas[1].cells, plan.rooms)
    assert sorted(line.one_way for line in lines) == [False, True]
    assert [marker.target for marker in markers] == [None]


def test_the_picture_and_its_caption_follow_the_player():
    hall, den = draw_map(seen("Hall", **HOUSE)), draw_map(seen("Den", **HOUSE))
    assert hall.caption == (
        "You are here: Hall. The map shows the 4 rooms you have seen. Not yet explored from here: west."
    )
    assert size(hall) == size(den)
    assert hall.png != den.png


def test_a_loop_with_sides_of_unequal_length_keeps_its_directions():
    rooms = seen(
        a={"east": "b", "south": "d"},
        b={"west": "a", "east": "c"},
        c={"west": "b", "south": "e"},
        d={"north": "a", "east": "e"},
        e={"west": "d", "north": "c"},
    )
    [cells] = lay_out(rooms)
    for room in rooms:
        assert all(heading(cells[room.id], cells[to]) == STEPS[side] for side, to in room.exits.items())


def test_an_exit_that_bends_puts_its_room_on_the_diagonal():
    assert lay_out(seen(a={"south": "b"}, b={"west": "a"})) == [{"a": (0, 0), "b": (1, 1)}]


def test_a_line_through_the_gap_between_cells_crosses_neither():
    assert list(between((0, 0), (4, 2))) == [(2, 1)]


def test_an_area_is_left_out_with_the_stairs_that_lead_to_it():
    corridor = {f"r{i}": {"east": f"r{i + 1}"} for i in range(9)}
    plan = plan_map(seen(**corridor, r9={"up": "loft"}, loft={}))
    assert [room.id for room in plan.shown] == [f"r{i}" for i in range(6)]


def test_a_huge_map_shows_the_neighbourhood_and_says_so():
    rooms = field(70, here=(30, 40))
    picture = draw_map(rooms)
    assert "of the 4,900 rooms you have seen; the rest are left out" in picture.caption
    assert max(size(picture)) < 2000
    assert set(rooms[30 * 70 + 40].exits.values()) < {room.id for room in plan_map(rooms).shown}


@pytest.mark.parametrize("name", BUNDLED_WORLDS)
def test_a_bundled_world_fits_whole_from_every_room(name):
    world = bundled_world(name)
    assert "the one room" in draw_map(Game(world).seen_rooms()).caption
    rooms = {
        key: {side: way.to for side, way in room.exits.items() if way.to} for key, room in world.rooms.items()
    }
    for here in rooms:
        assert len(plan_map(seen(here, **rooms)).shown) == len(rooms)


@pytest.mark.usefixtures("no_system_fonts")
@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("Café Straße", "Cafe Strasse"),
        ("Łódź 🏰", "Lodz"),
        ("A\n\u202eB", "A B"),
        ("Погреб 2", None),
        ("🏰", None),
    ],
)
def test_names_degrade_to_what_the_built_in_font_has(name, text):
    assert drawable(name) == (text and Lettering(text))


@pytest.mark.usefixtures("no_system_fonts")
def test_the_caption_gives_names_that_cannot_be_drawn():
    assert "Room 1 is 地下室." in draw_map(seen(Hall={"north": "地下室"}, 地下室={})).caption
    caption = draw_map(
        [SeenRoom(room.id, "室" * 100, room.here, room.exits) for room in field(4, (0, 0))]
    ).caption
    assert len(caption) <= MAX_CAPTION
    assert str(caption).endswith("Some names could not be drawn.")


@pytest.mark.parametrize("text", ["Hall", "W" * 100, "a very long name " * 6])
def test_any_name_fits_its_box(text):
    block = fit(Lettering(text), 160, 50, range(32, 17, -2))
    assert block.height <= 50
    assert all(block.font.getlength(line) <= 160 for line in block.lines)
    assert block.lines == [text] or block.lines[-1].endswith("…")


@st.composite
def mazes(draw):
    names = [f"Twisty passage {number}" for number in range(draw(st.integers(1, 14)))]
    exits = st.dictionaries(st.sampled_from(DIRECTIONS), st.sampled_from([*names, None]), max_size=6)
    return seen(draw(st.sampled_from(names)), **{name: draw(exits) for name in names})


@settings(max_examples=40, deadline=None)
@given(mazes())
def test_nothing_overlaps_and_no_exit_is_lost_whatever_the_geometry(rooms):
    plan = plan_map(rooms)
    assert plan.here in plan.shown
    for area in plan.areas:
        assert len(set(area.cells.values())) == len(area.cells)
        lines, markers = route(area.cells, plan.rooms)
        exits = sum(side in STEPS for room in area.cells for side in plan.rooms[room].exits)
        assert len(markers) + sum(1 if line.one_way else 2 for line in lines) == exits
        points = [
            (x + (to_x - x) * step / 20, y + (to_y - y) * step / 20)
            for line in lines
            for (x, y), (to_x, to_y) in pairwise(line.points)
            for step in range(21)
        ]
        for left, top, right, bottom in map(box_at, area.cells.values()):
            assert not any(left < x < right and top < y < bottom for x, y in points)
        assert all(math.dist(marker.centre, point) > MARKER_RADIUS for marker in markers for point in points)
    assert size(draw_map(rooms))[0] < 1700
    assert max(map(len, sketch_map(rooms).splitlines())) <= WIDTH
