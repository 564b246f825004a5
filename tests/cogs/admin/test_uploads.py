from contextlib import ExitStack

import discord
import pytest

from engines.study.files import MAX_LIST_BYTES
from services.common import uploads
from services.workers import UPLOADING
from tests.cogs.discord_server import text_of
from tests.cogs.race.racing import start
from tests.services.adventure.worlds import HOUSE, room, world_xml


async def upload(server, kind, filename, data):
    return text_of(await server.slash(f"{kind} upload", by=server.manager, file=(filename, data)))


async def test_a_word_list_is_uploaded_raced_listed_and_removed(server):
    report = await upload(server, "words", "Night Sky.txt", "été\ncomet\nComet\n12\n".encode("utf-16"))
    assert report.startswith("**2 words**")
    assert "Skipped 2" in report
    assert "**night-sky** · 2 words" in text_of(await server.slash("words list"))
    assert set((await server.arcade.word_lists.load(server.guild.id, "night-sky")).words) == {"été", "comet"}
    # The race's clock runs in real time too, so how many ships are out depends on the machine.
    assert await start(server, words="night-sky") in {"été", "comet"}
    assert "Removed" in text_of(await server.slash("words remove", by=server.manager, name="night-sky"))
    assert "night-sky" not in text_of(await server.slash("words list"))


async def test_a_world_is_checked_listed_and_removed(server):
    assert "2 rooms" in await upload(server, "world", "house.xml", HOUSE)
    assert "**house** · Test · 2 rooms" in text_of(await server.slash("world list"))
    assert "saves are kept" in text_of(await server.slash("world remove", by=server.manager, name="house"))
    assert "not uploaded" in text_of(await server.slash("world remove", by=server.manager, name="mansion"))


@pytest.mark.parametrize("kind", ["words", "world"])
async def test_a_full_queue_refuses_before_the_file_is_fetched(server, monkeypatch, kind):
    monkeypatch.delattr(discord.Attachment, "read")
    with ExitStack() as places:
        for _ in range(UPLOADING.per_server):
            places.enter_context(server.arcade.worlds.workers.place(server.guild.id, UPLOADING))
        assert "still being checked" in await upload(server, kind, "house.xml", HOUSE)


async def test_a_broken_world_is_refused_and_the_old_one_stays(server):
    await upload(server, "world", "house.xml", HOUSE)
    assert "Line 1" in await upload(server, "world", "house.xml", world_xml(room("hall", north="nowhere")))
    assert "**house** · Test · 2 rooms" in text_of(await server.slash("world list"))


@pytest.mark.parametrize("kind", ["words", "world"])
async def test_changes_need_manage_server(server, kind):
    assert "Manage Server" in text_of(await server.slash(f"{kind} upload", file=("house.xml", HOUSE)))
    assert "Manage Server" in text_of(await server.slash(f"{kind} remove", name="house"))


async def test_a_file_over_the_limit_is_refused(server):
    assert "10 MiB" in await upload(server, "words", "big.txt", b"a" * (MAX_LIST_BYTES + 1))


async def test_a_full_server_may_replace_but_not_add(server, monkeypatch):
    monkeypatch.setattr(uploads, "MAX_UPLOADS", 1)
    await upload(server, "words", "one.txt", b"comet")
    assert "Remove one first" in await upload(server, "words", "two.txt", b"comet")
    assert "Replaced one" in await upload(server, "words", "one.txt", b"orbit")


async def test_a_column_and_an_encoding_can_be_chosen(server):
    file = ("list.csv", "English;Polish\nmeadow;łąka".encode("cp1250"))
    options = {"file": file, "column": "Polish", "encoding": "Windows-1250"}
    assert "meadow → **łąka**" in text_of(await server.slash("words upload", by=server.manager, **options))


@pytest.mark.parametrize(
    ("kind", "filename", "data"), [("words", "a1b2.txt", b"comet"), ("world", "xml.xml", HOUSE)]
)
@pytest.mark.parametrize(("title", "name"), [("हिंदी", "हिंदी"), ("Leçon 1.2", "leçon-1-2")])
async def test_a_name_outside_ascii_comes_from_the_title(
    server, monkeypatch, kind, filename, data, title, name
):
    monkeypatch.setattr(discord.Attachment, "title", property(lambda _: title, lambda *_: None))
    assert f"Saved {name}." in await upload(server, kind, filename, data)


async def test_the_list_of_worlds_gives_titles_beside_names(server):
    assert "**thunder** · Stolen Thunder · " in text_of(await server.slash("world list"))
