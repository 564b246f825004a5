import asyncio
import gc
import logging
from types import SimpleNamespace

import pytest
from discord import Interaction, InteractionType

from cogs.kit.gate import FLOOD_COMMANDS
from storage.db.database import Database
from storage.db.errors import Unavailable
from tests.cogs.discord_server import answer_to, labels_of, run_server, text_of


@pytest.mark.parametrize("restart", [False, True])
async def test_an_event_delivered_twice_counts_once(server, restart):
    await server.slash("go", direction="east")
    assert await server.deliver_again(restart=restart) == []
    assert "in 1 move" in text_of(await server.slash("score"))


async def test_a_flood_is_refused_for_that_player_alone(server):
    for _ in range(FLOOD_COMMANDS):
        await server.slash("score")
    assert "too many commands" in text_of(await server.slash("go", direction="east"))
    assert "Dining Room" in text_of(await server.slash("go", direction="east", by=server.rival))
    await server.wait(3)
    assert "in 0 moves" in text_of(await server.slash("score"))


async def test_a_flood_of_autocompletes_is_dropped_and_costs_no_commands(server):
    def typing(event_id):
        kind, answered = InteractionType.autocomplete, SimpleNamespace(is_done=lambda: True)
        return SimpleNamespace(
            id=event_id, type=kind, user=server.player, response=answered, guild_id=1, data={}
        )

    admit = server.env.bot.gate.admit
    admitted = [await asyncio.create_task(admit(typing(n))) for n in range(FLOOD_COMMANDS + 5)]
    assert sum(admitted) == FLOOD_COMMANDS
    assert "Dining Room" in text_of(await server.slash("go", direction="east"))


async def test_an_autocomplete_in_an_outage_gets_no_choices_and_no_traceback(server, monkeypatch):
    def gone(_):
        raise Unavailable

    def answers():
        return [request.json for request in server.env.http_requests if request.path.endswith("/callback")]

    monkeypatch.setattr(Database, "reading", gone)
    await server.player.autocomplete(server.channel, "take", "item", "")
    await server.wait(2)
    assert answers() == [{"type": 8, "data": {"choices": []}}]


async def test_a_command_during_shutdown_is_refused(server):
    await server.env.bot.gate.close()
    assert "nothing was changed, try again" in text_of(await server.slash("go", direction="east"))


@pytest.mark.parametrize("custom_id", ["gone:1", "adventure:x:1:1:look", "adventure:1"])
async def test_an_unknown_button_gets_a_note(server, custom_id):
    answer = await server.replay_click(await server.slash("look"), custom_id)
    assert "don't know that button" in text_of(answer)


@pytest.mark.parametrize(
    ("command", "options", "private"),
    [("battle start", {}, False), ("adventure start", {}, True), ("adventure start", {"party": True}, False)],
)
async def test_slow_work_is_deferred_and_reaches_the_right_audience(
    server, monkeypatch, command, options, private
):
    server.slow_the_database(monkeypatch)
    answer = await server.slash(command, **options)
    assert answer.deferred
    for _ in range(2):  # the move, and then the pages of its reply
        await server.wait(6)
    assert labels_of(answer)
    assert answer_to(answer).ephemeral is private
    assert len(server.channel.history(viewer=server.player)) == 1


async def test_a_reply_that_fails_leaves_the_move_applied_once(server):
    server.env.inject_error("POST", "/interactions/*/*/callback", status=404, code=10062)
    await server.slash("go", direction="east")
    assert "in 1 move" in text_of(await server.slash("score"))


async def test_an_unexpected_error_is_logged_once_and_gets_an_apology(arcade, monkeypatch, caplog):
    monkeypatch.setattr(arcade.adventures, "play", None)
    async with run_server(arcade) as server:
        answer = await server.slash("look")
        assert answer.ephemeral
        assert "Sorry" in text_of(answer)
    assert sum(record.levelno >= logging.ERROR for record in caplog.records) == 1


async def test_an_answered_command_is_freed_without_the_garbage_collector(server):
    await server.slash("go", direction="east")
    gc.collect()
    gc.disable()
    try:
        await server.slash("go", direction="west")
        assert [found for found in gc.get_objects() if isinstance(found, Interaction)] == []
    finally:
        gc.enable()
