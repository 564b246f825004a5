import pytest

from engines.common.errors import Refusal
from engines.fiction.pages import Awaits, Credits, Finale, Tap
from engines.ink import engine as ink
from engines.worlds.loading import check
from tests.engines.fiction.reading import Reader, story_bytes, world_for


def test_the_opening_has_credits_and_choices_but_no_tags_or_markup():
    reader = Reader("ferry.ink.json")
    assert reader.world.engine.credits == Credits("The Ferry", "The Tricade project", "One crossing.", 2)
    assert reader.text == "The ferry costs 2 coins & 1 < 2."
    assert reader.page.awaits is Awaits.CHOICE
    assert reader.page.choices == (Tap("1", "Roll"), Tap("2", "Pay the ferryman."), Tap("3", "Swim"))


@pytest.mark.parametrize("move", ["2", " 2. ", "pay the FERRYMAN"])
def test_a_choice_is_made_by_its_number_or_its_words(move):
    assert Reader("ferry.ink.json").play(move) == "You board with 1 coin left."


@pytest.mark.parametrize("move", ["0", "4", "-1", "", "fly"])
def test_another_move_is_refused(move):
    with pytest.raises(Refusal, match="from 1 to 3"):
        Reader("ferry.ink.json").play(move)


def test_an_ending_named_before_the_last_choice_counts_only_at_the_end():
    reader = Reader("ferry.ink.json")
    reader.play("2")
    assert reader.page.ending is None
    reader.play("wave")
    assert (reader.page.awaits, reader.page.ending) == (Awaits.NOTHING, Finale("across", "Across"))


def test_untagged_endings_are_told_apart_by_their_words_and_not_their_numbers():
    reader = Reader("untagged.ink.json")
    assert reader.world.engine.credits == Credits()
    assert reader.play("left", "undo", "dawdle", "left") == "You reach the sea in 1 steps.\n\nThe End"
    assert len(reader.game.endings) == 1
    reader.play("undo", "right")
    assert len(reader.game.endings) == 2


def test_the_seed_decides_the_dice_in_any_engine_and_undo_rerolls_nothing():
    reader, twin, other = (Reader("ferry.ink.json", seed) for seed in (1, 1, 2))
    rolls = [reader.play("roll") for _ in range(4)]
    assert len(set(rolls)) == 4
    assert reader.play("undo", "roll") == rolls[-1]
    for roll in rolls:
        twin.world = world_for("ferry.ink.json")
        assert twin.play("roll") == roll != other.play("roll")


@pytest.mark.parametrize(
    ("move", "message"),
    [
        ("loop", "endless loop"),
        ("flood", "too much text"),
        ("divide", "has a fault"),
        ("stray", "has a fault"),
    ],
)
def test_a_fault_ends_that_move_and_the_game_goes_on(move, message, monkeypatch):
    monkeypatch.setattr(ink, "MAX_SLICES", 50)
    reader = Reader("faulty.ink.json")
    with pytest.raises(Refusal, match=message):
        reader.play(move)
    assert reader.play("none") == "All is well."


@pytest.mark.parametrize(
    ("story", "message"),
    [
        (story_bytes("external.ink.json"), "missing here: play_sound. Give it an ink function"),
        (story_bytes("ferry.ink.json").replace(b'Version":21', b'Version":17'), "too old. Export it again"),
        (story_bytes("ferry.ink.json").replace(b'Version":21', b'Version":99'), "too new"),
        (b'{"inkVersion":21,"root":7,"listDefs":{}}', "damaged"),
    ],
    ids=["external", "old", "new", "damaged"],
)
def test_a_story_that_cannot_run_is_refused_at_upload(story, message):
    with pytest.raises(Refusal, match=message):
        check(story, "story", "story.json")
