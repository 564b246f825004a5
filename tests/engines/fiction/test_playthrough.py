import pytest

from engines.common.errors import Refusal
from engines.fiction.playthrough import MAX_SLOTS, UNDO_STEPS
from tests.engines.fiction.reading import Reader


@pytest.fixture
def reader():
    return Reader("ferry.ink.json")


def test_undo_goes_back_ten_moves_and_no_further(reader):
    texts = [reader.play("roll") for _ in range(UNDO_STEPS + 2)]
    assert [reader.play("Undo") for _ in range(UNDO_STEPS)] == texts[-2:0:-1]
    with pytest.raises(Refusal, match="no move to undo"):
        reader.play("undo")


def test_a_slot_is_restored_by_name_or_as_the_latest_and_that_can_be_undone(reader):
    first = reader.play("roll", "save One")
    assert str(reader.played.text).startswith("Saved as “one”.")
    second = reader.play("roll", "save")
    last = reader.play("swim")
    assert reader.play("restore") == second
    assert reader.play("undo") == last
    assert reader.play("restore one") == first


def test_a_full_set_of_slots_loses_none(reader):
    reader.play(*(f"save {number}" for number in range(MAX_SLOTS)))
    with pytest.raises(Refusal, match="Save over one of these: 0, 1, 2, 3, 4"):
        reader.play("save more")
    rolled = reader.play("roll", "save 2")
    assert reader.play("swim", "restore") == rolled
    assert len(reader.game.slots) == MAX_SLOTS


@pytest.mark.parametrize(
    ("moves", "message"),
    [
        (["restore"], "Nothing is saved"),
        (["save quay", "restore key"], "There are: quay"),
        (["save " + "x" * 21], "up to 20"),
        (["swim", "save"], "nothing to save"),
        (["swim", "1"], "The story is over"),
    ],
)
def test_what_cannot_be_done_is_explained(reader, moves, message):
    with pytest.raises(Refusal, match=message):
        reader.play(*moves)


@pytest.mark.parametrize("command", ["quit", "restart"])
def test_quit_and_restart_lead_to_our_own_buttons(reader, command):
    before = reader.save
    reader.play(command.upper())
    assert (reader.played.outline.talk.path, reader.save) == (("deeds",), before)


def test_endings_count_once_and_outlast_undo_and_restart_as_slots_do(reader):
    reader.play("save", "swim", "undo", "swim", "undo", "2", "wave")
    reader.restart()
    again = reader.game
    assert (again.endings, again.slot_names, again.past) == (("wet", "across"), ["quick"], ())
    assert not again.now.page.is_over
