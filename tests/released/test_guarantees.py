"""Promises that no game would notice the loss of."""

import pytest
from sqlalchemy import text

from storage.db.connections import connect, maintaining, parse_url
from tests.released.old_cards import caller, post_button

_FULL = 2


async def test_a_commit_waits_for_the_disk(sqlite_url, database):
    url = parse_url(sqlite_url)
    engine = connect(url, writing=True)
    async with engine.connect() as playing:
        assert await playing.scalar(text("PRAGMA synchronous")) >= _FULL
    await engine.dispose()
    async with maintaining(url, writing=True) as migrating:
        assert await migrating.scalar(text("PRAGMA synchronous")) >= _FULL


@pytest.mark.parametrize("deferred", [False, True])
async def test_no_card_may_ping(server, monkeypatch, deferred):
    if deferred:
        server.slow_the_database(monkeypatch)
    for command in ("battle start", "map", "race start", "race stop"):
        await server.slash(command)
        await server.wait(6)
    bodies = [request.json for request in server.env.http_requests if isinstance(request.json, dict)]
    messages = [body.get("data") or body for body in bodies]
    cards = [message for message in messages if {"content", "embeds", "components"} & message.keys()]
    assert len(cards) >= 5
    assert [card.get("allowed_mentions") for card in cards] == [{"parse": []}] * len(cards)
    assert server.env.bot.allowed_mentions.to_dict() == {"parse": []}


@pytest.mark.parametrize("deferred", [False, True])
async def test_a_card_that_replaces_a_map_drops_its_picture(server, monkeypatch, deferred):
    owner, game, turn = (await server.arcade.adventures.start(caller(server), "mansion")).ticket
    backend, custom_id = server.env.backend, f"adventure:{owner}:{game}:{turn}:go east"
    [picture] = backend.store_attachments(server.channel.id, [("map.png", b"png")])
    card = post_button(server, custom_id, attachments=[picture])
    assert card.attachments
    if deferred:
        server.slow_the_database(monkeypatch)
    await server.player.click(card, custom_id=custom_id)
    await server.wait(6)
    assert not backend.get_message(server.channel.id, card.id).attachments
    edit = server.env.http_requests[-1].json
    assert edit.get("data", edit)["attachments"] == []
