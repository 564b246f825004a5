import pytest
from hypothesis import given
from hypothesis import strategies as st

from engines.common.errors import Refusal
from services.common.uploads import MAX_NAME, name_after, tidy_name
from tests.languages import unmarked
from tests.services.adventure.worlds import HOUSE
from tests.services.playing import PLAYER

SERVER = PLAYER.guild_id
LONG = "Year 7 French vocabulary list for the autumn term, week"


async def store_as_named(arcade, name):
    await arcade.word_lists._uploads.store(PLAYER, name, 1, b"comet")


@pytest.mark.parametrize(
    ("filename", "name"),
    [
        ("The Haunted Lighthouse of Skull Island.xml", "the-haunted-lighthouse-of-skull-island"),
        ("Year 7 French vocabulary list week 2.txt", "year-7-french-vocabulary-list-week-2"),
        ("हिंदी शब्द.txt", "हिंदी-शब्द"),
        ("คำศัพท์.txt", "คำศัพท์"),
        ("İstanbul.txt", "istanbul"),
        ("Fore\u0302t.txt", "forêt"),
        ("❤️ Birds (2).csv", "birds-2"),
    ],
)
def test_an_upload_is_named_after_its_file(filename, name):
    assert name_after(filename) == name


@given(st.text(st.sampled_from("aİ -_.क\u093f\u0301\u200d❤\ufe0f"), max_size=90) | st.text(max_size=90))
def test_a_name_is_short_and_finds_itself(text):
    name = tidy_name(text)
    assert tidy_name(name) == name
    assert len(name) <= MAX_NAME


async def test_long_names_that_differ_at_the_end_stay_apart(arcade):
    await arcade.deck_uploads.upload(PLAYER, f"{LONG} 1.txt", b"comet")
    assert "Saved" in (await arcade.deck_uploads.upload(PLAYER, f"{LONG} 2.txt", b"orbit")).outcome
    assert (await arcade.word_lists.load(SERVER, f"{LONG} 1")).words == ("comet",)
    assert (await arcade.word_lists.load(SERVER, name_after(f"{LONG} 2.txt"))).words == ("orbit",)


@pytest.mark.parametrize(
    ("stored", "typed"),
    [
        ("the-haunted-lighthouse-of-skull-", "the-haunted-lighthouse-of-skull-"),
        ("the-haunted-lighthouse-of-skull-", "the-haunted-lighthouse-of-skull"),
        ("the-haunted-lighthouse-of-skull-", "The Haunted Lighthouse of Skull Island"),
        ("year-7-french-vocabulary-list-we", "Year 7 French vocabulary list week 2"),
        ("ह-द", "ह-द"),
        ("ह-द", "हिंदी"),
    ],
)
async def test_a_name_that_the_first_release_stored_is_reachable(arcade, stored, typed):
    await store_as_named(arcade, stored)
    assert (await arcade.word_lists.load(SERVER, typed)).name == stored
    assert await arcade.word_lists.remove(PLAYER, typed) == f"Removed {stored}."
    with pytest.raises(Refusal, match="no word list called"):
        await arcade.word_lists.load(SERVER, typed)


async def test_an_older_copy_under_a_cut_name_is_kept_and_pointed_out(arcade):
    await store_as_named(arcade, "ह-द")
    assert "ह-द is kept too" in (await arcade.deck_uploads.upload(PLAYER, "हिंदी.txt", b"orbit")).outcome
    assert (await arcade.word_lists.load(SERVER, "हिंदी")).words == ("orbit",)
    assert (await arcade.word_lists.load(SERVER, "ह-द")).words == ("comet",)


async def test_hiding_a_built_in_list_and_bringing_it_back_are_announced(arcade):
    uploaded = (await arcade.deck_uploads.upload(PLAYER, "French.txt", b"lune")).outcome
    removed = await arcade.word_lists.remove(PLAYER, "french")
    assert "hides the built-in french" in uploaded
    assert "built-in french takes its place" in removed
    assert unmarked(uploaded) == unmarked(removed) == []


async def test_removing_the_default_list_names_the_one_that_races_use(arcade):
    for filename in ("birds.txt", "fish.txt"):
        await arcade.deck_uploads.upload(PLAYER, filename, b"wren")
    await arcade.settings.set_race(PLAYER, words="birds")
    assert await arcade.word_lists.remove(PLAYER, "fish") == "Removed fish."
    assert "default, so races use english" in await arcade.word_lists.remove(PLAYER, "birds")
    assert (await arcade.settings.race_options(SERVER, None, None, None)).words == "english"


async def test_a_world_is_played_and_removed_by_its_long_name_or_by_one_that_was_cut(arcade):
    title = "The Haunted Lighthouse of Skull Island"
    await arcade.worlds._uploads.store(PLAYER, "the-haunted-lighthouse-of-skull-", 2, HOUSE)
    await arcade.worlds.upload(PLAYER, f"{title}.xml", HOUSE)
    for stored in ("the-haunted-lighthouse-of-skull-island", "the-haunted-lighthouse-of-skull-"):
        assert "Hall" in (await arcade.adventures.start(PLAYER, title)).text
        assert f"Removed {stored}." in await arcade.worlds.remove(PLAYER, title)
