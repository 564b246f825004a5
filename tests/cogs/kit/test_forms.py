"""Routing by id, and the first answer to an interaction."""

import pytest
from discord import Interaction

from bot.runtime import client
from cogs.catalogue import build_cogs
from cogs.kit.base import ArcadeCog, on_press, on_submit
from cogs.kit.card import note
from cogs.kit.controls import custom_id
from cogs.kit.gate import Gate
from cogs.kit.layout import Field, Form, Text
from cogs.kit.replies import open_form, respond
from tests.cogs.discord_server import answer_to, text_of


class Echo(ArcadeCog):
    @on_press("echo-open")
    async def ask(self, interaction: Interaction, delay: int):
        if delay:
            await self.arcade.tidy()
        await open_form(interaction, Form("Echo", custom_id("echo", 7), [Text("Hi"), Field("A"), Field("B")]))

    @on_submit("echo")
    async def answer(self, interaction: Interaction, number: int, first: str, second: str):
        await respond(interaction, note(f"{number + 1} {first} {second}"), update=True)


@pytest.fixture
async def card(server, monkeypatch):
    monkeypatch.setattr(client, "build_cogs", lambda arcade, bot: [*build_cogs(arcade, bot), Echo(arcade)])
    await server.restart()
    return answer_to(await server.slash("help"))


async def test_a_submission_reaches_its_handler_after_a_restart(server, card):
    opened = await server.replay_click(card, "echo-open:0")
    await server.restart()
    await server.submit(opened, "a:b", "c")
    assert text_of(card) == "8 a:b c"


async def test_a_form_that_comes_after_the_deferral_is_refused(server, card, monkeypatch):
    server.slow_the_database(monkeypatch)
    opened = await server.replay_click(card, "echo-open:1")
    await server.wait(6)
    await server.wait(6)
    await server.wait(30)
    assert "too slow to open" in text_of(opened)


def test_two_cogs_cannot_share_a_route():
    with pytest.raises(ValueError, match="'echo"):
        Gate([Echo(None), Echo(None)])


def test_two_methods_cannot_share_a_route():
    class Twice(Echo):
        @on_press("echo")
        async def again(self, interaction: Interaction): ...

    with pytest.raises(ValueError, match="'echo'"):
        Gate([Twice(None)])


async def test_a_reply_that_carries_a_file_defers_first(server):
    answer = await server.slash("privacy export")
    [callback] = (request for request in server.env.http_requests if request.path.endswith("/callback"))
    assert callback.json["type"] == 5
    assert answer_to(answer).ephemeral
    assert answer_to(answer).attachments
