"""Z-code and ink, uploaded and played by taps."""

import json
import sys

import pytest

from tests.cogs.adventure.tapping import read_all, tap
from tests.cogs.adventure.test_parties import votes_on
from tests.cogs.discord_server import answer_to, labels_of, markdown_of, text_of
from tests.cogs.night.evening import follow_the_simulated_clock
from tests.cogs.night.test_commands import public_posts
from tests.engines.fiction.reading import story_bytes
from tests.engines.worlds.test_files import blorb
from tests.services.adventure.worlds import HOUSE

needs_voxam = pytest.mark.skipif(sys.version_info < (3, 12), reason="voxam needs Python 3.12")


async def upload(server, filename, data=None):
    return text_of(
        await server.slash("world upload", by=server.manager, file=(filename, data or story_bytes(filename)))
    )


async def begin(server, filename, data=None, **options):
    await upload(server, filename, data)
    return answer_to(await server.slash("adventure start", world=filename.partition(".")[0], **options))


async def taps(server, card, *labels):
    for label in labels:
        await tap(server, card, label)
    return text_of(card)


def ink_with(**words):
    story = story_bytes("ferry.ink.json").decode("utf-8-sig")
    for old, new in words.items():
        story = story.replace(old, json.dumps(new)[1:-1])
    return story.encode()


@needs_voxam
async def test_a_blorb_is_reported_and_only_its_story_is_kept(server):
    story = story_bytes("boathouse.z5")
    report = await upload(server, "boats.txt", blorb(PNG=bytes(5 << 20), ZCOD=story))
    assert "The Boathouse, by the Tricade project" in report
    assert "The last ferry has gone." in report
    _, stored = await server.arcade.worlds._uploads.fetch(server.guild.id, "boats")
    assert len(stored) <= len(story)


@needs_voxam
async def test_zcode_is_won_by_taps_across_a_restart_and_is_ranked(server):
    card = await begin(server, "boathouse.z5")
    assert text_of(card).startswith("**Jetty** · 0 points")
    await taps(server, card, "Wooden crate", "Open", "Short oar", "Take")
    await server.restart()
    assert "You have won" in await taps(server, card, "North", "Green skiff", "Enter")
    assert {"Play again", "Undo"} <= {*labels_of(card)}
    assert "Map" not in labels_of(card)
    assert "5" in text_of(await server.click(card, "Leaderboard"))


@needs_voxam
async def test_a_death_leads_back_to_a_slot_by_taps(server):
    card = await begin(server, "boathouse.z5")
    assert "Saved as “shed 1”" in await taps(server, card, "North", "More…", "Save…", "In a new slot")
    assert "RESTART" not in await taps(server, card, "South", "Down")
    assert "green skiff" in await taps(server, card, "Restore…", "Shed 1")


@needs_voxam
async def test_fixed_text_keys_and_leaving(server):
    await begin(server, "bench.z5")
    assert "```\n+-+\n| |\n\n+-+\n```" in markdown_of(await server.slash("do", command="chart"))
    assert "Key 32." in await taps(server, answer_to(await server.slash("do", command="pause")), "Continue")
    assert {"Start over", "Stories"} <= {*labels_of(await server.slash("do", command="quit"))}
    assert "Yes, restart" in labels_of(await server.slash("do", command="restart"))
    assert "cannot draw a map" in text_of(await server.slash("map"))


@needs_voxam
@pytest.mark.parametrize(("line", "told"), [("flood", "too much text"), ("divide", "has a fault")])
async def test_a_bad_move_is_explained_and_the_save_stands(server, line, told):
    await begin(server, "bench.z5")
    await server.slash("do", command="count")
    assert told in text_of(await server.slash("do", command=line))
    assert "Count 2." in text_of(await server.slash("do", command="count"))


@needs_voxam
async def test_a_party_votes_in_zcode_and_its_slots_are_guarded(server, monkeypatch):
    follow_the_simulated_clock(monkeypatch)
    friends = [server.member(f"friend {n}") for n in range(4)]
    card = await begin(server, "boathouse.z5", voting=True)
    await server.slash("do", by=friends[0], command="save")
    assert "not a verb" in text_of(await server.slash("do", by=friends[1], command="frob it"))
    assert "carrying" in text_of(await server.slash("inventory", by=friends[1]))
    await server.slash("do", by=friends[1], command="x the crate")
    await server.slash("do", by=friends[2], command="n")
    await server.click(card, "North", by=friends[3])
    assert votes_on(card) == ["1 · save as quick", "1 · examine crate", "2 · north"]
    await server.click(card, "2 · north")
    assert text_of(card).startswith("**Shed**")
    assert len(public_posts(server)) == 1


async def test_ink_counts_its_endings_across_games(server):
    card = await begin(server, "ferry.ink.json")
    assert text_of(card).startswith("**The Ferry** · 0/2 endings")
    assert labels_of(card) == ["Roll", "Pay the ferryman.", "Swim", "More…"]
    assert "The end: Wet" in await taps(server, card, "Swim")
    question = await server.click(card, "Play again")
    again = answer_to(await server.click(question, "Yes, restart"))
    assert "2/2 endings" in await taps(server, again, "Pay the ferryman.", "Wave")


async def test_long_choices_are_written_out_above_numbers_and_stay_text(server):
    card = await begin(
        server, "ferry.json", ink_with(Swim="Swim for it, @everyone, as [far](https://a.b) as you can")
    )
    assert labels_of(card) == ["1", "2", "3", "More…"]
    assert "**3** Swim for it, @\u200beveryone, as \\[far" in markdown_of(card)
    assert "You swim." in await taps(server, card, "3")


async def test_choices_wait_for_the_last_page(server):
    card = await begin(server, "ferry.json", ink_with(costs="rocks. " * 200))
    assert "Swim" not in labels_of(card)
    await read_all(server, card)
    assert "Swim" in labels_of(card)


async def test_commands_that_need_a_parser_say_how_ink_is_played(server):
    await begin(server, "ferry.ink.json")
    assert "Pick one, from 1 to 3" in text_of(await server.slash("go", direction="north"))
    assert "The ferry costs" in text_of(await server.slash("look"))


async def test_a_world_may_change_its_format_and_change_back(server):
    await begin(server, "ferry.ink.json")
    await server.slash("do", command="2")
    await upload(server, "ferry.xml", HOUSE)
    assert "does not fit" in text_of(await server.slash("look"))
    await upload(server, "ferry.ink.json")
    assert "You board" in text_of(await server.slash("look"))


async def test_a_party_plays_the_bundled_story_to_an_ending_on_one_card(server, monkeypatch):
    follow_the_simulated_clock(monkeypatch)
    card = answer_to(await server.slash("adventure start", world="bees", voting=True))
    for _ in range(40):
        if "Play again" not in labels_of(card):
            await server.slash("do", command="1")
    assert "1/8 endings" in text_of(card)
    assert len(public_posts(server)) == 1
    assert "Nobody Tell the Bees: 1/8 endings" in text_of(await server.slash("profile"))


async def test_a_choice_carries_its_own_votes_and_keeps_its_place(server, monkeypatch):
    follow_the_simulated_clock(monkeypatch)
    card = await begin(server, "ferry.ink.json", voting=True)
    await server.click(card, "Swim", by=server.rival)
    assert labels_of(card) == ["Roll", "Pay the ferryman.", "Swim · 🗳️ 1", "More…"]
    await server.click(card, "Swim · 🗳️ 1")
    assert "You swim." in text_of(card)
