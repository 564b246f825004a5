"""Discord may refuse a card as invalid, and the player must see it all the same."""

import asyncio
import json
from types import SimpleNamespace

import pytest

from cogs.kit import art, sending
from cogs.kit.art import emojis, uploading
from cogs.kit.card import Card
from cogs.kit.layout import Text
from engines.common.messages import ENGLISH
from tests.cogs.discord_server import labels_of, text_of
from tests.cogs.phone import walk
from tests.cogs.tour import tour

INVALID = {"status": 400, "code": 50035, "message": "In components.0.emoji.id: Invalid emoji"}
CALLBACK = "/interactions/*/*/callback"


class Uploaded(SimpleNamespace):
    def __str__(self):
        return f"<:{self.name}_abc123:{10**17}>"


@pytest.fixture(autouse=True)
def uploaded_art():
    emojis.use({name: Uploaded(name=name, url="https://cdn.invalid/1.png") for name in art.PICTURES})
    yield
    emojis.use({})


def has_art(request):
    return "_abc123" in (sent := json.dumps(request.json)) or "cdn.invalid" in sent


@pytest.mark.parametrize(("method", "path"), [("POST", CALLBACK), ("PATCH", "/webhooks/*")])
async def test_a_refused_card_comes_again_without_art(server, monkeypatch, caplog, method, path):
    if is_deferred := method == "PATCH":
        server.slow_the_database(monkeypatch)
    server.env.inject_error(method, path, **INVALID)
    answer = await server.slash("battle attack")
    await server.wait(6 * is_deferred)
    refused, taken = list(server.env.http_requests)[-2:]
    assert (has_art(refused), has_art(taken)) == (True, False)
    assert "Attack" in labels_of(answer)
    assert "HP" in text_of(answer)
    assert "components.0.emoji.id" in caplog.text


async def test_a_refused_post_comes_again_without_art(server):
    server.env.inject_error("POST", "/channels/*/messages", **INVALID)
    await sending.post(server.env.bot, server.channel.id, Card.of(Text(art.emoji("fox"))), ENGLISH)
    assert text_of(server.channel.history()[-1]) == "🦊"


async def test_the_emojis_are_read_again_after_a_refusal(monkeypatch):
    looks, client = asyncio.Queue(), type("Client", (), {"shard_ids": None})()

    async def look(*_, **__):
        looks.put_nowait(True)
        return True

    monkeypatch.setattr(uploading, "refresh_emojis", look)
    keeping = asyncio.create_task(art.keep_emojis(client))
    await looks.get()
    art.read_emojis_again(client)
    assert await asyncio.wait_for(looks.get(), 30)
    keeping.cancel()


async def test_no_control_has_art_and_no_new_card_has_the_fields_of_a_plain_message(server):
    assert len({kind async for kind, _ in tour(server, taps=80)}) > 30
    bodies = [(request.method, request.json) for request in server.env.http_requests if request.json]
    posted = [body for method, body in bodies if method == "POST" and body.get("type") != 7]
    new = [body.get("data") or body for body in posted]
    cards = [message for message in new if message.get("flags", 0) & 1 << 15]
    assert cards
    assert not [card for card in cards if {"content", "embeds"} & card.keys()]
    parts = [part for message in new for part in walk(message.get("components", ()))]
    assert not [part for part in parts if "_abc123" in json.dumps(part.get("emoji"))]


async def test_a_move_that_was_saved_and_never_answered_is_answered_when_it_comes_again(server, caplog):
    server.env.inject_error("POST", CALLBACK, status=400)
    await server.slash("go", direction="east")
    [answer] = await server.deliver_again(restart=True)
    assert "already been counted" in text_of(answer)
    assert "counted before: go" in caplog.text
