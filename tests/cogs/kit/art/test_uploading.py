import asyncio

from cogs.kit import art
from cogs.kit.art import uploading
from loopback import until


def title_of(rest, picture):
    [title] = [title for title in rest.emojis if title.rpartition("_")[0] == picture]
    return title


async def test_cards_use_unicode_until_the_upload_and_emojis_after(rest, client):
    assert (art.emoji("fox"), art.address("fox")) == ("🦊", None)
    assert await art.refresh_emojis(client)
    title = title_of(rest, "fox")
    assert art.emoji("fox") == f"<:{title}:{rest.emojis[title]}>"
    assert art.address("fox").endswith(f"/emojis/{rest.emojis[title]}.png")
    assert all(len(title) <= 32 for title in rest.emojis)


async def test_only_a_changed_picture_is_replaced_and_a_hosts_own_are_kept(rest, client):
    await art.refresh_emojis(client)
    fox = title_of(rest, "fox")
    rest.emojis["fox_000000"] = rest.emojis.pop(fox)
    rest.emojis |= {"fox": "1", "logo_abcdef": "2"}
    before = dict(rest.emojis)
    assert await art.refresh_emojis(client)
    assert {title for title, _ in before.items() ^ rest.emojis.items()} == {"fox_000000", fox}


async def test_a_refusal_leaves_unicode_and_the_next_round_carries_on(rest, client, caplog):
    await art.refresh_emojis(client)
    del rest.emojis[title_of(rest, "fox")], rest.emojis[title_of(rest, "hp_empty")]
    rest.fail("add_emoji", 403)
    assert not await art.refresh_emojis(client)
    assert "403" in caplog.text
    assert art.emoji("fox") == "🦊"
    assert art.emoji("owl").startswith("<:owl_")
    assert art.hp_bar(30, 40) == "🟩🟩🟩🟩🟩⬛"
    assert await art.refresh_emojis(client)
    assert [cell.rpartition("_")[0] for cell in art.hp_bar(30, 40).split(":")[1::2]] == [
        *["hp_high"] * 4,
        "hp_high_half",
        "hp_empty",
    ]


async def test_an_upload_whose_answer_was_lost_is_not_doubled(rest, client):
    rest.fail("add_emoji", 503, applied=True)
    assert not await art.refresh_emojis(client)
    assert await art.refresh_emojis(client)
    assert len(rest.emojis) == len(art.PICTURES)


async def test_another_shards_process_only_looks_until_the_emojis_are_there(rest, client, monkeypatch):
    monkeypatch.setattr(uploading, "_FIRST_WAIT_SECONDS", 0.01)
    client.shard_ids = [1]
    looking = asyncio.create_task(art.keep_emojis(client))
    await until(lambda: rest.responses["emojis", 200] >= 2)
    assert not rest.emojis
    rest.emojis |= {f"fox_{uploading.fingerprint('fox')}": "7"}
    await until(lambda: art.address("fox"))
    looking.cancel()
